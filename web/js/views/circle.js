// The tree as a radial dendrogram: the root in the middle, distance falling outwards, the dancers on the rim.
import { projection } from "../camera.js";
import { words } from "../language.js";
import { INK } from "../palette.js";
import { folded } from "./folded.js";
import { DIMMED, HALF_HEIGHT, markAncestor, markMerges, trace } from "./view.js";

const SCALE_GAP = 0.2; // radians left open at the top
const HUB = 0.04; // the root's share of the radius

/** @type {(collection: import("./view.js").Collection) => import("./view.js").View} */
export const createView = (collection) => ({ isTree: true, layout: folded(collection, prepare) });

/**
 * @param {import("./folded.js").Piece} piece
 * @returns {import("./folded.js").LayOut}
 */
function prepare({ tree, leafOrder, counts }) {
  const [{ nodes }, largest] = [tree, Math.max(...counts)];
  const slice = (2 * Math.PI - SCALE_GAP) / leafOrder.length;
  const angles = nodes.map(() => 0);
  leafOrder.forEach((leaf, rank) => (angles[leaf] = SCALE_GAP / 2 + (rank + 0.5) * slice - Math.PI / 2));
  nodes.forEach(({ children: [left, right] }, node) => {
    if (right !== undefined) angles[node] = (angles[left] + angles[right]) / 2;
  });
  const tallest = nodes[nodes.length - 1].height || 1;
  const share = (/** @type {number} */ height) => 1 - ((1 - HUB) * height) / tallest;
  // Beyond a couple of dozen, dancers alternate between two rings, which doubles the room for each.
  const rings = leafOrder.length > 30 ? 2 : 1;
  const bodyShare = Math.min((rings * slice) / (2 * HALF_HEIGHT) / 0.92, 0.13);
  const ringShares = [1.7, 3.9].slice(0, rings).map((bodies) => 1 + bodies * bodyShare);

  return ({ size, state, looks }) => {
    const outermost = ringShares[rings - 1] + 1.5 * bodyShare;
    const fitted = (Math.min(size.width, size.height) / 2 - 4) / outermost;
    const radius = fitted * state.camera.zoom;
    const project = projection(state.camera, size);
    /** @type {(angle: number, out: number) => number[]} */
    const at = (angle, out) => project(Math.cos(angle) * out * fitted, Math.sin(angle) * out * fitted);
    /** In steps short enough to stay within a quarter of a pixel. @type {(from: number, to: number, out: number) => number[][]} */
    const arc = (from, to, out) =>
      trace(Math.ceil(Math.abs(to - from) * Math.sqrt((out * radius) / 2)) || 1, (share) =>
        at(from + (to - from) * share, out),
      );
    const locate = (/** @type {number} */ node) => at(angles[node], share(nodes[node].height));
    /** @type {import("./view.js").Layout} */
    const layout = { places: [], shapes: [], notes: [] };

    for (const tick of ticks(tallest, radius / 45)) {
      const [x, y] = at(-Math.PI / 2, share(tick));
      layout.shapes.push({ points: arc(0, 2 * Math.PI, share(tick)), radius: 0.5, color: INK.neutral, light: 0.16 });
      layout.notes.push({ x, y, text: String(tick) });
    }
    const [x, y] = at(-Math.PI / 2, 1);
    if (radius > 180) layout.notes.push({ x, y: y - 17, text: words.scale });

    const weight = Math.min(Math.max(radius / 170, 0.8), 2.4, (slice * radius) / 9);
    const backToFront = [...nodes.keys()].sort((a, b) => prominence(looks[a]) - prominence(looks[b]));
    for (const node of backToFront) {
      const { branchColor, lit, traced } = looks[node];
      const [parent, light] = [tree.parents[node], lit ? 1 : DIMMED];
      if (parent >= 0) {
        const points = [...arc(angles[parent], angles[node], share(nodes[parent].height)), locate(node)];
        layout.shapes.push({ points, radius: weight * (traced ? 0.95 : 0.5), color: branchColor, light });
      }
      if (counts[node] > 1) {
        const half = slice * (0.2 + 0.27 * Math.sqrt(counts[node] / largest));
        const points = [locate(node), at(angles[node] - half, 1), at(angles[node] + half, 1)];
        layout.shapes.push({ points, color: looks[node].color, opacity: 0.25 * light });
      } else if (node < leafOrder.length)
        layout.shapes.push({ points: [locate(node)], radius: 1.4 * weight, color: branchColor, light });
    }

    leafOrder.forEach((index, rank) => {
      const [angle, out] = [angles[index], ringShares[rank % rings]];
      const [[x, y], tip] = [at(angle, out), at(angle, 1)];
      // A copy has no line to avoid. Folded clades are labelled down the middle, and so must their neighbours be.
      const aside = largest > 1 ? 0 : share(nodes[tree.parents[index]]?.height ?? 0) < 0.95 ? 8 : 3;
      const spoke = {
        x: tip[0],
        y: tip[1],
        aside,
        angle,
        length: (counts[index] > 1 ? 0.33 : 0.42) * radius,
        height: slice * radius * 0.7,
      };
      layout.places.push({ index, x, y, size: bodyShare * radius, spoke });
      const points = [tip, at(angle, out - 1.1 * bodyShare)];
      layout.shapes.push({ points, radius: 0.5, color: looks[index].color, opacity: looks[index].lit ? 0.35 : 0.1 });
    });
    layout.places.sort((a, b) => a.y - b.y);
    markMerges(layout, tree, { size, state, looks }, locate, 1.7 * weight);
    markAncestor(layout, tree, state, locate);
    return layout;
  };
}

/** @param {import("../emphasis.js").Look} look */
const prominence = ({ lit, traced }) => Number(lit) + Number(traced);

/**
 * Round distances from 0 to nearly `most`.
 * @param {number} most
 * @param {number} count at most about this many
 */
function ticks(most, count) {
  const power = 10 ** Math.floor(Math.log10(most / count));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= most / count) ?? 10);
  return Array.from({ length: Math.floor((0.93 * most) / step) + 1 }, (_, index) =>
    Number((index * step).toPrecision(3)),
  );
}
