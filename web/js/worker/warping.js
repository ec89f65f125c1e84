// DTW from start to end, and each region's part in its cost, as in src/motion_atlas/model/alignment.py.
import { distance } from "./series.js";

/** @typedef {import("./series.js").Series} Series */

/**
 * @typedef {object} Difference on the clock of the first of the two, the leader
 * @property {number[]} follows at each of the leader's frames, how far through the follower is
 * @property {number[][]} costs at each of the leader's frames, by region
 * @property {number[]} percents of the whole difference, by region
 * @property {number} most the region that differs most
 * @property {number} least
 * @property {number | null} third of the leader's time in which `most` differs most; null if it is even
 */

const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);
const mean = (/** @type {number[]} */ values) => sum(values) / (values.length || 1);
const largest = (/** @type {number[]} */ values) => values.indexOf(Math.max(...values));

/**
 * The cheapest path that strays at most `radius` frames from the diagonal, and its mean cost.
 * @param {Series} first
 * @param {Series} second of the same length
 * @param {number} radius
 */
export function warp(first, second, radius) {
  const [{ frames }, stride] = [first, first.frames + 1];
  const totals = new Float64Array(stride * stride).fill(Infinity, 1);
  for (let a = 0; a < frames; a++) {
    for (let b = Math.max(a - radius, 0); b < Math.min(a + radius + 1, frames); b++) {
      const at = a * stride + b;
      totals[at + stride + 1] =
        distance(first, a, second, b) + Math.min(totals[at], totals[at + 1], totals[at + stride]);
    }
  }
  /** For each frame of the first, those of the second that it is paired with. */
  const partners = Array.from({ length: frames }, () => /** @type {number[]} */ ([]));
  let steps = 0;
  for (let a = frames - 1, b = a; a >= 0 && b >= 0; steps++) {
    partners[a].push(b);
    const at = a * stride + b;
    const [alongFirst, alongSecond] = [totals[at + 1], totals[at + stride]];
    const both = totals[at] <= Math.min(alongFirst, alongSecond);
    if (both || alongFirst <= alongSecond) a--;
    if (both || alongFirst > alongSecond) b--;
  }
  return { first, second, partners, cost: totals[totals.length - 1] / steps };
}

/** @typedef {ReturnType<typeof warp>} Warp */

/** @param {Warp} path */
export const followsOf = ({ partners }) => partners.map((own) => mean(own) / (partners.length - 1 || 1));

/**
 * @param {Warp} path
 * @param {(difference: Float64Array) => number[]} regionSquares each region's part of a difference's square
 * @param {number} uneven how far a third must stand above the mean to be named
 * @returns {Difference}
 */
export function differenceOf(path, regionSquares, uneven) {
  const { first, second, partners } = path;
  const { frames, width } = first;
  const costs = partners.map((own, a) => {
    const frame = first.values.subarray(a * width, (a + 1) * width);
    const steps = own.map((b) => {
      const parts = regionSquares(frame.map((value, at) => value - second.values[b * width + at]));
      return parts.map((part) => part / Math.max(Math.sqrt(sum(parts)), 1e-12));
    });
    return steps[0].map((_, region) => mean(steps.map((step) => step[region])));
  });
  const totals = costs[0].map((_, region) => sum(costs.map((frame) => frame[region])));
  const most = largest(totals);
  const ofMost = costs.map((frame) => frame[most]);
  const thirds = [0, 1, 2].map((third) =>
    mean(ofMost.filter((_, frame) => Math.min(Math.floor((3 * frame) / (frames - 1)), 2) === third)),
  );
  return {
    follows: followsOf(path),
    costs,
    percents: totals.map((total) => Math.round((100 * total) / (sum(totals) || 1))),
    most,
    least: largest(totals.map((total) => -total)),
    third: Math.max(...thirds) > uneven * mean(ofMost) ? largest(thirds) : null,
  };
}
