// What surrounds the stage: the heading, the legend, the controls and the small print.
import { zoomed } from "../camera.js";
import { html } from "../dom.js";
import { REGION_COLORS } from "../palette.js";
import { FITTED } from "../state.js";

/** @param {import("../data.js").Atlas} atlas */
export function header({ collection, dances }) {
  return html(
    "header",
    {},
    html("h1", {}, collection.title),
    html("span", { class: "faint" }, `${dances.length} movements`),
    collection.synthetic && html("span", { class: "notice" }, "Synthetic demo, not recorded dance"),
  );
}

/**
 * @param {import("../data.js").Atlas} atlas
 * @param {import("../state.js").Store} store
 */
export function footer({ collection, regions }, store) {
  const button = (/** @type {string} */ text, /** @type {() => void} */ onclick, name = text) =>
    html("button", { onclick, title: name, "aria-label": name === text ? undefined : name }, text);
  const zoomBy = (/** @type {number} */ factor) => () => store.set({ camera: zoomed(store.state.camera, factor) });
  const play = button("", () => store.set({ playing: !store.state.playing }));
  const labels = button("Labels", () => store.set({ labels: !store.state.labels }));
  const zoom = html("output");
  store.watch(["playing", "labels", "camera"], (state) => {
    play.textContent = state.playing ? "Pause" : "Play";
    labels.ariaPressed = String(state.labels);
    zoom.value = `${Math.round(state.camera.zoom * 100)}%`;
  });
  const swatches = regions.map((region) =>
    html("span", { class: "chip", style: `--color:${REGION_COLORS[region]}` }, region.replace("-", " ")),
  );
  return html(
    "footer",
    {},
    html("div", { class: "row" }, html("span", { class: "faint" }, "Moves most:"), ...swatches),
    html(
      "div",
      { class: "row" },
      play,
      labels,
      button("−", zoomBy(0.8), "Zoom out"),
      zoom,
      button("+", zoomBy(1.25), "Zoom in"),
      button("Refit", () => store.set({ camera: FITTED })),
    ),
    html("small", {}, `Nearby dancers tend to move alike. The axes mean nothing. ${collection.credit}`),
  );
}
