// Keeps the state in the address, so that a link, a reload, another view and Back all restore it.
import { FITTED, zoomed } from "./camera.js";
import { nameFields } from "./names.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {Pick<import("./main.js").App, "atlas" | "folds" | "view">} Page */

export const PAGES = { map: "avatar-map.html", circle: "circular-tree.html", crown: "evolution-tree-3d.html" };
/** This page's view. Each view keeps its own camera, under its name. */
export const VIEW = /** @type {keyof PAGES} */ (document.documentElement.dataset.view);

const CAMERA_FIELDS = /** @type {const} */ (["x", "y", "zoom", "yaw", "pitch"]);

/**
 * Whatever the address holds that this atlas does not have is ignored.
 * @param {Page} page
 */
export function readAddress({ atlas: { dances, colorings }, folds, view }) {
  const query = new URLSearchParams(location.search);
  const dance = (/** @type {string} */ key) => {
    const index = dances.findIndex(({ id }) => id === query.get(key));
    return index < 0 ? null : index;
  };
  const coloring = Object.keys(colorings).find((key) => key === query.get("color")) ?? "branch";
  const classes = ["", ...colorings[coloring].classes];
  const numbers = query.get(VIEW)?.split("_").map(Number) ?? [];
  const camera = { ...FITTED };
  CAMERA_FIELDS.forEach((field, place) => Number.isFinite(numbers[place]) && (camera[field] = numbers[place]));
  const selected = dance("dance");
  const other = selected === null || dance("with") === selected ? null : dance("with");
  const fold = folds.roots.findIndex((node) => String(node) === query.get("clade"));
  const names = /** @type {State["names"][]} */ ([...nameFields(dances), "none"]);
  return {
    selected,
    other,
    fold: fold < 0 ? folds.showing(selected, other) : fold,
    picking: false,
    overlaid: query.has("overlaid"),
    coloring,
    only: query.getAll("only").flatMap((name) => (classes.includes(name) ? [classes.indexOf(name) - 1] : [])),
    names: names.find((field) => field === query.get("names")) ?? names[0],
    layout: /** @type {State["layout"]} */ (query.get("layout") === "faithful" ? "faithful" : "umap"),
    camera: zoomed(camera, 1, undefined, view.deepest),
  };
}

/**
 * @param {Page} page
 * @param {State} state
 */
export function toQuery({ atlas: { dances, colorings }, folds }, state) {
  const query = new URLSearchParams(location.search);
  const camera = CAMERA_FIELDS.map((field) => Number(state.camera[field].toFixed(3))).join("_");
  const values = {
    dance: state.selected === null ? [] : [dances[state.selected].id],
    with: state.other === null ? [] : [dances[state.other].id],
    clade: state.fold === folds.showing(state.selected, state.other) ? [] : [String(folds.roots[state.fold])],
    overlaid: state.overlaid ? ["1"] : [],
    color: state.coloring === "branch" ? [] : [state.coloring],
    only: state.only.map((index) => colorings[state.coloring].classes[index] ?? ""),
    names: state.names === nameFields(dances)[0] ? [] : [state.names],
    layout: state.layout === "umap" ? [] : [state.layout],
    [VIEW]: CAMERA_FIELDS.every((field) => state.camera[field] === FITTED[field]) ? [] : [camera],
  };
  for (const [key, list] of Object.entries(values)) {
    query.delete(key);
    for (const value of list) query.append(key, value);
  }
  query.sort();
  return query;
}

/** @param {import("./main.js").App} app */
export function keepInAddress(app) {
  const { store } = app;
  let [timer, restoring] = [0, true];
  const write = (/** @type {"pushState" | "replaceState"} */ method) => {
    clearTimeout(timer);
    const query = String(toQuery(app, store.state));
    if (query !== location.search.slice(1)) history[method](null, "", query ? `?${query}` : location.pathname);
  };
  // Choices are steps for Back. The camera is not, and browsers limit how often the address may change.
  store.watch(["camera", "names", "overlaid"], () => {
    clearTimeout(timer);
    timer = setTimeout(write, 200, "replaceState");
  });
  store.watch(["selected", "other", "coloring", "only", "layout", "fold"], () => restoring || write("pushState"));
  restoring = false;
  addEventListener("popstate", () => {
    restoring = true;
    store.set(readAddress(app));
    restoring = false;
  });
}
