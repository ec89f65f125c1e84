// From the distance at which branches merge to how far in from the rim they do.

const BY_RANK = 0.75; // the rest of the scale stays in proportion, so that a long gap still looks long

/**
 * @param {number[]} heights of all merges
 * @param {boolean} spread whether to stretch the scale where they crowd
 */
export function mergeScale(heights, spread) {
  const steps = [...new Set([0, ...heights])].sort((a, b) => a - b);
  if (steps.length < 2) steps.push(1);
  const [last, byRank] = [steps.length - 1, spread ? BY_RANK : 0];
  const depths = steps.map((height, rank) => (byRank * rank) / last + ((1 - byRank) * height) / steps[last]);
  return {
    /** 0 at the rim and 1 at the root. @param {number} height */
    depth: (height) => interpolate(height, steps, depths),
    /** Round distances about evenly spaced on the scale, from 0. @param {number} count at most this many */
    ticks(count) {
      const gap = 1 / Math.max(count, 1);
      const ticks = [0];
      for (let depth = gap; depth < 0.9; depth += gap) {
        const exact = interpolate(depth, depths, steps);
        const round = [1, 2, 3, 4].map((digits) => Number(exact.toPrecision(digits)));
        ticks.push(round.find((tick) => Math.abs(interpolate(tick, steps, depths) - depth) < gap / 4) ?? round[3]);
      }
      return ticks;
    },
  };
}

/** @type {(value: number, from: number[], to: number[]) => number} */
function interpolate(value, from, to) {
  const after = Math.max(
    from.findIndex((step, place) => step >= value || place === from.length - 1),
    1,
  );
  return to[after - 1] + ((to[after] - to[after - 1]) * (value - from[after - 1])) / (from[after] - from[after - 1]);
}
