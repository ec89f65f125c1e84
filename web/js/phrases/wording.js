// Links in a visitor's terms.
import { spanName } from "../span.js";
import { strings } from "./strings.js";

/** @typedef {import("../data.js").Atlas} Atlas */

/** @type {(atlas: Atlas, dance: number) => string} */
const shortName = ({ dances }, dance) => dances[dance].title.number || dances[dance].title.name;

/** @param {{start: number, end: number}} span */
export const spanTimes = ({ start, end }) => spanName([start, end]);

/** @type {(atlas: Atlas, link: import("./score.js").Link) => string} */
export function linkSentence(atlas, { kind, spans: [one, other], mirrored }) {
  const sentence = strings.links[kind](shortName(atlas, one.dance), shortName(atlas, other.dance));
  return mirrored ? `${sentence} (${strings.mirrored})` : sentence;
}

/** With its times, which tell it from others between the same clips. @type {typeof linkSentence} */
export const linkName = (atlas, link) => `${linkSentence(atlas, link)}: ${link.spans.map(spanTimes).join(", ")}`;
