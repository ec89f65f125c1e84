// The DTW alignment of two dances, from src/motion_atlas/site/comparisons.py.
import { loadPack } from "./pack.js";

/**
 * @typedef {object} Alignment
 * @property {number} distance
 * @property {boolean} mirrored whether the later of the two dances is aligned as its mirror image
 * @property {number[][]} phases at each step of the path, how far through each dance is
 * @property {number[][]} costs at each step, by region
 * @property {number} most the region that differs most
 * @property {number} least
 * @property {number} share of the difference that is in `most`
 * @property {number} peak the phase at which it is greatest
 */

/**
 * @param {import("./data.js").Atlas} atlas
 * @param {number} first
 * @param {number} second
 * @returns {Promise<Alignment | null>} null for a pair that was not aligned
 */
export async function loadAlignment({ dances, regions }, first, second) {
  const { pairs, frames, steps, costs, costUnit } = await loadPack(dances[Math.min(first, second)].comparisons);
  const pair = pairs.find((/** @type {{other: number}} */ { other }) => other === Math.max(first, second));
  if (!pair) return null;
  const range = Array.from({ length: pair.end - pair.start }, (_, step) => pair.start + step);
  const sides = first < second ? [0, 1] : [1, 0];
  return {
    ...pair,
    phases: range.map((step) => sides.map((side) => steps[2 * step + side] / (frames - 1))),
    costs: range.map((step) => regions.map((_, region) => costs[step * regions.length + region] * costUnit)),
  };
}
