// The atlas's facts in a visitor's terms.
import { GUEST } from "./guests.js";
import { words } from "./language.js";
import { inFull } from "./names.js";

/** @typedef {import("./data.js").Atlas} Atlas */

/** @param {string} region */
export const regionName = (region) => words.regions[/** @type {keyof typeof words.regions} */ (region)];

/** @param {string} key of a colouring */
export const coloringName = (key) =>
  words.colorings[/** @type {keyof typeof words.colorings} */ (key)] ??
  key.slice("column:".length).replaceAll("_", " ");

/** @type {(atlas: Atlas, key: string, index: number) => string} */
export function className({ colorings }, key, index) {
  if (index < 0) return index === GUEST ? words.guests : words.other;
  return key === "region" ? regionName(colorings[key].classes[index]) : colorings[key].classes[index];
}

/** How close a distance is, for this collection. @type {(atlas: Atlas, distance: number) => string} */
export const closenessOf = ({ closeness }, distance) =>
  words.closeness[closeness.filter((bound) => distance > bound).length];

/** Why a dance is marked, with no talk of files. @type {(atlas: Atlas, dance: import("./data.js").Dance) => string} */
export function reasonsFor({ dances }, { findings, copyOf }) {
  const original = copyOf === null ? null : dances[copyOf].title;
  const reasons = findings.flatMap(({ kind }) => {
    // A copy lacks its own animation as a matter of course.
    if (kind === "missing-animation" && original) return [];
    return Object.hasOwn(words.reasons, kind) ? words.reasons[kind] : [];
  });
  const likeness = findings.find((finding) => "other_id" in finding)?.kind ?? "";
  if (original) reasons.unshift(words.copyOf(original.number || inFull(original), likeness));
  return (reasons.length ? reasons : findings.map(words.finding)).join(" ");
}

/**
 * @param {Pick<Atlas, "regions">} measured
 * @param {import("./worker/compare.js").Alignment} alignment
 */
export function differenceSentence({ regions }, { sameMotion, most, least, percents, third }) {
  if (sameMotion) return words.sameMotion;
  const moment = third === null ? "" : words.moments[third];
  return words.difference(regionName(regions[most]), percents[most], moment, regionName(regions[least]));
}
