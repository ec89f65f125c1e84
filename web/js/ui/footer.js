// The bar below the stage: the legend, playback, labels, zoom, and the small print.
import { FITTED, ZOOM_STEP, zoomed } from "../camera.js";
import { isLarge } from "../data.js";
import { html } from "../dom.js";
import { words } from "../language.js";
import { nameFields } from "../names.js";
import { VIEW } from "../url.js";
import { legend } from "./legend.js";
import { iconButton, menu, setIcon } from "./widgets.js";

/** @typedef {import("../state.js").State["names"]} Names */

/**
 * How to read this view, what it does not mean, and whose movements these are.
 * @param {import("../data.js").Atlas} atlas
 * @param {import("../state.js").State} state
 */
export function smallPrint(atlas, { coloring, layout }) {
  const {
    collection: { credit, excluded },
    dances,
    nodes,
    fidelity,
  } = atlas;
  const { nearest_kept, neighbor_recall } = fidelity[layout];
  const sentences = [
    words.caveats[VIEW],
    isLarge(atlas) && (VIEW === "map" ? words.dotsKey : words.foldKey),
    VIEW === "map" && words.fidelity(nearest_kept, dances.length, Math.round(100 * neighbor_recall)),
    VIEW !== "map" && nodes.some(({ support }) => support !== null) && words.supportKey,
    coloring === "branch" && words.notClades,
    credit,
    excluded && words.excluded(excluded),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {import("../main.js").App} app */
export function footer(app) {
  const { atlas, store } = app;
  const zoomBy = (/** @type {number} */ factor) => () =>
    store.set({ camera: zoomed(store.state.camera, factor, undefined, app.view.deepest) });
  const play = iconButton("play", words.play, () => store.set({ playing: !store.state.playing }));
  const fields = nameFields(atlas.dances);
  const choices = fields.map((field) => [field, fields.length > 1 ? words.names[field] : words.labels]);
  const labels = menu(words.labels, [...choices, ["none", words.names.none]], (names) =>
    store.set({ names: /** @type {Names} */ (names) }),
  );
  const [zoom, notes] = [html("output"), html("small")];

  store.watch(["playing"], ({ playing }) =>
    setIcon(play, playing ? "pause" : "play", playing ? words.pause : words.play),
  );
  store.watch(["names"], ({ names }) => (labels.value = names));
  store.watch(["camera"], ({ camera }) => (zoom.value = `${Math.round(camera.zoom * 100)}%`));
  const layout = menu(words.layout, Object.entries(words.layouts), (layout) =>
    store.set({ layout: /** @type {import("../data.js").MapLayout} */ (layout) }),
  );
  store.watch(["coloring", "layout"], (state) => {
    layout.value = state.layout;
    notes.textContent = smallPrint(atlas, state);
  });
  const controls = html(
    "div",
    { class: "row controls" },
    play,
    VIEW === "map" && layout,
    labels,
    iconButton("minus", words.zoomOut, zoomBy(1 / ZOOM_STEP)),
    zoom,
    iconButton("plus", words.zoomIn, zoomBy(ZOOM_STEP)),
    iconButton("fit", words.refit, () => store.set({ camera: FITTED })),
  );
  return html("footer", {}, legend(app), controls, notes);
}
