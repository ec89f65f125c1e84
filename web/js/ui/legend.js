// The choice of colouring, and its legend, which is also the filter and the branch navigator.
import { html } from "../dom.js";
import { activeClasses } from "../emphasis.js";
import { words } from "../language.js";
import { classColor } from "../palette.js";
import { iconButton, menu, regionName } from "./widgets.js";

/** @param {string} key */
const coloringName = (key) =>
  words.colorings[/** @type {keyof typeof words.colorings} */ (key)] ??
  key.slice("column:".length).replaceAll("_", " ");

/**
 * The classes that hold any dance.
 * @param {import("../data.js").Atlas} atlas
 * @param {string} key
 */
export function legendOf({ colorings }, key) {
  const coloring = colorings[key];
  const names = key === "region" ? coloring.classes.map(regionName) : coloring.classes;
  const entries = [...names.keys(), -1].map((index) => ({
    index,
    name: names[index] ?? words.other,
    color: classColor(coloring, index),
    count: coloring.classOf.filter((each) => each === index).length,
  }));
  return { title: coloringName(key), entries: entries.filter(({ count }) => count) };
}

/** @param {import("../main.js").App} app */
export function legend({ atlas, store, view }) {
  const options = Object.keys(atlas.colorings).map((key) => [key, coloringName(key)]);
  const colorBy = menu(words.colorBy, options, (coloring) => store.set({ coloring, only: [] }));
  const chips = html("div", { class: "chips" });
  const active = () => activeClasses(atlas, store.state, Boolean(view.isTree));
  const all = html("button", {}, words.all);
  all.addEventListener("click", () =>
    store.set(view.isTree ? { only: [], selected: null, other: null } : { only: [] }),
  );
  /** @type {number[]} the class of each chip */
  let classes = [];

  /** @type {(index: number, alongside: boolean) => void} */
  const filter = (index, alongside) => {
    const { only } = store.state;
    const kept = alongside ? only.filter((each) => each !== index) : [];
    store.set({ only: only.includes(index) && (alongside || only.length === 1) ? kept : [...kept, index] });
  };
  const step = (/** @type {number} */ by) => () => {
    const from = active().length ? classes.indexOf(active()[0]) : -Math.max(by, 0);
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
  });
  store.watch(["coloring", "only", "selected", "other", "picking"], () => {
    classes.forEach((index, place) => (chips.children[place].ariaPressed = String(active().includes(index))));
    all.ariaPressed = String(!active().length);
  });
  const [previous, next] = [iconButton("left", words.previous, step(-1)), iconButton("right", words.next, step(1))];
  return html("div", { class: "row legend" }, colorBy, all, previous, chips, next);
}
