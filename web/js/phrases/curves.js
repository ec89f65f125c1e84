// The shapes of links, as the data of SVG paths.
import { clamp } from "../camera.js";
import { xAt } from "./layout.js";

const NARROWEST = 2; // pixels
const LOOSE = 0.3; // how much of its breadth a skein keeps where it is gathered
const [STRANDS_PER_ROOT_PIXEL, MOST_STRANDS] = [1.6, 18];

/** @typedef {{left: number, right: number, y: number}} Foot where a link stands on a ribbon */
/** @typedef {import("./layout.js").Layout} Layout */

/** @type {(layout: Layout, span: import("./score.js").Span) => Foot} */
export function footOf({ ribbons }, { dance, start, end }) {
  const ribbon = /** @type {import("./layout.js").Ribbon} */ (ribbons.get(dance));
  const left = xAt(ribbon, start);
  return { left, right: Math.max(xAt(ribbon, end), left + NARROWEST), y: ribbon.y };
}

/**
 * A skein of strands, each from a moment of one span to the same moment of the other. It arches over the figures within
 * a line, and is gathered in the middle from one line to another.
 * @param {Foot[]} feet
 * @param {number} figure the height of one
 * @param {number} weight the share of the usual strands to draw
 */
export function skein(feet, figure, weight) {
  const [from, to] = feet.toSorted((a, b) => a.y - b.y || a.left - b.left);
  const breadth = (from.right - from.left + to.right - to.left) / 2;
  const count = clamp(Math.round(weight * STRANDS_PER_ROOT_PIXEL * Math.sqrt(breadth)), 3, MOST_STRANDS);
  const at = (/** @type {Foot} */ { left, right }, /** @type {number} */ share) => left + (right - left) * share;
  const [middle, level] = [(at(from, 0.5) + at(to, 0.5)) / 2, (from.y + to.y) / 2];
  // The strands cross the middle side by side, square to the way that the skein runs there.
  const [run, fall] = [(at(to, 0.5) - at(from, 0.5)) / 4, (to.y - from.y) / 8];
  const waist = Math.min(0.5 * breadth, 1.5 * Math.sqrt(breadth)) / Math.hypot(run, fall);
  const strands = Array.from({ length: count }, (_, place) => {
    const share = place / (count - 1);
    const [start, end] = [at(from, share), at(to, share)];
    if (from.y === to.y) {
      const rise = Math.min(1.25 * figure, 0.7 * figure + (end - start) / 2) * (1 - 0.12 * Math.abs(2 * share - 1));
      return `M${start} ${from.y}A${(end - start) / 2} ${rise} 0 0 1 ${end} ${to.y}`;
    }
    const x = middle + LOOSE * ((start + end) / 2 - middle) + (share - 0.5) * waist * fall;
    const y = level - (share - 0.5) * waist * run;
    const first = `C${start} ${from.y + 2 * fall} ${x - (end - start) / 4} ${y - fall} ${x} ${y}`;
    return `M${start} ${from.y}${first}S${end} ${to.y - 2 * fall} ${end} ${to.y}`;
  });
  return strands.join("");
}

/**
 * The ties of a hand-over: one across the gap between neighbours, or one at each end where a line breaks between them.
 * Clips that are not neighbours have none.
 * @param {Layout} layout
 * @param {import("./score.js").Link} link
 * @returns {(Foot & {span: import("./score.js").Span})[]} each with the pose that stands on it
 */
export function ties({ ribbons, slot }, { spans }) {
  const order = [...ribbons.values()];
  const place = order.findIndex(({ dance }) => dance === spans[0].dance);
  const [closer, opener] = order.slice(place);
  if (opener?.dance !== spans[1].dance) return [];
  const left = closer.x + closer.width;
  if (closer.line === opener.line) return [{ left, right: opener.x, y: closer.y, span: spans[0] }];
  return [
    { left, right: left + slot, y: closer.y, span: spans[0] },
    { left: opener.x - slot, right: opener.x, y: opener.y, span: spans[1] },
  ];
}

/**
 * A line from the end of the clip that closes to the start of the one that opens, and those two places.
 * @param {Layout} layout
 * @param {import("./score.js").Link} link
 */
export function thread(layout, { spans }) {
  const [from, to] = spans.map(({ dance }, side) => footOf(layout, { dance, start: side ? 0 : Infinity, end: 0 }));
  const [reach, sag] = [2 * layout.slot, from.y === to.y ? 0.7 * layout.figure : 0];
  const bends = `${from.left + reach} ${from.y + sag} ${to.left - reach} ${to.y + sag}`;
  return { d: `M${from.left} ${from.y}C${bends} ${to.left} ${to.y}`, ends: [from, to] };
}
