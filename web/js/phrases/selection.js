// Between the state and the sheet: what choosing a link compares, and which clips and links stand out.
import { passesFilter } from "../emphasis.js";
import { rounded } from "../span.js";
import { dancesOf } from "./score.js";

const AROUND_HANDOVER = 1; // seconds on either side of the pose that a comparison plays
const SAME_TIME = 0.06; // seconds, since an address may round them

/** @typedef {import("../data.js").Atlas} Atlas */
/** @typedef {import("../state.js").State} State */
/** @typedef {Pick<import("./sheet.js").Mark, "dances" | "link">} Mark */

/**
 * The two stretches that a comparison of a link plays.
 * @param {Atlas} atlas
 * @param {import("./score.js").Link} link
 * @param {number | null} [leader] the clip to put first, if it is one of the two
 * @returns {{dance: number, span: import("../span.js").Span}[]}
 */
export function comparedSpans({ dances }, { kind, spans }, leader) {
  const more = kind === "handover" ? AROUND_HANDOVER : 0;
  return (spans[0].dance !== leader && spans[1].dance === leader ? spans.toReversed() : spans).map(
    ({ dance, start, end }) => ({
      dance,
      span: [rounded(Math.max(start - more, 0)), rounded(Math.min(end + more, dances[dance].duration))],
    }),
  );
}

/** @type {(atlas: Atlas, state: State, mark: Mark) => boolean} */
export function isChosen(atlas, { selected, other, span, withSpan }, { dances, link }) {
  if (!link) return dances[0] === selected || dances[0] === other;
  if (!span || !withSpan) return false;
  const [first, second] = comparedSpans(atlas, link, selected);
  const times = [...span, ...withSpan];
  const isOfPair = first.dance === selected && second.dance === other;
  return isOfPair && [...first.span, ...second.span].every((time, place) => Math.abs(time - times[place]) < SAME_TIME);
}

/** Pointing at a link takes in its clips, and pointing at a clip its links. @type {(mark: Mark, pointed?: Mark) => boolean} */
export const isPointedAt = ({ dances, link }, pointed) =>
  link && pointed?.link ? link === pointed.link : dances.some((dance) => pointed?.dances.includes(dance));

/**
 * Whether a mark is lit: by the comparison, or else as the selected clip or its company, or else by the filter.
 * @param {Atlas} atlas
 * @param {import("./cast.js").Cast} cast
 * @param {State} state
 * @returns {(mark: Mark) => boolean}
 */
export function litBy(atlas, { parts, links, center }, state) {
  const { selected, other, picking, found, alike } = state;
  const passes = (/** @type {number} */ dance) => passesFilter(atlas, state, dance);
  if (selected === null || picking) return ({ dances }) => dances.some(passes);
  if (other !== null) return ({ dances }) => dances.every((dance) => dance === selected || dance === other);
  const linked = links.map(dancesOf).filter((dances) => dances.includes(selected));
  const { guest, neighbors } = atlas.dances[selected];
  const usual = center ? parts : guest ? neighbors.map(([dance]) => dance) : linked;
  const company = new Set(found ?? alike ?? usual.flat());
  return ({ dances, link }) => dances.includes(selected) || (!link && company.has(dances[0]) && passes(dances[0]));
}
