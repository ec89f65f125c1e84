// The choice of colouring, and its legend, which is also the filter and the branch navigator.
import { html } from "../dom.js";
import { GUEST } from "../guests.js";
import { words } from "../language.js";
import { classColor } from "../palette.js";
import { className, coloringName } from "../wording.js";
import { iconButton, menu } from "./widgets.js";

/**
 * The classes that hold any dance.
 * @param {import("../data.js").Atlas} atlas
 * @param {string} key
 */
export function legendOf(atlas, key) {
  const coloring = atlas.colorings[key];
  const counts = new Map();
  for (const index of coloring.classOf) counts.set(index, (counts.get(index) ?? 0) + 1);
  const entries = [GUEST, ...coloring.classes.keys(), -1].map((index) => ({
    index,
    name: className(atlas, key, index),
    color: classColor(coloring, index),
    count: counts.get(index) ?? 0,
  }));
  return { title: coloringName(key), entries: entries.filter(({ count }) => count) };
}

/** @param {import("../main.js").App} app */
export function legend({ atlas, store }) {
  const options = Object.keys(atlas.colorings).map((key) => [key, coloringName(key)]);
  const colorBy = menu(words.colorBy, options, (coloring) => store.set({ coloring, only: [] }));
  const chips = html("div", { class: "chips" });
  const all = html("button", { onclick: () => store.set({ only: [] }) }, words.all);
  const more = html("button", { class: "more", "aria-expanded": false, hidden: "" });
  /** Say how many entries there is no room for. */
  const count = () => {
    const { left, right } = chips.getBoundingClientRect();
    const boxes = [...chips.children].map((chip) => chip.getBoundingClientRect());
    const cut = boxes.filter((box) => box.left < left - 1 || box.right > right + 1).length;
    more.hidden = !cut && more.ariaExpanded === "false";
    more.textContent = more.ariaExpanded === "true" ? words.fewer : `+${cut}`;
    more.title = words.wholeLegend;
  };
  more.addEventListener("click", () => {
    more.ariaExpanded = String(chips.classList.toggle("open"));
    count();
  });
  chips.addEventListener("scroll", count);
  new ResizeObserver(() => requestAnimationFrame(count)).observe(chips);
  /** @type {number[]} the class of each chip */
  let classes = [];

  /** @type {(index: number, alongside: boolean) => void} */
  const filter = (index, alongside) => {
    const { only } = store.state;
    const kept = alongside ? only.filter((each) => each !== index) : [];
    store.set({ only: only.includes(index) && (alongside || only.length === 1) ? kept : [...kept, index] });
  };
  const step = (/** @type {number} */ by) => () => {
    const { only } = store.state;
    const from = only.length ? classes.indexOf(only[0]) : -Math.max(by, 0);
    store.set({ only: [classes[(from + by + classes.length) % classes.length]] });
    chips.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };

  store.watch(["coloring"], ({ coloring }) => {
    const { entries } = legendOf(atlas, coloring);
    colorBy.value = coloring;
    classes = entries.map(({ index }) => index);
    chips.replaceChildren(
      ...entries.map(({ index, name, color, count }) => {
        const onclick = (/** @type {MouseEvent} */ event) => filter(index, event.shiftKey);
        return html(
          "button",
          { class: "chip", style: `--color:${color}`, onclick },
          name,
          html("small", {}, ` ${count}`),
        );
      }),
    );
    count();
  });
  store.watch(["coloring", "only"], ({ only }) => {
    classes.forEach((index, place) => (chips.children[place].ariaPressed = String(only.includes(index))));
    all.ariaPressed = String(!only.length);
  });
  const [previous, next] = [iconButton("left", words.previous, step(-1)), iconButton("right", words.next, step(1))];
  return html("div", { class: "row legend" }, colorBy, all, previous, chips, next, more);
}
