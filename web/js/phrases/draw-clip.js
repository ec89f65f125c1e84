// Draws a clip: its ribbon, its figures and its name.
import { html, svg } from "../dom.js";
import { inFull } from "../names.js";
import { classColor } from "../palette.js";
import { titled } from "../ui/widgets.js";
import { FIGURE_COLORS, paintFigures } from "./figure.js";
import { figuresOn, THICKNESS } from "./layout.js";
import { isCopy } from "./score.js";
import { spanTimes } from "./wording.js";

/** @typedef {import("./score.js").Link} Link */
/** @typedef {import("./layout.js").Layout} Layout */

/**
 * @param {import("../main.js").App} app
 * @param {import("./score.js").Score} score
 * @param {import("./layout.js").Ribbon} ribbon
 * @param {Layout} layout
 * @param {Link[]} links
 */
export function drawClip({ atlas, store }, score, ribbon, { figure, slot }, links) {
  const { dance, x, y, width, room, joined } = ribbon;
  const { names, coloring } = store.state;
  const color = classColor(atlas.colorings[coloring], atlas.colorings[coloring].classOf[dance]);
  const shared = links.flatMap((link) => (link.kind === "shared" && !isCopy(atlas, link) ? link.spans : []));
  const figures = figuresOn(ribbon, score.posesOf(dance), slot).map(({ x, pose }) => {
    const isShared = shared.some((span) => span.dance === dance && span.start <= pose.time && pose.time <= span.end);
    return { pose, x, color: isShared ? FIGURE_COLORS.shared : FIGURE_COLORS.plain };
  });
  const body = svg(
    "g",
    { class: "clip", color, "aria-hidden": true },
    svg("rect", { class: "ground", x, y: y - figure, width, height: figure }),
    score.segments.has(dance) && svg("rect", { class: "ribbon", x, y: y - 7, width: 2, height: 14 }),
    svg("rect", { class: "ribbon", x, y: y - THICKNESS / 2, width, height: THICKNESS, rx: THICKNESS / 2 }),
  );

  const { id, shortId, title, titles, verified, duration } = atlas.dances[dance];
  const segment = score.segments.get(dance);
  const start = segment?.take.starts[segment.place] ?? 0;
  const { number, name } = names === "none" ? title : titles[names];
  const text = segment
    ? [
        html("span", {}, ...titled({ number, name: withoutId(name, shortId) })),
        html(
          "small",
          {},
          !joined && html("b", {}, `${segment.take.name} `),
          spanTimes({ start, end: start + duration }),
        ),
      ]
    : [html("span", { class: "whole" }, ...titled({ number, name }))];
  if (!verified) text[0].prepend(html("i", { class: "badge" }, "!"));
  const control = html(
    "button",
    {
      class: "caption",
      tabindex: -1,
      title: inFull(title),
      "aria-label": inFull(title),
      "data-id": id,
      style: `left:${x}px;top:${y + THICKNESS + 4}px;width:${room}px`,
    },
    ...(names === "none" ? [] : text),
  );
  const painted = paintFigures(figures, y - THICKNESS, figure);
  return { dances: [dance], body, painted, control, elements: [body, painted, control] };
}

/** A segment's name without its id, whose take and times are written anyway. @type {(name: string, shortId: string) => string} */
const withoutId = (name, shortId) => (name.endsWith(shortId) ? name.slice(0, -shortId.length) : name);
