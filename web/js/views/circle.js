// The tree as a radial dendrogram: the root in the middle, distance falling outwards, the dancers on the rim.
import { projection } from "../camera.js";
import { words } from "../language.js";
import { INK } from "../palette.js";
import { folded } from "./folded.js";
import { mergeScale } from "./merge-scale.js";
import { DIMMED, HALF_HEIGHT, markMerges, trace } from "./view.js";

const SCALE_GAP = 0.2; // radians left open at the top
const HUB = 0.08; // the root's share of the radius
const NUMBER_ROOM = 20; // pixels kept outside the dancers; names take what more the stage has

/** @type {(collection: import("./view.js").Collection) => import("./view.js").View} */
export const createView = (collection) => ({
  isTree: true,
  layout: folded(collection, (piece) => prepare(piece, collection.atlas.opening.spreadMerges), -1),
});

/**
 * @param {import("./folded.js").Piece} piece
 * @param {boolean} spreadMerges
 * @returns {import("./folded.js").LayOut}
 */
function prepare({ tree, leafOrder, counts }, spreadMerges) {
  const [{ nodes }, largest] = [tree, Math.max(...counts)];
  const slice = (2 * Math.PI - SCALE_GAP) / leafOrder.length;
  const angles = nodes.map(() => 0);
  leafOrder.forEach((leaf, rank) => (angles[leaf] = SCALE_GAP / 2 + (rank + 0.5) * slice - Math.PI / 2));
  nodes.forEach(({ children: [left, right] }, node) => {
    if (right !== undefined) angles[node] = (angles[left] + angles[right]) / 2;
  });
  const scale = mergeScale(
    nodes.map(({ height }) => height),
    spreadMerges,
  );
  const share = (/** @type {number} */ height) => 1 - (1 - HUB) * scale.depth(height);
  const shares = nodes.map(({ height }) => share(height));
  // Beyond a couple of dozen, dancers alternate between two rings, which doubles the room for each.
  const rings = leafOrder.length > 30 ? 2 : 1;
  const bodyShare = Math.min((rings * slice) / (2 * HALF_HEIGHT) / 0.92, 0.13);
  const ringShares = [1.7, 3.9].slice(0, rings).map((bodies) => 1 + bodies * bodyShare);

  return ({ box, state, looks }) => {
    const outermost = ringShares[rings - 1] + 1.5 * bodyShare;
    const side = Math.min(box.width, box.height);
    const fitted = Math.max(side / 2 - NUMBER_ROOM, side / 4) / outermost;
    const [radius, span] = [fitted * state.camera.zoom, { width: side, height: side }];
    const project = projection(state.camera, box, span);
    /** @type {(angle: number, out: number) => number[]} */
    const at = (angle, out) => project(Math.cos(angle) * out * fitted, Math.sin(angle) * out * fitted);
    /** In steps short enough to stay within a quarter of a pixel. @type {(from: number, to: number, out: number) => number[][]} */
    const arc = (from, to, out) =>
      trace(Math.ceil(Math.abs(to - from) * Math.sqrt((out * radius) / 2)) || 1, (share) =>
        at(from + (to - from) * share, out),
      );
    const locate = (/** @type {number} */ node) => at(angles[node], shares[node]);
    /** @type {import("./view.js").Layout} */
    const layout = { places: [], shapes: [], notes: [], span };

    for (const tick of scale.ticks(Math.floor(radius / 40))) {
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
        const points = [...arc(angles[parent], angles[node], shares[parent]), locate(node)];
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
      // Labels start just beyond the outer ring, whose dancers are taller than they are wide.
      const beyond = ringShares[rings - 1] + bodyShare * (0.9 + 0.55 * Math.abs(Math.sin(angle)));
      const [outside, inside] = [at(angle, beyond), at(angle, 0.97)];
      const spokes = [
        { x: outside[0], y: outside[1], angle, length: Infinity },
        { x: inside[0], y: inside[1], angle: angle + Math.PI, length: 0.8 * radius },
      ];
      layout.places.push({ index, x, y, size: bodyShare * radius, spokes });
      const points = [tip, outside];
      layout.shapes.push({ points, radius: 0.5, color: looks[index].color, opacity: looks[index].lit ? 0.35 : 0.1 });
    });
    layout.places.sort((a, b) => a.y - b.y);
    markMerges(layout, tree, { state, looks }, { locate, radius: 1.7 * weight });
    return layout;
  };
}

/** @param {import("../emphasis.js").Look} look */
const prominence = ({ lit, traced }) => Number(lit) + Number(traced);
