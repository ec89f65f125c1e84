// The tree as a plant, grown by src/motion_atlas/site/crown.py and here turned and projected.
import { CubicBezierCurve3, Euler, Matrix4, Vector3 } from "three";
import { clamp, projection } from "../camera.js";
import { words } from "../language.js";
import { INK } from "../palette.js";
import { folded } from "./folded.js";
import { DIMMED, growth, HALF_HEIGHT, markAncestor, markMerges } from "./view.js";

const SEGMENTS = 10;
const RESTING_PITCH = 0.14;
const EYE_DISTANCE = 7; // in radii of the tree

/** @type {(collection: import("./view.js").Collection) => import("./view.js").View} */
export const createView = (collection) => ({ isTree: true, turns: true, layout: folded(collection, prepare) });

/**
 * @param {import("./folded.js").Piece} piece
 * @returns {import("./folded.js").LayOut}
 */
function prepare({ tree, curves, trunk, counts, depth: rootDepth }) {
  const branches = curves.map((curve) =>
    new CubicBezierCurve3(...curve.map((point) => new Vector3(...point))).getPoints(SEGMENTS),
  );
  const ends = branches.map((points) => points[SEGMENTS]);
  const top = Math.max(...ends.map(({ y }) => y));
  const spread = Math.max(...ends.map(({ x, z }) => Math.hypot(x, z)), top / 8);
  const eye = EYE_DISTANCE * Math.max(spread, top / 2);
  const ground = Array.from({ length: 49 }, (_, step) =>
    new Vector3().setFromCylindricalCoords(0.3 * spread, (step * Math.PI) / 24, 0),
  );

  /**
   * From the tree to the picture plane, y down; the third number is how much nearness enlarges.
   * @param {number} yaw
   * @param {number} pitch
   */
  function lens(yaw, pitch) {
    const turn = new Matrix4().makeRotationFromEuler(new Euler(RESTING_PITCH + pitch, yaw, 0));
    return (/** @type {Vector3} */ { x, y, z }) => {
      const seen = new Vector3(x, y - top / 2, z).applyMatrix4(turn);
      const nearness = eye / (eye - seen.z);
      return [seen.x * nearness, -seen.y * nearness, nearness];
    };
  }
  // Fitted once for a whole turn, so that the tree does not breathe as it rotates.
  const outline = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((eighth) =>
    [...ends, ...ground].map(lens((eighth * Math.PI) / 4, 0)),
  );
  const [highest, lowest] = [Math.min, Math.max].map((pick) => outline.reduce((best, [, y]) => pick(best, y), 0));

  return ({ size, state, looks }) => {
    const { camera, selected, other } = state;
    const area = Math.min(size.width, 1.6 * size.height) * Math.min(size.height, 1.3 * size.width);
    const body = clamp(0.16 * Math.sqrt(area / counts.length), 4, size.height / 18);
    const headroom = 2 * HALF_HEIGHT * body + 12;
    const [wide, tall] = [(size.width / 2 - 1.5 * body) / spread, (size.height - headroom - 10) / (lowest - highest)];
    // The crown takes something of the stage's shape: broad on a desk, slender on a phone.
    const [scaleX, scaleY] = [Math.min(wide, 1.25 * tall), Math.min(tall, 1.7 * wide)];
    const [project, look] = [projection(camera, size), lens(camera.yaw, camera.pitch)];
    const onStage = (/** @type {Vector3} */ point) => {
      const [x, y, nearness] = look(point);
      return [...project(x * scaleX, (y - (highest + lowest) / 2) * scaleY + headroom / 2 - 5), nearness];
    };
    const drawn = branches.map((points) => points.map(onStage));
    const locate = (/** @type {number} */ node) => drawn[node][SEGMENTS];
    const girth = (/** @type {number} */ node) =>
      camera.zoom * body * (0.03 + 0.42 * (tree.sizes[node] / (counts.length + 8)) ** 0.75);

    /** @type {import("./view.js").Layout} */
    const layout = {
      places: [],
      notes: [],
      shapes: [{ points: ground.map(onStage), color: INK.grid }],
    };
    // The trunk covers the feet of its shoots, so that they seem to grow out of it.
    const depth = (/** @type {number} */ node) =>
      drawn[node][SEGMENTS / 2][2] + Number(trunk.includes(node)) + 2 * Number(looks[node].traced);
    for (const node of [...curves.keys()].sort((a, b) => depth(a) - depth(b))) {
      const { branchColor, lit, traced } = looks[node];
      const [parent, end] = [tree.parents[node], girth(node)];
      const base = parent < 0 ? 1.7 * end : Math.min(girth(parent), 2 * end);
      const haze = clamp(0.82 + 3.2 * (drawn[node][SEGMENTS / 2][2] - 1), 0.5, 1);
      const isBark = trunk.includes(node) && !traced && !state.only.length;
      layout.shapes.push({
        points: drawn[node],
        radius: drawn[node].map((_, step) => end + (base - end) * (1 - step / SEGMENTS) ** 1.5 + Number(traced)),
        color: isBark ? INK.neutral : branchColor,
        light: !lit ? DIMMED : traced ? 1 : haze,
      });
      if (node < counts.length) {
        const [x, y, nearness] = locate(node);
        const size = body * growth(camera.zoom) * nearness;
        const place = { index: node, x, y: y - 0.9 * HALF_HEIGHT * size, size };
        layout.places.push(place);
        // A folded clade is a tuft of leaves.
        const radius = size * (1.2 + 1.1 * Math.sqrt(counts[node] / Math.max(...counts)));
        const tuft = { points: [[x, place.y]], radius, color: looks[node].color, opacity: lit ? 0.13 : 0.04 };
        if (counts[node] > 1) layout.shapes.push(tuft);
      }
    }
    layout.places.sort((a, b) => a.size - b.size);
    const chosen = layout.places.find(({ index }) => index === selected && other === null && counts[index] === 1);
    if (chosen) {
      const text = words.stepCount(rootDepth + tree.ancestry(chosen.index).length - 1);
      layout.notes.push({ x: chosen.x, y: chosen.y - HALF_HEIGHT * chosen.size - 14, text, strong: true });
    }
    markMerges(layout, tree, { size, state, looks }, locate, body * growth(camera.zoom) * 0.12);
    markAncestor(layout, tree, state, locate);
    return layout;
  };
}
