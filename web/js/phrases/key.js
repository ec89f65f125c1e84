// The line above the sheet: the kinds of link that it holds, and whom a large collection is shown around.
import { html, svg } from "../dom.js";
import { inFull } from "../names.js";
import { KINDS } from "./score.js";
import { strings } from "./strings.js";

const SIGNS = {
  handover: "M1 6h5q6 9 12 0h5",
  shared: "M2 1c0 8 12 6 12 12M6 1c0 7 12 5 12 12M10 1c0 6 12 4 12 12",
  repeat: "M2 13a7 11 0 0 1 14 0M5 13a7 12 0 0 1 14 0M8 13a7 11 0 0 1 14 0",
};

/** @type {(atlas: import("../data.js").Atlas, cast: import("./cast.js").Cast) => HTMLElement[]} */
export function keyOf({ dances }, { links, leftOut, center }) {
  const entries = KINDS.flatMap((kind) => {
    const count = links.filter((link) => link.kind === kind).length;
    const path = svg("path", { class: kind === "handover" ? "knot" : "skein", d: SIGNS[kind] });
    const sign = svg("svg", { width: 24, height: 14, "aria-hidden": true }, path);
    return count ? [html("span", { class: kind }, sign, strings.kinds[kind], html("small", {}, String(count)))] : [];
  });
  if (leftOut) entries.push(html("span", { class: "faint" }, strings.leftOut(leftOut)));
  if (!center) return entries.length ? entries : [html("p", {}, strings.noLinks)];
  const about = strings.around(inFull(dances[center.dance].title), center.partners, center.shown);
  return [html("p", {}, `${about} `, html("span", { class: "faint" }, strings.chooseAnother)), ...entries];
}
