// "How to read this": what the view shows, what it does not mean, and its signs.
import { isLarge } from "../data.js";
import { html } from "../dom.js";
import { words } from "../language.js";
import { iconButton } from "./widgets.js";

/** Whose movements these are, and how many were left out. @param {import("../data.js").Atlas} atlas */
export const smallPrint = ({ collection: { credit, excluded } }) =>
  [credit, excluded && words.excluded(excluded)].filter(Boolean).join(" ");

/**
 * The first entry is the one that a picture of the view must carry.
 * @param {import("../main.js").App} app
 * @returns {{text: string, sign?: string}[]}
 */
export function howToRead({ atlas, store, view, viewName }) {
  if (view.howToRead) return view.howToRead;
  const { coloring, layout } = store.state;
  const { nearest_kept, neighbor_recall } = atlas.fidelity[layout];
  const fidelity = words.fidelity(nearest_kept, atlas.clipCount, Math.round(100 * neighbor_recall));
  const hasKnots = view.isTree && atlas.nodes.some(({ support }) => support !== null);
  const [large, stretched] = [isLarge(atlas), viewName === "circle" && atlas.opening.spreadMerges];
  const caveat = [
    words.caveats[/** @type {keyof typeof words.caveats} */ (viewName)],
    !view.isTree && fidelity,
    stretched && words.stretchedKey,
  ];
  const entries = [
    { text: caveat.filter(Boolean).join(" ") },
    large && { text: view.isTree ? words.foldKey : words.dotsKey },
    coloring === "branch" && { text: words.notClades },
    coloring === "clade" && { text: words.cladesKey },
    !view.isTree && { text: words.pinKey, sign: "pin" },
    hasKnots && { text: words.sureKey, sign: "knot" },
    hasKnots && { text: words.unsureKey, sign: "knot hollow" },
    atlas.dances.length > atlas.clipCount && { text: words.guestKey },
    { text: words.markKey, sign: "badge" },
  ];
  return entries.flatMap((entry) => entry || []);
}

/** The button, and the dialog that it opens. @param {import("../main.js").App} app */
export function help(app) {
  const dialog = html("dialog", { "aria-labelledby": "help-title" });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  function open() {
    const entries = howToRead(app).map(({ text, sign }) =>
      html("p", {}, sign && html("i", { class: sign, "aria-hidden": true }, sign === "badge" && "!"), text),
    );
    const close = iconButton("close", words.close, () => dialog.close());
    const heading = html("div", { class: "row" }, html("h2", { id: "help-title" }, words.howToRead), close);
    dialog.replaceChildren(html("div", {}, heading, ...entries, html("p", { class: "help" }, smallPrint(app.atlas))));
    dialog.showModal();
  }
  return [html("button", { class: "how", onclick: open }, words.howToRead), dialog];
}
