// Each region's part in the cost over the leader's time, as a band of its own.
import { clamp } from "../camera.js";
import { html, svg } from "../dom.js";
import { REGION_COLORS } from "../palette.js";
import { regionName } from "../wording.js";

/**
 * @param {string[]} regions
 * @param {import("../worker/warping.js").Difference} alignment
 * @param {string} axis its name
 * @param {(position: number) => void} onSeek
 */
export function differenceChart(regions, { costs, percents, most }, axis, onSeek) {
  const highest = Math.max(...costs.flat()) || 1;
  const rows = [...regions.keys()].sort((a, b) => percents[b] - percents[a] || Number(b === most) - Number(a === most));
  const steps = costs.length > 1 ? costs : [...costs, ...costs]; // a pose has one
  const cursor = html("i", { class: costs.length > 1 ? "cursor" : undefined });
  const bands = rows.map((region) => {
    const outline = steps.map((step, at) => `L${at / (steps.length - 1)} ${1 - step[region] / highest}`).join("");
    const path = svg("path", { d: `M0 1${outline}L1 1Z`, fill: REGION_COLORS[regions[region]] });
    return svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true }, path);
  });
  const plot = html("div", { class: "plot" }, ...bands, cursor);
  const seek = (/** @type {PointerEvent} */ { buttons, clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    if (buttons) onSeek(clamp((clientX - left) / width, 0, 1));
  };
  for (const event of /** @type {const} */ (["pointerdown", "pointermove"])) plot.addEventListener(event, seek);

  const column = (/** @type {(region: number) => string} */ text, className = "") =>
    html("div", { class: className }, ...rows.map((region) => html("div", {}, text(region))));
  return {
    element: html(
      "div",
      { class: "differences" },
      column((region) => regionName(regions[region])),
      plot,
      column((region) => `${percents[region]}%`, "figure"),
      html("small", {}, axis),
    ),
    /** @param {number} position */
    mark: (position) => (cursor.style.left = `${100 * position}%`),
  };
}
