// The picture on the screen: a view's shapes at the back, the dancers over them, and text on top.
import { FITTED, panned, turned, zoomed } from "../camera.js";
import { html } from "../dom.js";
import { FrameLoop } from "../frames.js";
import { listenForGestures } from "../gestures.js";
import { words } from "../language.js";
import { Crowd } from "../render/crowd.js";
import { Overlay } from "./overlay.js";
import { compose, danceAt, placeOf } from "./picture.js";

export class Stage {
  #loop = new FrameLoop((seconds) => this.#draw(seconds));
  #size = { width: 0, height: 0 };
  #stale = true;
  #failure = html("p", { class: "failure warning-text", role: "alert", hidden: true });
  /** @type {number | null} a dance to bring into sight with the next layout */ #wanted = null;
  /** @type {import("./picture.js").Picture | undefined} */ picture;
  /** Seconds of dance that have been played. */
  elapsed = 0;

  /**
   * @param {import("../main.js").App} app
   * @param {(crowd: Crowd) => void} onLoading called until the first picture is complete
   */
  constructor(app, onLoading) {
    const { store } = app;
    const crowd = new Crowd(app.repertoire, app.atlas.framing.cameraDistance);
    this.onLoading = onLoading;
    this.app = app;
    this.crowd = crowd;
    this.overlay = new Overlay(app, (dance, toCompare) => this.#activate(dance, toCompare));
    this.element = html(
      "main",
      { class: "stage", tabindex: 0, "aria-label": words.stageHelp },
      crowd.renderer.domElement,
      ...this.overlay.elements,
      this.#failure,
    );
    crowd.onchange = () => this.#loop.wake();
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: Math.round(contentRect.width), height: Math.round(contentRect.height) };
      this.#stale = true;
      this.#draw(0); // at once, or a stretched frame would show
    }).observe(this.element);
    store.watch(
      ["camera", "names", "playing", "selected", "other", "picking", "coloring", "only", "layout", "fold"],
      () => {
        this.#stale = true;
        this.#loop.wake();
      },
    );
    store.watch(["hovered"], ({ hovered }) => {
      this.element.classList.toggle("pointing", hovered !== null);
      if (this.picture) this.overlay.point(this.picture, hovered);
      if (hovered !== null && document.activeElement === this.overlay.buttons.get(hovered)) this.#reveal(hovered);
    });
    store.watch(["selected"], ({ selected }) => this.picture && (this.#wanted = selected));
    this.#listen();
  }

  #listen() {
    const { store, view } = this.app;
    const find = (/** @type {{x: number, y: number} | null} */ point) =>
      point && this.picture ? danceAt(this.picture, point) : null;
    listenForGestures(this.element, {
      drag: (right, down, pan) => {
        const [{ camera }, { width, height }] = [store.state, this.#size];
        const moved = view.turns && !pan ? turned(camera, right, down) : panned(camera, right / width, down / height);
        store.set({ camera: moved, hovered: null });
      },
      zoom: (factor, { x, y }) => {
        const pivot = { x: x / this.#size.width - 0.5, y: y / this.#size.height - 0.5 };
        store.set({ camera: zoomed(store.state.camera, factor, pivot, view.deepest), hovered: null });
      },
      tap: (point, event) => {
        this.#activate(find(point), event.shiftKey || undefined);
        store.set({ hovered: null });
      },
      hover: (point) => store.set({ hovered: find(point) }),
    });
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (key === "0") store.set({ camera: FITTED });
      if (key === " " && target === this.element) store.set({ playing: !store.state.playing });
    });
  }

  /**
   * Choose a dance, or open the clade that it stands for.
   * @param {number | null} dance
   * @param {true} [toCompare]
   */
  #activate(dance, toCompare) {
    const clade = this.picture && placeOf(this.picture, dance)?.clade;
    if (clade) this.app.store.open(clade.fold);
    else this.app.store.choose(dance, toCompare);
  }

  /** Pan to a dancer who is out of sight. @param {number} dance */
  #reveal(dance) {
    const { store } = this.app;
    const spot = this.picture && placeOf(this.picture, dance);
    if (!spot) return;
    const [right, down] = [0.5 - spot.x / this.#size.width, 0.5 - spot.y / this.#size.height];
    if (Math.max(Math.abs(right), Math.abs(down)) > 0.5) store.set({ camera: panned(store.state.camera, right, down) });
  }

  /** @param {number} seconds */
  #draw(seconds) {
    const { atlas, store } = this.app;
    const { playing } = store.state;
    if (playing) this.elapsed += seconds * atlas.framing.playbackSpeed;
    if (this.#size.width && this.#size.height) {
      if (this.#stale) this.#arrange();
      const { dataset } = document.documentElement;
      if (!dataset.ready) this.onLoading(this.crowd);
      if (!dataset.ready && this.crowd.progress < 1) return false; // drawing would only slow the loading
      this.crowd.draw(this.elapsed, !playing);
      dataset.ready ??= "true";
      const message = this.crowd.failure?.message ?? "";
      if (message !== this.#failure.textContent)
        Object.assign(this.#failure, { textContent: message, hidden: !message });
    }
    return playing;
  }

  #arrange() {
    this.#stale = false;
    const picture = (this.picture = compose(this.app, this.#size));
    this.crowd.arrange(picture);
    this.overlay.show(picture);
    this.overlay.point(picture, this.app.store.state.hovered);
    if (this.#wanted !== null) this.#reveal(this.#wanted);
    this.#wanted = null;
  }
}
