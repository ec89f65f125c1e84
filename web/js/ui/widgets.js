// Small pieces that several parts of the interface use.
import { html, svg } from "../dom.js";
import { words } from "../language.js";
import { withinLength } from "../names.js";
import { REGION_COLORS } from "../palette.js";
import { PARTS } from "../span.js";
import { finderWords } from "../strings/finder.js";
import { regionName } from "../wording.js";

const LONGEST_NAME = 64; // characters on a nameplate

const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  close: "M6 6l12 12M18 6L6 18",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  enlarge: "M14 4h6v6M20 4l-7 7M10 20H4v-6M4 20l7-7",
};

/**
 * @param {HTMLElement} button
 * @param {keyof ICONS} icon
 * @param {string} name
 */
export function setIcon(button, icon, name) {
  button.title = button.ariaLabel = name;
  button.replaceChildren(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[icon] })));
}

/** @type {(icon: keyof ICONS, name: string, onclick: () => void) => HTMLButtonElement} */
export function iconButton(icon, name, onclick) {
  const button = html("button", { class: "icon", onclick });
  setIcon(button, icon, name);
  return button;
}

/** @type {(name: string, options: string[][], onchange: (value: string) => void) => HTMLSelectElement} */
export function menu(name, options, onchange) {
  const choices = options.map(([value, text]) => html("option", { value }, text));
  const select = html("select", { "aria-label": name, title: name }, ...choices);
  select.addEventListener("change", () => onchange(select.value));
  return select;
}

/** @type {(name: string, onchange: (part: (typeof PARTS)[number]) => void) => HTMLSelectElement} */
export const partMenu = (name, onchange) =>
  menu(
    name,
    PARTS.map((part) => [part, finderWords.parts[part]]),
    (part) => onchange(/** @type {(typeof PARTS)[number]} */ (part)),
  );

/** The number, fainter where a name follows it. @param {{number: string, name: string}} heading */
export const titled = ({ number, name }) => (number && name ? [html("b", {}, number), ` ${name}`] : [number || name]);

/** What goes before the name of a guest, or of a dance with a warning. @param {import("../data.js").Dance} dance */
export function markOf({ guest, verified }) {
  if (guest) return html("i", { class: "guest" }, words.guest);
  return !verified && html("i", { class: "badge", title: words.unverified }, "!");
}

/** A dance's number and name, with another of its names below. @param {import("../data.js").Dance} dance */
export function nameplate(dance) {
  const [name, other] = [dance.title.name, dance.title.others[0] ?? ""].map((text) => withinLength(text, LONGEST_NAME));
  const title = { ...dance.title, name };
  return html(
    "span",
    { class: "nameplate" },
    html("span", {}, markOf(dance), ...titled(title)),
    html("small", {}, other),
  );
}

/** @type {(title: string, help: string, ...content: import("../dom.js").Child[]) => HTMLElement} */
export const section = (title, help, ...content) =>
  html("section", {}, html("h3", {}, title), ...content, help && html("p", { class: "help" }, help));

/** @param {[string, import("../dom.js").Child][]} rows */
export const facts = (rows) =>
  html("dl", {}, ...rows.flatMap(([term, value]) => (value ? [html("dt", {}, term), html("dd", {}, value)] : [])));

/**
 * @param {string[]} regions
 * @param {number[]} shares in whole percent
 */
export function energyChart(regions, shares) {
  const rows = [...regions.keys()].sort((a, b) => shares[b] - shares[a]);
  return html(
    "div",
    { class: "energy" },
    ...rows.flatMap((row) => [
      html("span", {}, regionName(regions[row])),
      html("i", {
        style: `width:${(100 * shares[row]) / (shares[rows[0]] || 1)}%;background:${REGION_COLORS[regions[row]]}`,
      }),
      html("span", { class: "figure" }, `${shares[row]}%`),
    ]),
  );
}
