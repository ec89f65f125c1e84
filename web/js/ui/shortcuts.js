// The keys that work wherever the focus is, unless what has it needs them.
import { ZOOM_KEYS } from "../gestures.js";

/**
 * @param {import("../main.js").App} app
 * @param {import("../views/view.js").AnyStage} stage
 */
export function listenForShortcuts({ store }, stage) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isIn = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isIn("dialog, [type=search]"))
      return;
    const { picking, selected, other, playing } = store.state;
    if (key === "Escape") store.choose(picking || other !== null ? selected : null, false);
    else if (key === "/") document.getElementById("search")?.focus();
    else if (isIn("select")) return;
    else if (key === " " && !isIn("button, summary")) store.set({ playing: !playing });
    else if (key === "0") stage.refit();
    else if (key in ZOOM_KEYS) stage.zoomBy(ZOOM_KEYS[key]);
    else return;
    event.preventDefault();
  });
}
