// The bar above the stage: the collection, the views, search, export and language.
import { html } from "../dom.js";
import { language, words } from "../language.js";
import { PAGES, toQuery, VIEW } from "../url.js";
import { searchBox } from "./search.js";
import { iconButton } from "./widgets.js";

/**
 * @param {import("../main.js").App} app
 * @param {() => void} onExport
 */
export function header(app, onExport) {
  const { atlas, store } = app;
  const views = /** @type {(keyof PAGES)[]} */ (Object.keys(PAGES));
  const tabs = views.map((view) =>
    html("a", { "aria-current": view === VIEW ? "page" : undefined }, words.views[view]),
  );
  const otherLanguage = language === "th" ? "en" : "th";
  const translate = html("a", { class: "button", lang: otherLanguage }, words.otherLanguage);
  store.watch(["selected", "other", "overlaid", "coloring", "only", "layout", "names", "camera", "fold"], (state) => {
    const query = toQuery(app, state);
    tabs.forEach((tab, place) => (tab.href = PAGES[views[place]] + (query.size ? `?${query}` : "")));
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
        : html("span", { class: "faint count" }, words.movements(atlas.dances.length)),
    ),
    html("nav", {}, ...tabs),
    searchBox(app),
    html("div", { class: "row tools" }, iconButton("save", words.export, onExport), translate),
  );
}
