// The bar above the stage: the collection, the views, search, export and language.
import { toQuery } from "../address.js";
import { html } from "../dom.js";
import { ADDRESSED } from "../history.js";
import { language, words } from "../language.js";
import { searchBox } from "./search.js";
import { iconButton } from "./widgets.js";

/** @type {Record<import("../main.js").ViewName, string>} */
const PAGES = {
  map: "avatar-map.html",
  circle: "circular-tree.html",
  crown: "evolution-tree-3d.html",
  phrases: "phrases.html",
};

/**
 * @param {import("../main.js").App} app
 * @param {{onExport: () => void, onFound: () => void, tableButton: HTMLElement}} parts
 */
export function header(app, { onExport, onFound, tableButton }) {
  const { atlas, store } = app;
  const views = /** @type {(keyof PAGES)[]} */ (Object.keys(PAGES));
  const tabs = views.map((view) =>
    html("a", { "aria-current": view === app.viewName ? "page" : undefined }, words.views[view]),
  );
  const otherLanguage = language === "th" ? "en" : "th";
  const translate = html("a", { class: "button", lang: otherLanguage }, words.otherLanguage);
  store.watch(ADDRESSED, (state) => {
    const query = toQuery(app, state, location.search);
    tabs.forEach((tab, place) => (tab.href = `${PAGES[views[place]]}?${query}`.replace(/\?$/, "")));
    query.set("lang", otherLanguage);
    translate.href = `?${query}`;
  });
  return html(
    "header",
    {},
    html(
      "div",
      { class: "title" },
      html("h1", {}, atlas.collection.title),
      atlas.collection.synthetic
        ? html("span", { class: "notice" }, words.synthetic)
        : html("span", { class: "faint count" }, words.movements(atlas.clipCount)),
    ),
    html("nav", {}, ...tabs),
    searchBox(app, onFound),
    html("div", { class: "row tools" }, tableButton, iconButton("save", words.export, onExport), translate),
  );
}
