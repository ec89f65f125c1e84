// Draws a layout: the links at the back, then the ribbons with their figures, then the names.
import { svg } from "../dom.js";
import { drawClip } from "./draw-clip.js";
import { drawLink, haloFill } from "./draw-link.js";
import { KINDS } from "./score.js";

const FEW_LINKS = { handover: 12, shared: 20, repeat: 10 }; // where there are more of a kind, each is drawn lighter
const ROOMY = 900; // pixels; on a narrower sheet, links crowd sooner

/** @typedef {import("./score.js").Link} Link */
/** @typedef {import("./layout.js").Layout} Layout */

/**
 * @typedef {object} Mark a clip or a link, as it is drawn
 * @property {number[]} dances
 * @property {Link} [link]
 * @property {HTMLElement | SVGElement} control what takes the focus
 * @property {Element[]} elements all that is drawn of it
 */

/**
 * @param {import("../main.js").App} app
 * @param {import("./score.js").Score} score
 * @param {Link[]} links
 * @param {Layout} layout
 * @returns {{elements: Element[], marks: Mark[]}} the marks in reading order: each clip, then the links that leave it
 */
export function drawSheet(app, score, links, layout) {
  const clips = [...layout.ribbons.values()].map((ribbon) => drawClip(app, score, ribbon, layout, links));
  const drawn = KINDS.flatMap((kind) => {
    const alike = links.filter((link) => link.kind === kind);
    const weight = Math.min(Math.sqrt((FEW_LINKS[kind] * Math.min(layout.width / ROOMY, 1)) / alike.length), 1);
    return alike.map((link) => drawLink(app.atlas, score, link, layout, weight));
  });
  // The smallest are on top, so that each can be pointed at.
  const stacked = drawn.toSorted((a, b) => b.size - a.size);
  const picture = svg(
    "svg",
    { width: layout.width, height: layout.height },
    haloFill(),
    ...stacked.map(({ back }) => back),
    ...clips.map(({ body }) => body),
    ...stacked.map(({ control }) => control),
  );
  const waiting = new Set(drawn);
  const marks = clips.flatMap((clip) => [
    clip,
    ...[...waiting].filter((mark) => mark.dances.includes(clip.dances[0]) && waiting.delete(mark)),
  ]);
  const figures = [...clips.map(({ painted }) => painted), ...drawn.flatMap(({ figures }) => figures)];
  return { elements: [picture, ...figures, ...clips.map(({ control }) => control)], marks };
}
