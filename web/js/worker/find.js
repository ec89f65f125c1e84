// Where else a pose or a phrase occurs: the answer of `Atlas.find`.
import { median, slice } from "./series.js";
import { Reader } from "./shelf.js";
import { readSpan, warpSpans } from "./spans.js";
import { ClipSearch, endCosts } from "./subsequence.js";
import { followsOf } from "./warping.js";

/**
 * @typedef {object} Match
 * @property {number} dance
 * @property {import("./spans.js").Span} span
 * @property {boolean} mirrored
 * @property {number} distance
 * @property {number} relative the distance as a share of the query's typical one
 * @property {number} verdict from 0, very close, to 3, nothing like it
 * @property {number[]} follows at even steps through the query, how far through the match is
 */

// A search of more multiplications than this first looks at every few moments, and then fully at the likeliest clips.
const [QUICK_WORK, QUICK_WORK_A_CLIP] = [1e8, 2e5]; // the larger counts
const FEWEST_FRAMES = 4; // of the query, in that first look
const CLIPS_A_MATCH = 3; // the least that are looked at fully
const SAMPLED = 20_000; // ends, for the typical distance

/**
 * @param {import("./shelf.js").Shelf} shelf
 * @param {{dance: number, span: import("./spans.js").Span, part: import("./shelf.js").PartName, mirror: boolean,
 *   count: number, everything?: boolean}} question
 * @param {import("./shelf.js").Report} report
 * @returns {Promise<{matches: Match[], searched: number, clips: number, span: import("./spans.js").Span}>} `searched` of `clips`.
 *   `span` is what was looked for, which is only the start of a very long one
 */
export async function find(shelf, { dance, span: [start, end], part: name, mirror, count, everything }, report) {
  const [rules, part] = [shelf.listing.search, shelf.listing.parts[name]];
  const span = /** @type {[number, number]} */ ([start, Math.min(end, start + rules.longestQuery)]);
  const own = await readSpan(shelf, name, dance, span);
  const reader = new Reader(part, own.moments, rules);
  const sides = mirror ? [false, true] : [false];
  const queries = sides.map((side) => reader.read(own.moments, side));
  const isPose = reader.channels.map((channel) => part.isPose[channel]);
  const scope = shelf.scope(dance, everything);

  const work = scope.moments * sides.length * queries[0].values.length;
  const stride = Math.max(
    Math.min(
      Math.ceil(Math.sqrt(work / Math.max(QUICK_WORK, QUICK_WORK_A_CLIP * scope.clips))),
      Math.floor(queries[0].frames / FEWEST_FRAMES),
    ),
    1,
  );
  const brief = sides.map((side) => reader.read(own.moments, side, stride));
  const clips = await shelf.sweep(name, scope.shards, report, (row, moments) => {
    const series = reader.read(moments, false, stride);
    const ends = brief.map((query) => endCosts(query, series).costs);
    return {
      row,
      moments,
      ends: ends[0],
      least: Math.min(...ends.map((costs) => costs.reduce((a, b) => Math.min(a, b)))),
    };
  });
  const usual = typicalOf(clips.map(({ ends }) => ends));

  // With no stride the first look was exact, and only so many clips can hold a match, beside the query's own.
  const likely = stride === 1 ? count + 1 : Math.max(CLIPS_A_MATCH * count, clips.length / (2 * stride ** 2));
  const searches = clips
    .sort((a, b) => Number(b.row === dance) - Number(a.row === dance) || a.least - b.least || 0)
    .slice(0, likely)
    .sort((a, b) => a.row - b.row)
    .map((clip) => ({ ...clip, search: new ClipSearch(queries, () => reader.read(clip.moments), isPose, rules) }));
  // The first look overstates distances, by as much as it did in these clips.
  const overstated =
    typicalOf(searches.map(({ ends }) => ends)) / typicalOf(searches.map(({ search }) => search.ends[0].costs));
  const strictness = queries[0].frames === 1 ? rules.poseStrictness : 1;
  const typical = Math.max(usual / (overstated || 1), rules.leastTypical / strictness);
  searches.find(({ row }) => row === dance)?.search.bar(own.first, own.last);

  const matches = [];
  while (matches.length < count) {
    const { row, moments, search } = searches.reduce((a, b) =>
      b.search.best.distance < a.search.best.distance ? b : a,
    );
    if (search.best.distance === Infinity) break;
    const { first, last, distance, mirrored } = search.take();
    const relative = distance / typical;
    matches.push({
      dance: row,
      span: /** @type {[number, number]} */ ([first / rules.rate, last / rules.rate]),
      mirrored,
      distance,
      relative,
      verdict: rules.verdicts.filter((most) => relative * strictness > most).length,
      follows: followsOf(warpSpans(queries[Number(mirrored)], slice(reader.read(moments), first, last + 1))),
    });
  }
  return { matches, searched: scope.clips, clips: shelf.listing.clips, span };
}

/** The median of evenly spread ends. @param {Float64Array[]} clips */
function typicalOf(clips) {
  const step = 1 + Math.floor(clips.reduce((total, ends) => total + ends.length, 0) / SAMPLED);
  const sample = [];
  let at = 0;
  for (const ends of clips) {
    for (; at < ends.length; at += step) sample.push(ends[at]);
    at -= ends.length;
  }
  return median(sample);
}
