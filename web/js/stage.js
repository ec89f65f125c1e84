// The picture: a view's shapes at the back, the dancers over them, and their labels on top.
import { panned, zoomed } from "./camera.js";
import { html, svg } from "./dom.js";
import { listenForGestures } from "./gestures.js";
import { layOutLabels } from "./label-layout.js";
import { REGION_COLORS } from "./palette.js";

export class Stage {
  #backdrop = svg("svg", { "aria-hidden": true });
  #labels = html("div", { class: "labels" });
  #targets = html("div");
  #size = { width: 0, height: 0 };
  #stale = true;
  #request = 0;
  #elapsed = 0;
  /** @type {number | null} */ #lastTick = null;

  /**
   * @param {import("./data.js").Atlas} atlas
   * @param {import("./state.js").Store} store
   * @param {import("./views/view.js").View} view
   * @param {import("./render/crowd.js").Crowd} crowd
   */
  constructor(atlas, store, view, crowd) {
    this.atlas = atlas;
    this.store = store;
    this.view = view;
    this.crowd = crowd;
    this.element = html(
      "main",
      { class: "stage" },
      this.#backdrop,
      crowd.renderer.domElement,
      this.#labels,
      this.#targets,
    );
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: Math.round(contentRect.width), height: Math.round(contentRect.height) };
      this.#invalidate();
    }).observe(this.element);
    store.watch(["camera", "labels", "playing"], () => this.#invalidate());
    listenForGestures(this.element, {
      drag: (right, down) => {
        store.set({ camera: panned(store.state.camera, right / this.#size.width, down / this.#size.height) });
      },
      zoom: (factor, { x, y }) => {
        const pivot = { x: x / this.#size.width - 0.5, y: y / this.#size.height - 0.5 };
        store.set({ camera: zoomed(store.state.camera, factor, pivot) });
      },
    });
  }

  #invalidate() {
    this.#stale = true;
    if (!this.#request) this.#request = requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {number} now */
  #tick(now) {
    const { playing } = this.store.state;
    this.#elapsed += ((now - (this.#lastTick ?? now)) / 1000) * this.atlas.framing.playbackSpeed;
    this.#lastTick = playing ? now : null;
    this.#request = playing ? requestAnimationFrame((later) => this.#tick(later)) : 0;
    if (!this.#size.width) return;
    if (this.#stale) this.#arrange();
    this.crowd.draw(this.#elapsed, !playing);
    document.documentElement.dataset.ready ??= "true";
  }

  #arrange() {
    const { dances } = this.atlas;
    const { state } = this.store;
    const { places, shapes } = this.view.layout({ size: this.#size, state });
    this.#stale = false;
    this.crowd.arrange(
      places.map((place) => ({ ...place, color: REGION_COLORS[dances[place.index].dominantRegion], light: 1 })),
      this.#size,
    );
    this.#backdrop.replaceChildren(
      ...shapes.map(({ d, stroke, fill = "none", width, opacity }) =>
        svg("path", { d, stroke, fill, "stroke-width": width, opacity }),
      ),
    );
    this.#targets.replaceChildren(
      ...places.map(({ index, x, y, size }) =>
        html("span", { class: "dancer", "data-id": dances[index].id, style: `--x:${x};--y:${y};--size:${size}` }),
      ),
    );
    const labelled = places
      .filter(({ index }) => state.labels || !dances[index].verified)
      .sort((a, b) => Number(dances[a.index].verified) - Number(dances[b.index].verified));
    this.#labels.replaceChildren(
      ...layOutLabels(labelled, dances, this.#size).map(({ index, number, name, x, y, width }) => {
        const { id, verified, issues } = dances[index];
        return html(
          "span",
          { class: "label", "data-id": id, style: `left:${x}px;top:${y}px;width:${width}px` },
          !verified && html("i", { class: "badge", title: issues.join("\n") }, "!"),
          html("b", {}, number),
          name && ` ${name}`,
        );
      }),
    );
  }
}
