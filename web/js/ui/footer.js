// The bar below the stage: the legend, playback, labels, zoom, help and the credit.
import { ZOOM_STEP } from "../camera.js";
import { html } from "../dom.js";
import { words } from "../language.js";
import { help, smallPrint } from "./help.js";
import { legend } from "./legend.js";
import { iconButton, menu, setIcon } from "./widgets.js";

/**
 * @param {import("../main.js").App} app
 * @param {import("../views/view.js").AnyStage} stage
 */
export function footer(app, stage) {
  const { atlas, store, view } = app;
  const play = iconButton("play", words.play, () => store.set({ playing: !store.state.playing }));
  const choices = atlas.nameKinds.map((kind) => [kind, atlas.nameKinds.length > 1 ? words.names[kind] : words.labels]);
  const labels = menu(words.labels, [...choices, ["none", words.names.none]], (names) =>
    store.set({ names: /** @type {import("../state.js").State["names"]} */ (names) }),
  );
  const layout = menu(words.layout, Object.entries(words.layouts), (layout) =>
    store.set({ layout: /** @type {import("../data.js").MapLayout} */ (layout) }),
  );
  const zoom = html("output");

  store.watch(["playing"], ({ playing }) =>
    setIcon(play, playing ? "pause" : "play", playing ? words.pause : words.play),
  );
  store.watch(["names"], ({ names }) => (labels.value = names));
  store.watch(["layout"], (state) => (layout.value = state.layout));
  store.watch(["camera"], ({ camera }) => (zoom.value = `${Math.round(camera.zoom * 100)}%`));
  const controls = html(
    "div",
    { class: "row controls" },
    play,
    view.createMenu?.(app) ?? (!view.isTree && layout),
    labels,
    iconButton("minus", words.zoomOut, () => stage.zoomBy(1 / ZOOM_STEP)),
    zoom,
    iconButton("plus", words.zoomIn, () => stage.zoomBy(ZOOM_STEP)),
    iconButton("fit", words.refit, () => stage.refit()),
  );
  const notes = html("div", { class: "row notes" }, ...help(app), html("small", {}, smallPrint(atlas)));
  return html("footer", {}, legend(app), controls, notes);
}
