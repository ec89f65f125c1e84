// Moving the picture. Each function returns a new camera.

/**
 * @typedef {object} Camera
 * @property {number} x how far the picture is shifted, in its own width at the fitted zoom, so alike on every screen
 * @property {number} y in its own height
 * @property {number} zoom
 * @property {number} yaw in radians, for views that turn
 * @property {number} pitch
 */

/** @typedef {{width: number, height: number}} Size */

/** @typedef {Size & {left: number, top: number}} Box the part of the stage that the picture is fitted to */
/** @typedef {Size & {onEnd?: boolean}} Span the fitted picture's pixels, and whether it is turned to stand on end */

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
 * @param {number} right in the picture's widths
 * @param {number} down in its heights
 * @returns {Camera}
 */
export function panned(camera, right, down) {
  return limited({ ...camera, x: camera.x + right, y: camera.y + down });
}

/**
 * @param {Camera} camera
 * @param {number} factor
 * @param {{x: number, y: number}} pivot the point that stays put, from the box's centre, in the picture's units
 * @param {number} deepest
 * @returns {Camera}
 */
export function zoomed(camera, factor, pivot = { x: 0, y: 0 }, deepest = ZOOM.deepest) {
  const zoom = clamp(camera.zoom * factor, ZOOM.least, deepest);
  const growth = zoom / Math.max(camera.zoom, ZOOM.least) - 1;
  return panned({ ...camera, zoom }, (camera.x - pivot.x) * growth, (camera.y - pivot.y) * growth);
}

/**
 * From pixels on the stage to the picture's own units.
 * @type {(span: Span, right: number, down: number) => {x: number, y: number}}
 */
export const inUnits = ({ width, height, onEnd }, right, down) =>
  onEnd ? { x: down / width, y: -right / height } : { x: right / width, y: down / height };

/**
 * From pixels around the centre of the fitted picture, before it is stood on end, to pixels on the stage.
 * @param {Camera} camera
 * @param {Box} box
 * @param {Span} span
 * @returns {(x: number, y: number) => [number, number]}
 */
export function projection(camera, { left, top, width, height }, span) {
  return (x, y) => {
    const [along, across] = [span.width * camera.x + x * camera.zoom, span.height * camera.y + y * camera.zoom];
    return [left + width / 2 + (span.onEnd ? -across : along), top + height / 2 + (span.onEnd ? along : across)];
  };
}

/**
 * The camera that has some points in the middle of the box, and all in sight.
 * @param {Camera} camera that drew them
 * @param {{x: number, y: number}[]} points in pixels on the stage
 * @param {{box: Box, span: Span, deepest: number}} limits
 */
export function framing(camera, points, { box, span, deepest }) {
  const [[left, right], [top, bottom]] = [points.map(({ x }) => x), points.map(({ y }) => y)].map((values) => [
    Math.min(...values),
    Math.max(...values),
  ]);
  const middle = inUnits(span, (left + right - box.width) / 2 - box.left, (top + bottom - box.height) / 2 - box.top);
  const room = 0.55 * Math.min(box.width / (right - left), box.height / (bottom - top));
  const factor = Math.max(room, 1 / camera.zoom);
  return zoomed(panned(camera, -middle.x, -middle.y), factor, undefined, deepest);
}
