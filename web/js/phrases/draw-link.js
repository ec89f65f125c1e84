// Draws a link: the strands of a phrase, or the tie or thread of a hand-over.
import { svg } from "../dom.js";
import { footOf, skein, thread, ties } from "./curves.js";
import { FIGURE_COLORS, paintFigures } from "./figure.js";
import { THICKNESS } from "./layout.js";
import { dancesOf, isCopy } from "./score.js";
import { linkName } from "./wording.js";

/** @typedef {import("./score.js").Link} Link */
/** @typedef {import("./layout.js").Layout} Layout */

/**
 * @typedef {object} Drawing of a link
 * @property {Element[]} behind the ribbons
 * @property {Element[]} before
 * @property {Element[]} [figures]
 * @property {string} reach the path along which it can be pointed at
 * @property {number} [breadth] of that, if not the usual
 * @property {number} size
 */

/** The glow behind the figure of a hand-over, which a sheet defines once. */
export function haloFill() {
  const stops = [1, 0.55, 0].map((opacity, place) =>
    svg("stop", { offset: place / 2, "stop-color": "currentColor", "stop-opacity": opacity }),
  );
  return svg("radialGradient", { id: "halo", class: "handover" }, ...stops);
}

/**
 * @param {import("../data.js").Atlas} atlas
 * @param {import("./score.js").Score} score
 * @param {Link} link
 * @param {Layout} layout
 * @param {number} weight from 0 to 1
 */
export function drawLink(atlas, score, link, layout, weight) {
  /** @type {Drawing} */
  const {
    behind,
    before,
    figures = [],
    reach,
    breadth,
    size,
  } = link.kind === "handover" ? drawHandover(score, link, layout) : drawPhrase(link, layout, weight);
  const kind = `tie ${link.kind}${link.mirrored ? " mirrored" : ""}${isCopy(atlas, link) ? " copy" : ""}`;
  const ids = dancesOf(link).map((dance) => atlas.dances[dance].id);
  const back = svg("g", { class: kind, style: `--weight:${weight}`, "aria-hidden": true }, ...behind);
  const control = svg(
    "g",
    { class: kind, role: "button", tabindex: -1, "aria-label": linkName(atlas, link), "data-ids": ids.join(" ") },
    ...before,
    svg("path", { class: "reach", d: reach, style: breadth && `stroke-width:${breadth}px` }),
  );
  return { dances: dancesOf(link), link, back, figures, control, size, elements: [back, ...figures, control] };
}

/** @param {Link} link @param {Layout} layout @param {number} weight */
function drawPhrase({ spans }, layout, weight) {
  const feet = spans.map((span) => footOf(layout, span));
  const d = skein(feet, layout.figure, weight);
  return {
    behind: [svg("path", { class: "skein", d })],
    // Each foot is on the side of its ribbon that the strands leave from.
    before: feet.map(({ left, right, y }, side) =>
      svg("path", { class: "foot", d: `M${left} ${y + (feet[1 - side].y > y ? THICKNESS : -THICKNESS)}H${right}` }),
    ),
    reach: d,
    size:
      Math.abs(feet[0].y - feet[1].y) + Math.max(feet[0].right, feet[1].right) - Math.min(feet[0].left, feet[1].left),
  };
}

/** @param {import("./score.js").Score} score @param {Link} link @param {Layout} layout */
function drawHandover(score, link, layout) {
  const [knots, { figure }] = [ties(layout, link), layout];
  if (!knots.length) {
    const { d, ends } = thread(layout, link);
    const beads = ends.map(({ left, y }) => svg("circle", { class: "bead", cx: left, cy: y, r: THICKNESS }));
    return { behind: [svg("path", { class: "thread", d })], before: beads, reach: d, size: Infinity };
  }
  const before = knots.map(({ left, right, y }) =>
    svg("path", { class: "knot", d: `M${left} ${y}Q${(left + right) / 2} ${y + 0.16 * figure} ${right} ${y}` }),
  );
  const figures = knots.map(({ left, right, y, span }) => {
    const [pose] = score.posesOf(span.dance).filter(({ time }) => time === span.start);
    return paintFigures([{ pose, x: (left + right) / 2, color: FIGURE_COLORS.handover }], y - THICKNESS, figure);
  });
  const behind = knots.map(({ left, right, y }) =>
    svg("circle", {
      class: "halo",
      fill: "url(#halo)",
      cx: (left + right) / 2,
      cy: y - 0.55 * figure,
      r: 0.68 * figure,
    }),
  );
  const reach = knots.map(({ left, right, y }) => `M${(left + right) / 2} ${y}v${-figure}`).join("");
  return { behind, before, figures, reach, breadth: knots[0].right - knots[0].left, size: 0 };
}
