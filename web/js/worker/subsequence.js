// Subsequence DTW in one clip, as in src/motion_atlas/model/search/. A test holds it to that.
import { products, ROWS_AT_ONCE, slice, squares } from "./series.js";

/** @typedef {import("./series.js").Series} Series */

/**
 * For each frame of the series, the mean cost of the best match that ends there, and the frame at which it starts.
 * @param {Series} query
 * @param {Series} series
 * @param {Uint8Array} [barred] by frame of the series
 */
export function endCosts(query, series, barred) {
  const { frames } = series;
  const [ofQuery, ofSeries] = [squares(query), squares(series)];
  barred?.forEach((isBarred, frame) => isBarred && (ofSeries[frame] = Infinity));
  const dots = new Float64Array(ROWS_AT_ONCE * (frames + 1));
  // `stalled` has the totals if the next row of the query stays on this frame.
  const [costs, stalled] = [new Float64Array(frames), new Float64Array(frames)];
  const [starts, stalledStarts] = [new Int32Array(frames), new Int32Array(frames)];
  for (let row = 0; row < query.frames; row++) {
    const lane = row % ROWS_AT_ONCE;
    if (!lane) products(query, row, series, dots);
    // Backwards, so that the earlier frames still hold the row before.
    for (let frame = frames - 1; frame >= 0; frame--) {
      const cost = Math.sqrt(Math.abs(ofQuery[row] + ofSeries[frame] - 2 * dots[ROWS_AT_ONCE * frame + lane]));
      const from = frame > 1 && costs[frame - 2] < costs[frame - 1] ? frame - 2 : frame - 1;
      const arriving = !row ? 0 : frame ? costs[from] : Infinity;
      const start = row && frame ? starts[from] : frame;
      const stalls = row > 0 && stalled[frame] < arriving;
      costs[frame] = cost + (stalls ? stalled[frame] : arriving);
      starts[frame] = stalls ? stalledStarts[frame] : start;
      stalled[frame] = cost + arriving;
      stalledStarts[frame] = start;
    }
  }
  for (let frame = 0; frame < frames; frame++) costs[frame] /= query.frames;
  return { costs, starts };
}

/** The cost of the best match that ends at each moment of a clip, kept true as matches are taken out. */
export class ClipSearch {
  /**
   * @param {Series[]} queries the query, and its mirror image if that is wanted too
   * @param {() => Series} read the clip, which is too large to keep for every clip
   * @param {boolean[]} isPose by channel
   * @param {import("./shelf.js").Rules} rules
   */
  constructor(queries, read, isPose, rules) {
    const series = read();
    this.queries = queries;
    this.read = read;
    this.isPose = isPose;
    this.rules = rules;
    /** How far before its end a match can start. */
    this.reach = 2 * (queries[0].frames - 1);
    this.barred = new Uint8Array(series.frames);
    this.ends = queries.map((query) => endCosts(query, series));
    this.best = this.#cheapest();
  }

  /** The best match that is left, which no later one will overlap. */
  take() {
    const [{ distance, side, end }, series] = [this.best, this.read()];
    const [query, start] = [this.queries[side], this.ends[side].starts[end]];
    const last = this.#bestEnd(series, query, end, 1, end - start);
    const first = this.#bestEnd(series, query, start, -1, last - start);
    this.bar(first, last);
    return { first, last, distance, mirrored: side > 0 };
  }

  /** @type {(first: number, last: number) => void} */
  bar(first, last) {
    if (!this.reach) [first, last] = [this.#endOfPose(first, -1), this.#endOfPose(first, 1)];
    this.barred.fill(1, first, last + 1);
    const [from, to] = [Math.max(first - this.reach, 0), Math.min(last + 1 + this.reach, this.barred.length)];
    const series = slice(this.read(), from, to);
    this.ends.forEach((ends, side) => {
      const { costs, starts } = endCosts(this.queries[side], series, this.barred.subarray(from, to));
      ends.costs.set(costs.subarray(first - from), first);
      for (let end = first; end < to; end++) ends.starts[end] = from + starts[end - from];
    });
    this.best = this.#cheapest();
  }

  #cheapest() {
    let best = { distance: Infinity, side: 0, end: 0 };
    this.ends.forEach(({ costs }, side) =>
      costs.forEach((distance, end) => distance < best.distance && (best = { distance, side, end })),
    );
    return best;
  }

  /**
   * A little further in or out, where the pose is most like the query's first or last.
   * @type {(series: Series, query: Series, end: number, step: number, extent: number) => number}
   */
  #bestEnd({ values, width }, query, end, step, extent) {
    const play = Math.round(this.rules.endPlay * query.frames);
    const inwards = Math.min(play, Math.max(extent - (this.reach >> 2), 0));
    const outwards = Math.min(play, this.reach - extent);
    const pose = query.values.subarray(step > 0 ? -width : 0);
    let [best, least] = [end, Infinity];
    for (let out = -inwards, at = end + step * out; out <= outwards && this.barred[at] === 0; out++, at += step) {
      const apart = this.isPose.map((counts, channel) => (counts ? values[at * width + channel] - pose[channel] : 0));
      const cost = Math.hypot(...apart) * (out < 0 ? this.rules.endTrim : 1) + this.rules.endDrag * Math.abs(out);
      if (cost < least) [best, least] = [at, cost];
    }
    return best;
  }

  /** As far as the pose at `moment` is held. @type {(moment: number, step: number) => number} */
  #endOfPose(moment, step) {
    const cost = (/** @type {number} */ at) => Math.min(...this.ends.map(({ costs }) => costs[at]));
    const { held, heldMargin, samePoseWithin } = this.rules;
    let end = moment;
    while (end + step >= 0 && end + step < this.barred.length) {
      if (Math.abs(end - moment) >= samePoseWithin && cost(end + step) > held * cost(moment) + heldMargin) break;
      end += step;
    }
    return end;
  }
}
