// Moving the picture. Each function returns a new camera.

/**
 * @typedef {object} Camera
 * @property {number} x how far the picture is shifted, in stage widths
 * @property {number} y in stage heights
 * @property {number} zoom
 * @property {number} yaw in radians, for views that turn
 * @property {number} pitch
 */

/** @typedef {{width: number, height: number}} Size */

/** @type {Camera} */
export const FITTED = { x: 0, y: 0, zoom: 1, yaw: 0, pitch: 0 };
export const ZOOM_STEP = 1.25;

const ZOOM = { least: 0.5, deepest: 4 };
const MOST_PITCH = 1.2;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {Camera} camera
 * @returns {Camera} the nearest one that is allowed at its zoom
 */
function limited({ x, y, zoom, yaw, pitch }) {
  const reach = zoom / 2 + 0.25; // some of the picture always stays in sight
  return {
    x: clamp(x, -reach, reach),
    y: clamp(y, -reach, reach),
    zoom,
    yaw,
    pitch: clamp(pitch, -MOST_PITCH, MOST_PITCH),
  };
}

/**
 * @param {Camera} camera
 * @param {number} right pixels dragged
 * @param {number} down
 */
export function turned(camera, right, down) {
  return limited({ ...camera, yaw: camera.yaw + right / 160, pitch: camera.pitch + down / 240 });
}

/**
 * @param {Camera} camera
 * @param {number} right in stage widths
 * @param {number} down in stage heights
 * @returns {Camera}
 */
export function panned(camera, right, down) {
  return limited({ ...camera, x: camera.x + right, y: camera.y + down });
}

/**
 * @param {Camera} camera
 * @param {number} factor
 * @param {{x: number, y: number}} pivot the point that stays put, from the stage's centre, in stage sizes
 * @param {number} deepest
 * @returns {Camera}
 */
export function zoomed(camera, factor, pivot = { x: 0, y: 0 }, deepest = ZOOM.deepest) {
  const zoom = clamp(camera.zoom * factor, ZOOM.least, deepest);
  const growth = zoom / Math.max(camera.zoom, ZOOM.least) - 1;
  return panned({ ...camera, zoom }, (camera.x - pivot.x) * growth, (camera.y - pivot.y) * growth);
}

/**
 * From pixels around the centre of the fitted picture to pixels on the stage.
 * @param {Camera} camera
 * @param {Size} size
 * @returns {(x: number, y: number) => [number, number]}
 */
export function projection(camera, { width, height }) {
  return (x, y) => [width * (0.5 + camera.x) + x * camera.zoom, height * (0.5 + camera.y) + y * camera.zoom];
}
