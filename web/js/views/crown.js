// The tree as a plant, grown by src/motion_atlas/export/site/crown.py and here turned and projected.
import { CubicBezierCurve3, Euler, Matrix4, Vector3 } from "three";
import { clamp, projection } from "../camera.js";
import { words } from "../language.js";
import { INK } from "../palette.js";
import { setApart } from "./elbow-room.js";
import { folded } from "./folded.js";
import { DIMMED, growth, HALF_HEIGHT, markMerges } from "./view.js";

const SEGMENTS = 10;
const RESTING_PITCH = 0.14;
const EYE_DISTANCE = 7; // in radii of the tree

/** @type {(collection: import("./view.js").Collection) => import("./view.js").View} */
export const createView = (collection) => ({ isTree: true, turns: true, layout: folded(collection, prepare, 1) });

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

  return ({ box, state, looks }) => {
    const { camera, selected, other } = state;
    const area = Math.min(box.width, 1.6 * box.height) * Math.min(box.height, 1.3 * box.width);
    const body = clamp(0.16 * Math.sqrt(area / counts.length), 4, box.height / 18);
    const headroom = 2 * HALF_HEIGHT * body + 18;
    const [wide, tall] = [(box.width / 2 - 1.5 * body) / spread, (box.height - headroom - 10) / (lowest - highest)];
    // The crown takes something of the stage's shape: broad on a desk, slender on a phone.
    const [scaleX, scaleY] = [Math.min(wide, 1.25 * tall), Math.min(tall, 1.7 * wide)];
    const span = { width: 2 * spread * scaleX, height: (lowest - highest) * scaleY };
    const [project, look] = [projection(camera, box, span), lens(camera.yaw, camera.pitch)];
    const onStage = (/** @type {Vector3} */ point) => {
      const [x, y, nearness] = look(point);
      return [...project(x * scaleX, (y - (highest + lowest) / 2) * scaleY + headroom / 2 - 5), nearness];
    };
    const drawn = branches.map((points) => points.map(onStage));
    const locate = (/** @type {number} */ node) => drawn[node][SEGMENTS];
    const perched = counts.map((_, index) => {
      const [x, y, nearness] = locate(index);
      const size = body * growth(camera.zoom) * nearness;
      return { index, x, y: y - 0.9 * HALF_HEIGHT * size, size };
    });
    // A twig bends to where its dancer has room.
    const places = setApart(perched);
    for (const { index, x, y } of places) {
      drawn[index].forEach((point, step) => {
        point[0] += (x - perched[index].x) * (step / SEGMENTS) ** 2;
        point[1] += (y - perched[index].y) * (step / SEGMENTS) ** 2;
      });
    }
    const girth = (/** @type {number} */ node) =>
      camera.zoom * body * (0.03 + 0.42 * (tree.sizes[node] / (counts.length + 8)) ** 0.75);

    /** @type {import("./view.js").Layout} */
    const layout = {
      places,
      span,
      notes: [],
      shapes: [{ points: ground.map(onStage), color: INK.grid }],
    };
    // The trunk covers the feet of its shoots, so that they seem to grow out of it.
    const depth = (/** @type {number} */ node) =>
      drawn[node][SEGMENTS / 2][2] + Number(trunk.includes(node)) + 2 * Number(looks[node].traced);
    /** @type {{node: number, points: number[][], radius: number[]}[]} from back to front */
    const limbs = [];
    for (const node of [...curves.keys()].sort((a, b) => depth(a) - depth(b))) {
      const { branchColor, lit, traced } = looks[node];
      const [parent, end] = [tree.parents[node], girth(node)];
      const base = parent < 0 ? 1.7 * end : Math.min(girth(parent), 2 * end);
      const haze = clamp(0.82 + 3.2 * (drawn[node][SEGMENTS / 2][2] - 1), 0.5, 1);
      const isBark = trunk.includes(node) && !traced && !state.only.length;
      const radius = drawn[node].map((_, step) => end + (base - end) * (1 - step / SEGMENTS) ** 1.5 + Number(traced));
      limbs.push({ node, points: drawn[node], radius });
      layout.shapes.push({
        points: drawn[node],
        radius,
        color: isBark ? INK.neutral : branchColor,
        light: !lit ? DIMMED : traced ? 1 : haze,
      });
      if (counts[node] > 1) {
        // A folded clade is a tuft of leaves.
        const { x, y, size } = places[node];
        const radius = size * (1.2 + 1.1 * Math.sqrt(counts[node] / Math.max(...counts)));
        layout.shapes.push({ points: [[x, y]], radius, color: looks[node].color, opacity: lit ? 0.13 : 0.04 });
      }
    }
    layout.places.sort((a, b) => a.size - b.size);
    const chosen = layout.places.find(({ index }) => index === selected && other === null && counts[index] === 1);
    if (chosen) {
      const text = words.stepCount(rootDepth + tree.ancestry(chosen.index).length - 1);
      layout.notes.push({ x: chosen.x, y: chosen.y - HALF_HEIGHT * chosen.size - 14, text, strong: true });
    }
    const radius = body * growth(camera.zoom) * 0.12;
    // A knot drawn over a thick limb that it is not part of would seem to be that limb's.
    const thick = limbs.filter((limb) => limb.radius[0] > radius);
    const isHidden = (/** @type {number} */ node) =>
      !trunk.includes(node) &&
      thick.some(
        (limb) =>
          limb.node !== node &&
          tree.parents[limb.node] !== node &&
          (trunk.includes(limb.node) || depth(limb.node) > depth(node)) &&
          touches(limb, locate(node)),
      );
    markMerges(layout, tree, { state, looks }, { locate, radius, isHidden });
    return layout;
  };
}

/** Whether a point is on a limb. @type {(limb: {points: number[][], radius: number[]}, point: number[]) => boolean} */
function touches({ points, radius }, [x, y]) {
  return points.slice(1).some(([toX, toY], step) => {
    const [right, down] = [toX - points[step][0], toY - points[step][1]];
    const back = clamp(((toX - x) * right + (toY - y) * down) / (right * right + down * down || 1), 0, 1);
    return Math.hypot(toX - back * right - x, toY - back * down - y) < radius[step];
  });
}
