// How two clips or two spans differ, and which clips are alike in one part of the body.
import { median, pooled } from "./series.js";
import { Reader } from "./shelf.js";
import { readSpan, warpSpans } from "./spans.js";
import { differenceOf, warp } from "./warping.js";

/** @typedef {import("./shelf.js").Shelf} Shelf */
/** @typedef {import("./shelf.js").PartName} PartName */

/**
 * @typedef {import("./warping.js").Difference & {regions: number[], distance: number, sameMotion: boolean,
 *   mirrored: boolean, onCommonBody: boolean}} Alignment `regions` are those that it measures, which its other fields
 *   count in. `mirrored` is whether the follower is aligned as its mirror image
 */

/**
 * The answer of `Atlas.compare`.
 * @param {Shelf} shelf
 * @param {{pair: number[]}} question
 * @returns {Promise<Alignment | null>} null for two guests of which only one is on the collection's rig
 */
export async function compareClips(shelf, { pair }) {
  const { spaces, clips, guests, regions, sameWithin, shortestDuration, uneven } = shelf.listing;
  const space = spaces.find((_, place) => pair.every((row) => row < clips || guests[row - clips].space === place));
  if (!space) return null;
  const [{ metrics }, first, second] = await Promise.all([
    shelf.pack(space.metrics),
    shelf.sequences(space, pair[0]),
    shelf.sequences(space, pair[1]),
  ]);
  const paths = second.images.map((image) => warp(first.images[0], image, space.radius));
  const path = paths.reduce((a, b) => (b.cost < a.cost ? b : a));
  const ratio = Math.max(second.duration, shortestDuration) / Math.max(first.duration, shortestDuration);
  const distance = Math.hypot(path.cost, space.durationScale * Math.log(ratio));

  const regionSquares = (/** @type {Float64Array} */ difference) =>
    Array.from({ length: regions }, (_, region) => {
      let [square, at] = [0, region * space.width ** 2];
      for (const a of difference) for (const b of difference) square += a * metrics[at++] * b;
      return Math.max(square, 0);
    });
  return {
    ...differenceOf(path, regionSquares, uneven),
    regions: [...Array(regions).keys()],
    distance,
    sameMotion: distance <= sameWithin || paths[0].cost === 0,
    mirrored: path !== paths[0],
    onCommonBody: space !== spaces[0],
  };
}

/**
 * By the features that a search uses.
 * @param {Shelf} shelf
 * @param {{pair: number[], spans: import("./spans.js").Span[], part: PartName, mirrored: boolean}} question
 * @returns {Promise<Alignment>}
 */
export async function compareSpans(shelf, { pair, spans, part: name, mirrored }) {
  const { parts, search, uneven } = shelf.listing;
  const [first, second] = await Promise.all(pair.map((row, side) => readSpan(shelf, name, row, spans[side])));
  const reader = new Reader(parts[name], first.moments, search);
  const path = warpSpans(reader.read(first.moments), reader.read(second.moments, mirrored));

  const regionOf = reader.channels.map((channel) => parts[name].regions[channel]);
  const regions = [...new Set(regionOf)].sort();
  const regionSquares = (/** @type {Float64Array} */ difference) =>
    regions.map((region) => difference.reduce((sum, value, at) => sum + (regionOf[at] === region ? value ** 2 : 0), 0));
  const difference = differenceOf(path, regionSquares, uneven);
  return { ...difference, regions, distance: path.cost, sameMotion: !path.cost, mirrored, onCommonBody: true };
}

/**
 * The clips whose one part moves most like this clip's, from start to end, with the atlas's own frames and band.
 * @param {Shelf} shelf
 * @param {{dance: number, part: PartName, count: number, everything?: boolean}} question
 * @param {import("./shelf.js").Report} report
 */
export async function nearestBy(shelf, { dance, part: name, count, everything }, report) {
  const [part, { frames, radius, images }] = [shelf.listing.parts[name], shelf.listing.spaces[0]];
  const own = await shelf.moments(name, dance);
  const reader = new Reader(part, own, shelf.listing.search);
  const queries = [false, true].slice(0, images).map((side) => pooled(reader.read(own, side), frames));
  const scope = shelf.scope(dance, everything);
  const clips = await shelf.sweep(name, scope.shards, report, (row, moments) => {
    const series = pooled(reader.read(moments), frames);
    const costs = queries.map((query) => warp(query, series, radius).cost);
    return { dance: row, distance: Math.min(...costs), mirrored: costs[1] < costs[0] };
  });
  const others = clips.filter((clip) => clip.dance !== dance).sort((a, b) => a.distance - b.distance);
  const typical = median(others.map(({ distance }) => distance)) || 1;
  const nearest = others.slice(0, count).map((clip) => ({ ...clip, relative: clip.distance / typical }));
  return { nearest, searched: scope.clips, clips: shelf.listing.clips };
}
