// What a view is: a layout, and nothing else. The stage draws whatever it returns.

/**
 * @typedef {object} Place where one dancer stands
 * @property {number} index of the dance
 * @property {number} x in pixels on the stage
 * @property {number} y
 * @property {number} size pixels from head to hips
 */

/**
 * @typedef {object} Shape a path behind the dancers
 * @property {string} d
 * @property {string} [stroke]
 * @property {string} [fill]
 * @property {number} [width]
 * @property {number} [opacity]
 */

/**
 * @typedef {object} Frame
 * @property {import("../camera.js").Size} size
 * @property {import("../state.js").State} state
 */

/**
 * @typedef {object} View
 * @property {(frame: Frame) => {places: Place[], shapes: Shape[]}} layout places run from back to front
 */

/** Half the height of a standing dancer, in body sizes. */
export const HALF_HEIGHT = 1.4;

/** Dancers grow more slowly than the picture, so that zooming in draws them apart. @param {number} zoom */
export const growth = (zoom) => zoom ** 0.8;
