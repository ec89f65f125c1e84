// Stretches of a dance's time, in the address and in words.
import { words } from "./language.js";

/** @typedef {import("./worker/spans.js").Span} Span */

/** By which spans are searched for and compared. @type {import("./worker/shelf.js").PartName[]} */
export const PARTS = ["body", "upper_body", "arms", "hands", "legs"];

/** To a hundredth of a second, which tells any two moments apart. @param {number} time */
export const rounded = (time) => Math.round(100 * time) / 100;

/** As in "12.0-16.25", or "12.0" for a pose. @param {Span} span */
export const spanText = (span) => [...new Set(span.map((time) => time.toFixed(2).replace(/0$/, "")))].join("-");

/**
 * @param {string | null} text
 * @param {number} duration of the dance, to which the span is cut
 * @returns {Span | null}
 */
export function spanFrom(text, duration) {
  const times = text?.split("-").map(Number.parseFloat) ?? [];
  if (!times.length || times.length > 2 || !times.every(Number.isFinite)) return null;
  const cut = (/** @type {number} */ time) => Math.min(time, rounded(duration));
  return [cut(Math.min(...times)), cut(Math.max(...times))];
}

/** @param {Span} span */
export const spanName = (span) => words.seconds([...new Set(span.map((time) => time.toFixed(1)))].join("–"));

/** @param {Span} span */
export const isPose = ([start, end]) => start === end;

/**
 * The second that a follower is at.
 * @param {Span} span the follower's
 * @param {number} position how far through the leader is
 * @param {number[]} follows at even steps through the leader, how far through the follower is
 */
export function timeAt([start, end], position, follows = [0, 1]) {
  const at = Math.min(Math.max(position || 0, 0), 1) * (follows.length - 1);
  const [before, after] = [follows[Math.floor(at)], follows[Math.ceil(at)]];
  return start + (end - start) * (before + (after - before) * (at % 1));
}
