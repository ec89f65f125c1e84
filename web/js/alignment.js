// The DTW alignment of two dances, from src/motion_atlas/export/site/comparisons.py.
import { loadPack } from "./pack.js";

/**
 * @typedef {object} Alignment on the clock of the leader, which is the earlier of the two in the collection
 * @property {number} distance
 * @property {boolean} sameMotion
 * @property {boolean} mirrored whether the follower is aligned as its mirror image
 * @property {number[]} follows at each of the leader's frames, how far through the follower is
 * @property {number[][]} costs at each of the leader's frames, by region
 * @property {number[]} percents of the whole difference, by region
 * @property {number} most the region that differs most
 * @property {number} least
 * @property {number | null} third of the leader's time in which `most` differs most; null if it is even
 */

/**
 * @param {import("./data.js").Atlas} atlas
 * @param {number} leader
 * @param {number} follower
 */
export async function loadAlignment({ dances, regions }, leader, follower) {
  return alignmentIn(await loadPack(dances[leader].comparisons), follower, regions.length);
}

/**
 * @param {import("./pack.js").Pack} pack the leader's comparisons
 * @param {number} follower
 * @param {number} regionCount
 * @returns {Alignment | null} null for a pair that was not aligned
 */
export function alignmentIn({ pairs, frames, steps, costs, costUnit }, follower, regionCount) {
  const pair = pairs.find((/** @type {{other: number}} */ { other }) => other === follower);
  if (!pair) return null;
  const stepsAt = Array.from({ length: frames }, () => /** @type {number[]} */ ([]));
  for (let step = pair.start; step < pair.end; step++) stepsAt[steps[2 * step]].push(step);
  /** @type {(own: number[], value: (step: number) => number) => number} */
  const mean = (own, value) => own.reduce((total, step) => total + value(step), 0) / own.length;
  return {
    ...pair,
    follows: stepsAt.map((own) => mean(own, (step) => steps[2 * step + 1]) / (frames - 1)),
    costs: stepsAt.map((own) =>
      Array.from({ length: regionCount }, (_, region) =>
        mean(own, (step) => costs[step * regionCount + region] * costUnit),
      ),
    ),
  };
}
