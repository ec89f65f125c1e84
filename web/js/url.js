// Keeps the state in the address, so that a link, a reload, another view and Back all restore it.
import { FITTED, limited } from "./camera.js";
import { nameFields } from "./names.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./data.js").Atlas} Atlas */

export const PAGES = { map: "avatar-map.html", circle: "circular-tree.html", crown: "evolution-tree-3d.html" };
/** This page's view. Each view keeps its own camera, under its name. */
export const VIEW = /** @type {keyof PAGES} */ (document.documentElement.dataset.view);

const CAMERA_FIELDS = /** @type {const} */ (["x", "y", "zoom", "yaw", "pitch"]);

/**
 * Whatever the address holds that this atlas does not have is ignored.
 * @param {Atlas} atlas
 */
export function readAddress({ dances, colorings }) {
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
  const [selected, other] = [dance("dance"), dance("with")];
  const names = /** @type {State["names"][]} */ ([...nameFields(dances), "none"]);
  return {
    selected,
    other: selected === null || other === selected ? null : other,
    picking: false,
    overlaid: query.has("overlaid"),
    coloring,
    only: query.getAll("only").flatMap((name) => (classes.includes(name) ? [classes.indexOf(name) - 1] : [])),
    names: names.find((field) => field === query.get("names")) ?? names[0],
    layout: /** @type {State["layout"]} */ (query.get("layout") === "faithful" ? "faithful" : "umap"),
    camera: limited(camera),
  };
}

/**
 * @param {Atlas} atlas
 * @param {State} state
 */
export function toQuery({ dances, colorings }, state) {
  const query = new URLSearchParams(location.search);
  const camera = CAMERA_FIELDS.map((field) => Number(state.camera[field].toFixed(3))).join("_");
  const values = {
    dance: state.selected === null ? [] : [dances[state.selected].id],
    with: state.other === null ? [] : [dances[state.other].id],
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

/**
 * @param {Atlas} atlas
 * @param {import("./state.js").Store} store
 */
export function keepInAddress(atlas, store) {
  let [timer, restoring] = [0, true];
  const write = (/** @type {"pushState" | "replaceState"} */ method) => {
    clearTimeout(timer);
    const query = String(toQuery(atlas, store.state));
    if (query !== location.search.slice(1)) history[method](null, "", query ? `?${query}` : location.pathname);
  };
  // Choices are steps for Back. The camera is not, and browsers limit how often the address may change.
  store.watch(["camera", "names", "overlaid"], () => {
    clearTimeout(timer);
    timer = setTimeout(write, 200, "replaceState");
  });
  store.watch(["selected", "other", "coloring", "only", "layout"], () => restoring || write("pushState"));
  restoring = false;
  addEventListener("popstate", () => {
    restoring = true;
    store.set(readAddress(atlas));
    restoring = false;
  });
}
