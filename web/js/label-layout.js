// Decides which labels there is room for, and where, so that none covers another.
import { givenName, shortName } from "./names.js";
import { HALF_HEIGHT } from "./views/view.js";

export const LABEL_FONT = '500 12px "Noto Sans Thai", system-ui, sans-serif';
export const LABEL_HEIGHT = 18;
const BADGE_WIDTH = 18;
const LONGEST = 150;

/**
 * @typedef {object} Label
 * @property {number} index of the dance
 * @property {string} number
 * @property {string} name empty where there is room for the number alone
 * @property {number} x of its centre
 * @property {number} y
 * @property {number} width
 */

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} text */
function measure(text) {
  if (!widths.has(text)) {
    ruler.font = LABEL_FONT;
    widths.set(text, Math.ceil(ruler.measureText(text).width));
  }
  return /** @type {number} */ (widths.get(text));
}

/**
 * Numbers are placed first, so that a long name never pushes out another dancer's number.
 * @param {import("./views/view.js").Place[]} places in the order of their claim to room
 * @param {import("./data.js").Dance[]} dances
 * @param {import("./camera.js").Size} size
 */
export function layOutLabels(places, dances, size) {
  /** @type {Map<number, Label>} */
  const labels = new Map();
  const visible = places.filter(({ x, y }) => x > 0 && y > 0 && x < size.width && y < size.height);
  for (const named of [false, true]) {
    for (const place of visible) {
      const dance = dances[place.index];
      const [number, name] = [shortName(dance), named ? givenName(dance) : ""];
      const text = Math.min(measure(name ? `${number} ${name}` : number), LONGEST);
      const width = text + 6 + (dance.verified ? 0 : BADGE_WIDTH);
      const x = Math.min(Math.max(place.x, width / 2), size.width - width / 2);
      const reach = HALF_HEIGHT * place.size + LABEL_HEIGHT / 2 - 2;
      const free = [reach, -reach, reach + LABEL_HEIGHT]
        .map((offset) => ({ index: place.index, number, name, x, y: place.y + offset, width }))
        .filter((label) => Math.min(label.y, size.height - label.y) >= LABEL_HEIGHT / 2)
        .filter((label) => ![...labels.values()].some((other) => collide(label, other)));
      const clear = free.find((label) => !visible.some((other) => covers(label, other)));
      const chosen = clear ?? (named ? undefined : free[0]);
      if (chosen) labels.set(place.index, chosen);
    }
  }
  return [...labels.values()];
}

/** @type {(a: Label, b: Label) => boolean} */
const collide = (a, b) =>
  a.index !== b.index && Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < LABEL_HEIGHT - 0.5;

/** Whether a label lies on a dancer's trunk. @type {(label: Label, place: import("./views/view.js").Place) => boolean} */
const covers = (label, { x, y, size }) =>
  Math.abs(label.x - x) < label.width / 2 + 0.2 * size && Math.abs(label.y - y) < 1.1 * size;
