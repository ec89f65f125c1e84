// Features over time, and the distances between their frames.

/** @typedef {{values: Float64Array, frames: number, width: number}} Series frame by frame */

/** @type {(series: Series, start: number, end: number) => Series} */
export const slice = ({ values, width }, start, end) => ({
  values: values.subarray(start * width, end * width),
  frames: end - start,
  width,
});

/** The same in `frames` frames, each the mean of those that it stands for. @type {(series: Series, frames: number) => Series} */
export function pooled({ values, frames: count, width }, frames) {
  const means = new Float64Array(frames * width);
  for (let frame = 0; frame < frames; frame++) {
    const start = Math.floor((frame * count) / frames);
    const end = Math.max(Math.floor(((frame + 1) * count) / frames), start + 1);
    for (let from = start; from < end; from++) {
      for (let at = 0; at < width; at++) means[frame * width + at] += values[from * width + at] / (end - start);
    }
  }
  return { values: means, frames, width };
}

/** @type {(first: Series, a: number, second: Series, b: number) => number} */
export function distance({ values: first, width }, a, { values: second }, b) {
  let sum = 0;
  for (let at = 0; at < width; at++) {
    const difference = first[a * width + at] - second[b * width + at];
    sum += difference * difference;
  }
  return Math.sqrt(sum);
}

/** Each frame's squared length. @param {Series} series */
export function squares({ values, frames, width }) {
  const sums = new Float64Array(frames);
  for (let frame = 0, at = 0; frame < frames; frame++) {
    let sum = 0;
    for (const end = at + width; at < end; at++) sum += values[at] * values[at];
    sums[frame] = sum;
  }
  return sums;
}

export const ROWS_AT_ONCE = 4;

/**
 * The dot products of ROWS_AT_ONCE frames of the query, from `row` on, with every frame of the series. A search spends
 * its time here. Four frames by two share their loads, which is three times as quick as one by one.
 * @param {Series} query
 * @param {number} row
 * @param {Series} series
 * @param {Float64Array} into (frame of the series, frame of the query), with room for one frame more
 */
export function products({ values: query, frames: rows, width }, row, { values, frames }, into) {
  const [a, b, c, d] = [0, 1, 2, 3].map((next) => Math.min(row + next, rows - 1) * width);
  for (let frame = 0; frame < frames; frame += 2) {
    const first = frame * width;
    const second = Math.min(frame + 1, frames - 1) * width;
    // prettier-ignore
    let a0 = 0, b0 = 0, c0 = 0, d0 = 0, a1 = 0, b1 = 0, c1 = 0, d1 = 0;
    // prettier-ignore
    for (let at = 0; at < width; at++) {
      const x = values[(first + at) | 0], y = values[(second + at) | 0];
      const qa = query[(a + at) | 0], qb = query[(b + at) | 0], qc = query[(c + at) | 0], qd = query[(d + at) | 0];
      a0 += qa * x; b0 += qb * x; c0 += qc * x; d0 += qd * x;
      a1 += qa * y; b1 += qb * y; c1 += qc * y; d1 += qd * y;
    }
    const to = ROWS_AT_ONCE * frame;
    // prettier-ignore
    {
      into[to] = a0; into[to + 1] = b0; into[to + 2] = c0; into[to + 3] = d0;
      into[to + 4] = a1; into[to + 5] = b1; into[to + 6] = c1; into[to + 7] = d1;
    }
  }
}

/** @param {ArrayLike<number>} values those that are not finite are left out */
export function median(values) {
  const sorted = Float64Array.from(values).filter(Number.isFinite).sort();
  return sorted.length ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : Infinity;
}
