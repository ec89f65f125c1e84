// How wide a label's text is.

export const LABEL_FONT = '500 12px "Noto Sans Thai", system-ui, sans-serif';

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
/** @type {Map<string, number>} */
const widths = new Map();

/** In pixels. @param {string} text */
export function measure(text) {
  if (!widths.has(text)) {
    ruler.font = LABEL_FONT;
    widths.set(text, Math.ceil(ruler.measureText(text).width));
  }
  return /** @type {number} */ (widths.get(text));
}
