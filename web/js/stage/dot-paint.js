// How the dots look, and which of them can be seen. They are opaque, so that many dim ones stay dim.
import { memoized } from "../memo.js";
import { INK } from "../palette.js";
import { DIMMED } from "../views/view.js";

/** @typedef {import("../render/dots.js").Paint & {layer: number}} Paint */

const [DIM, PLAIN, STRAY] = [0, 1, 2];
const SAME_SPOT = 1.4; // radii; dots on a grid as fine as this leave no gap

/** A stray, whose nearest neighbour has another colour, is on top of its crowd and has a dark rim. */
const paintsOf = memoized(
  (/** @type {import("../data.js").Dance[]} */ dances, /** @type {import("../emphasis.js").Look[]} */ looks) => {
    /** @type {Map<string, Paint>[]} by layer, then by colour */
    const known = [new Map(), new Map(), new Map()];
    return dances.map(({ verified, neighbors, guest }, index) => {
      const { lit, color: own } = looks[index];
      const color = verified ? own : INK.warning;
      const layer = !lit ? DIM : verified && !guest && looks[neighbors[0][0]].color === own ? PLAIN : STRAY;
      const paint = known[layer].get(color) ?? { color, light: lit ? 1 : DIMMED, rim: Number(layer === STRAY), layer };
      known[layer].set(color, paint);
      return paint;
    });
  },
);

/**
 * The dots from back to front. Of those on nearly the same spot, only the foremost is kept.
 * @param {import("../data.js").Dance[]} dances
 * @param {import("../emphasis.js").Look[]} looks
 * @param {import("../views/view.js").Dot[]} dots all of one radius
 * @param {import("../camera.js").Size} size
 * @param {number[]} origin a point that moves with the dots, so that a pan keeps the same ones
 * @returns {import("../render/dots.js").PaintedDot[]}
 */
export function paintDots(dances, looks, dots, { width, height }, origin) {
  if (!dots.length) return [];
  const [paints, cell] = [paintsOf(dances, looks), SAME_SPOT * dots[0].radius];
  const [left, top] = origin.map((along) => (along % cell) - 3 * cell);
  const [columns, rows] = [width, height].map((side) => Math.ceil(side / cell) + 8);
  const foremost = new Int32Array(columns * rows).fill(-1);
  const cells = dots.map(({ index, x, y }, place) => {
    const column = Math.floor((x - left) / cell);
    const row = Math.floor((y - top) / cell);
    if (column < 0 || row < 0 || column >= columns || row >= rows) return 0; // out of sight
    const at = row * columns + column;
    if (foremost[at] < 0 || paints[dots[foremost[at]].index].layer <= paints[index].layer) foremost[at] = place;
    return at;
  });
  /** @type {import("../render/dots.js").PaintedDot[][]} */
  const layers = [[], [], []];
  dots.forEach(({ index, x, y, radius }, place) => {
    const paint = paints[index];
    if (foremost[cells[place]] === place) layers[paint.layer].push({ index, x, y, radius, paint });
  });
  return layers[DIM].concat(layers[PLAIN], layers[STRAY]);
}
