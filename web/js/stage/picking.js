// What is where in a picture.
import { HALF_HEIGHT } from "../views/view.js";
import { isOnLabel } from "./label-layout.js";

const SMALLEST_TARGET = 22; // pixels from a dancer's centre that still hit it
const HALF_TRUNK = 0.6; // body sizes across

/**
 * The dance at a point: the one whose dot, body or label is there, or else the nearest within reach.
 * @param {Pick<import("./picture.js").Picture, "spots" | "dots" | "labels">} picture
 * @param {{x: number, y: number}} point
 */
export function danceAt({ spots, dots, labels }, point) {
  /** @type {<Mark extends {index: number, x: number, y: number}>(marks: Mark[], reach: (mark: Mark) => number[]) => number | undefined} */
  const nearest = (marks, reach) => {
    let [found, least] = [/** @type {number | undefined} */ (undefined), 1];
    for (const mark of marks) {
      const [wide, tall = wide] = reach(mark);
      const distance = Math.hypot((point.x - mark.x) / wide, (point.y - mark.y) / tall);
      if (distance <= least) [found, least] = [mark.index, distance];
    }
    return found;
  };
  return (
    nearest(spots, ({ size }) => [HALF_TRUNK * size, HALF_HEIGHT * size]) ??
    nearest(dots, ({ radius }) => [radius + 1]) ??
    labels.find((label) => isOnLabel(label, point))?.index ??
    nearest(dots, () => [SMALLEST_TARGET / 2]) ??
    nearest(spots, ({ size }) => [size, HALF_HEIGHT * size].map((reach) => Math.max(reach, SMALLEST_TARGET))) ??
    null
  );
}

/**
 * Where a dance is drawn, as a dancer or as a dot.
 * @param {import("./picture.js").Picture} picture
 * @param {number | null} dance
 * @returns {(import("../views/view.js").Place & {mixture?: import("./picture.js").Part[]}) | undefined}
 */
export function placeOf({ spots, dots }, dance) {
  const dot = dots.find(({ index }) => index === dance);
  return dot ? { ...dot, size: dot.radius } : spots.find(({ index }) => index === dance);
}
