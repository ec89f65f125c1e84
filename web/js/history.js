// Keeps the state in the address, so that a link, a reload, another view and Back all restore it.
import { fromQuery, SWITCHES, toQuery } from "./address.js";

/** Choices are steps for Back. */
const STEPS = /** @type {const} */ ([
  "selected",
  "other",
  "withSpan",
  "find",
  "coloring",
  "only",
  "layout",
  "order",
  "fold",
  "lasso",
  "disputed",
]);
const SETTINGS = /** @type {const} */ (["names", "part", "by", "sort", ...SWITCHES]);
/** These change many times a second, and browsers limit how often the address may. */
const FLEETING = /** @type {const} */ (["camera", "moment", "span"]);
export const ADDRESSED = [...STEPS, ...SETTINGS, ...FLEETING];

/** @param {import("./main.js").App} app */
export function keepInAddress(app) {
  const { store } = app;
  let [timer, restoring] = [0, true];
  const write = (/** @type {"pushState" | "replaceState"} */ method) => {
    clearTimeout(timer);
    const query = String(toQuery(app, store.state, location.search));
    if (query !== location.search.slice(1)) history[method](null, "", query ? `?${query}` : location.pathname);
  };
  store.watch(STEPS, () => restoring || write("pushState"));
  store.watch(SETTINGS, () => restoring || write("replaceState"));
  store.watch(FLEETING, () => {
    clearTimeout(timer);
    timer = setTimeout(write, 200, "replaceState");
  });
  restoring = false;
  addEventListener("popstate", () => {
    restoring = true;
    store.set(fromQuery(app, new URLSearchParams(location.search)));
    restoring = false;
  });
}
