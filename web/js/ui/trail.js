// The way back up, from an opened clade to the whole tree.
import { html } from "../dom.js";
import { words } from "../language.js";

/** @param {import("../main.js").App} app */
export function trail({ folds, tree, store }) {
  const element = html("div", { class: "row trail", role: "group", "aria-label": words.trail });
  store.watch(["fold"], ({ fold: open }) => {
    const steps = folds.trail(open).map((fold) => {
      const count = tree.sizes[folds.roots[fold]];
      const attributes = { "aria-pressed": fold === open, onclick: () => store.open(fold) };
      return html("button", attributes, fold ? words.movements(count) : words.wholeTree);
    });
    const hadFocus = element.contains(document.activeElement);
    element.hidden = !open;
    element.replaceChildren(...steps);
    if (hadFocus) document.querySelector("main")?.focus();
  });
  return element;
}
