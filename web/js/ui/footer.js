// The bar below the stage: the legend, playback, labels, zoom, and the small print.
import { FITTED, ZOOM_STEP, zoomed } from "../camera.js";
import { html } from "../dom.js";
import { words } from "../language.js";
import { nameFields } from "../names.js";
import { VIEW } from "../url.js";
import { legend } from "./legend.js";
import { iconButton, menu, setIcon } from "./widgets.js";

/** @typedef {import("../state.js").State["names"]} Names */

/** @param {import("../main.js").App} app */
export function footer(app) {
  const { atlas, store } = app;
  const zoomBy = (/** @type {number} */ factor) => () => store.set({ camera: zoomed(store.state.camera, factor) });
  const play = iconButton("play", words.play, () => store.set({ playing: !store.state.playing }));
  const fields = nameFields(atlas.dances);
  const choices = fields.map((field) => [field, fields.length > 1 ? words.names[field] : words.labels]);
  const labels = menu(words.labels, [...choices, ["none", words.names.none]], (names) =>
    store.set({ names: /** @type {Names} */ (names) }),
  );
  const [zoom, smallPrint] = [html("output"), html("small")];

  store.watch(["playing"], ({ playing }) =>
    setIcon(play, playing ? "pause" : "play", playing ? words.pause : words.play),
  );
  store.watch(["names"], ({ names }) => (labels.value = names));
  store.watch(["camera"], ({ camera }) => (zoom.value = `${Math.round(camera.zoom * 100)}%`));
  store.watch(["coloring"], ({ coloring }) => {
    const { credit, excluded } = atlas.collection;
    const groups = coloring === "branch" && words.notClades;
    smallPrint.textContent = [
      words.caveats[VIEW],
      groups,
      credit,
      excluded.length && words.excluded(excluded.join(", ")),
    ]
      .filter(Boolean)
      .join(" ");
  });
  const controls = html(
    "div",
    { class: "row controls" },
    play,
    labels,
    iconButton("minus", words.zoomOut, zoomBy(1 / ZOOM_STEP)),
    zoom,
    iconButton("plus", words.zoomIn, zoomBy(ZOOM_STEP)),
    iconButton("fit", words.refit, () => store.set({ camera: FITTED })),
  );
  return html("footer", {}, legend(app), controls, smallPrint);
}
