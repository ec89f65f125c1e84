// Moving the picture. Each function returns a new camera.

/** @typedef {import("./state.js").Camera} Camera */
/** @typedef {{width: number, height: number}} Size */

export const ZOOM = { least: 0.5, most: 4 };

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {Camera} camera
 * @param {number} right in stage widths
 * @param {number} down in stage heights
 * @returns {Camera}
 */
export function panned(camera, right, down) {
  const limit = camera.zoom / 2 + 0.25; // some of the picture always stays in sight
  return { ...camera, x: clamp(camera.x + right, -limit, limit), y: clamp(camera.y + down, -limit, limit) };
}

/**
 * @param {Camera} camera
 * @param {number} factor
 * @param {{x: number, y: number}} pivot the point that stays put, from the stage's centre, in stage sizes
 * @returns {Camera}
 */
export function zoomed(camera, factor, pivot = { x: 0, y: 0 }) {
  const zoom = clamp(camera.zoom * factor, ZOOM.least, ZOOM.most);
  const growth = zoom / camera.zoom - 1;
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
