// Spans of clips: reading one, and pairing the moments of two.
import { pooled } from "./series.js";
import { warp } from "./warping.js";

/** @typedef {[number, number]} Span its start and end, in seconds from the clip's start. They are equal for a pose */

const MOST_FRAMES = 240; // at which two spans are aligned
const BAND = 1 / 3; // of their length: as far as half tempo and then double can stray from an even pace

/**
 * @param {import("./shelf.js").Shelf} shelf
 * @param {import("./shelf.js").PartName} part
 * @param {number} row
 * @param {Span} span
 */
export async function readSpan(shelf, part, row, span) {
  const [all, width] = [await shelf.moments(part, row), shelf.listing.parts[part].weights.length];
  const [first, last] = span.map((time) =>
    Math.min(Math.round(time * shelf.listing.search.rate), all.length / width - 1),
  );
  return { first, last, moments: all.subarray(first * width, (last + 1) * width) };
}

/** @param {import("./series.js").Series} first @param {import("./series.js").Series} second */
export function warpSpans(first, second) {
  const frames = Math.min(Math.max(first.frames, second.frames), MOST_FRAMES);
  return warp(pooled(first, frames), pooled(second, frames), Math.floor(BAND * frames));
}
