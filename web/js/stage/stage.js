// The picture on the screen: a view's shapes at the back, the dancers over them, and text on top.
import { FITTED, framing, inUnits, panned, turned, zoomed } from "../camera.js";
import { html } from "../dom.js";
import { downloads } from "../downloads.js";
import { FrameLoop } from "../frames.js";
import { DOUBLE_TAP, listenForGestures } from "../gestures.js";
import { words } from "../language.js";
import { Crowd } from "../render/crowd.js";
import { Overlay } from "./overlay.js";
import { danceAt, placeOf } from "./picking.js";
import { compose } from "./picture.js";

const CARD_REACH = 480; // pixels from the right edge that an opening card covers, with a dancer's width to spare

/** @typedef {import("../gestures.js").Point} Point */

export class Stage {
  #loop = new FrameLoop((seconds) => this.#draw(seconds));
  #size = { width: 0, height: 0 };
  #stale = true;
  /** Whether the selected dance is to be brought into sight with the next layout. */
  #wanted = false;
  /** @type {DOMRect | null} Where on the page the picture stays, whatever a card does to the stage, after a click. */
  #held = null;
  /** @type {import("./picture.js").Picture | undefined} */ picture;
  /** Seconds of dance that have been played. */
  elapsed = 0;

  /**
   * @param {import("../main.js").App} app
   * @param {(progress: number) => void} onLoading called until the first picture is shown, and last with 1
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
    );
    crowd.onchange = () => this.#loop.wake();
    downloads.addEventListener("change", crowd.onchange);
    addEventListener("resize", () => this.#release());
    new ResizeObserver(() => {
      this.#stale = true;
      this.#draw(0); // at once, or a stretched frame would show
    }).observe(this.element);
    store.watch(["camera", "names", "playing", "picking", "found", "alike", "coloring", "only", "lasso"], () =>
      this.#refresh(),
    );
    store.watch(["selected", "other", "layout", "fold", "enlarged"], () => this.#release());
    store.watch(["hovered"], ({ hovered }) => {
      this.element.classList.toggle("pointing", hovered !== null);
      if (this.picture) this.overlay.point(this.picture, hovered);
      if (hovered === null || document.activeElement !== this.overlay.buttons.get(hovered)) return;
      if (this.#stale) this.#arrange(); // a card may just have closed
      this.#panTo(hovered);
    });
    // A camera that comes with the selection, from a link or from Back, is left as it is.
    let camera = FITTED;
    store.watch(["selected", "other", "camera"], (state) => {
      this.#wanted = state.camera === camera || (!this.picture && state.camera.zoom === 1 && !state.camera.x);
      camera = state.camera;
    });
    this.#listen();
  }

  /**
   * @param {number} factor
   * @param {Point} [pivot] by default the selected dancer, if it is in sight
   */
  zoomBy(factor, pivot) {
    const [{ store, view }, { picture }] = [this.app, this];
    if (!picture) return;
    const { box, span, focus = [] } = picture;
    const center = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    const selected = focus[0] ?? placeOf(picture, store.state.selected);
    const { x, y } = pivot ?? (selected && this.#isInSight(selected) ? selected : center);
    const camera = zoomed(store.state.camera, factor, inUnits(span, x - center.x, y - center.y), view.deepest);
    store.set({ camera, hovered: null });
  }

  refit() {
    this.#release();
    this.app.store.set({ camera: FITTED });
  }

  /** Take the keyboard's focus, on a dancer if there is one. @param {number | null} dance */
  focus(dance) {
    ((dance !== null && this.overlay.buttons.get(dance)) || this.element).focus();
  }

  /** The dancers as an image's address. @param {number} scale */
  still(scale) {
    return this.crowd.still(this.elapsed, scale);
  }

  #refresh() {
    this.#stale = true;
    this.#loop.wake();
  }

  #release() {
    this.#held = null;
    this.#refresh();
  }

  #listen() {
    const { store, view } = this.app;
    const find = (/** @type {Point | null} */ point) => (point && this.picture ? danceAt(this.picture, point) : null);
    listenForGestures(this.element, {
      drag: (right, down, pan) => {
        if (!this.picture) return;
        const [{ camera }, { x, y }] = [store.state, inUnits(this.picture.span, right, down)];
        store.set({ camera: view.turns && !pan ? turned(camera, right, down) : panned(camera, x, y), hovered: null });
      },
      zoom: (factor, pivot) => this.zoomBy(factor, pivot),
      tap: (point, event) => this.#tap(find(point), point, event.shiftKey || undefined),
      hover: (point) => store.set({ hovered: find(point) }),
    });
    // With the mouse gone, nothing has to stay under it. A finger leaves with every tap.
    this.element.addEventListener(
      "pointerleave",
      (event) => this.#held && event.pointerType !== "touch" && this.#release(),
    );
  }

  /**
   * The dancer stays under the pointer: the picture keeps its place, and a card opens on the other side.
   * @param {number | null} dance
   * @param {Point} point
   * @param {true} [toCompare]
   */
  #tap(dance, point, toCompare) {
    const { store } = this.app;
    const [place, { selected, fold }] = [this.#held ?? this.element.getBoundingClientRect(), store.state];
    if (selected === null && dance !== null && !(this.picture && placeOf(this.picture, dance)?.clade))
      store.set({ cardOnLeft: point.x > Math.max(this.#size.width - CARD_REACH, this.#size.width / 2) });
    this.#activate(dance, toCompare);
    store.set({ hovered: null });
    if (dance === null || (this.app.view.isTree && store.state.fold !== fold)) return;
    [this.#held, this.#wanted] = [place, false];
    // On a phone the card has only the one place, and may have covered the dancer.
    setTimeout(() => {
      const spot = this.picture && placeOf(this.picture, dance);
      if (this.#held !== place || store.state.selected === null || (spot && this.#isInSight(spot))) return;
      this.#wanted = true;
      this.#release();
    }, DOUBLE_TAP);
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

  /** @param {Point} point */
  #isInSight({ x, y }) {
    return Math.min(x, y, this.#size.width - x, this.#size.height - y) >= 0;
  }

  /** Pan to a dancer who is out of sight. @param {number | null} dance */
  #panTo(dance) {
    const [{ store }, spot] = [this.app, this.picture && placeOf(this.picture, dance)];
    if (!this.picture || !spot || this.#isInSight(spot)) return;
    const { x, y } = inUnits(this.picture.span, this.#size.width / 2 - spot.x, this.#size.height / 2 - spot.y);
    store.set({ camera: panned(store.state.camera, x, y) });
  }

  /** @param {number} seconds */
  #draw(seconds) {
    const { atlas, store } = this.app;
    const { playing } = store.state;
    if (playing) this.elapsed += seconds * atlas.framing.playbackSpeed;
    if (this.#stale) this.#arrange();
    const isShown = this.#size.width > 0 && this.#size.height > 0;
    const { dataset } = document.documentElement;
    if (!dataset.ready && this.element.isConnected) {
      // Nobody waits for a download that has failed once.
      const progress = isShown && !downloads.late ? this.crowd.progress : 1;
      this.onLoading(progress);
      if (progress < 1) return false; // drawing would only slow the loading
      dataset.ready = "true";
    }
    if (isShown) this.crowd.draw(this.elapsed, !playing);
    return playing && isShown;
  }

  #arrange() {
    const { store, view } = this.app;
    const own = this.element.getBoundingClientRect();
    const size = { width: Math.round(own.width), height: Math.round(own.height) };
    if (!this.#size.width && size.width) this.#loop.wake(); // the loop rests while the stage is hidden
    this.#size = size;
    this.#stale = false;
    if (!size.width || !size.height) return;
    const { left, top, width, height } = this.#held ?? own;
    const box = { left: left - own.left, top: top - own.top, width: Math.round(width), height: Math.round(height) };
    this.picture = compose(this.app, size, box);
    if (this.#wanted) {
      this.#wanted = false;
      const { focus, span } = this.picture;
      // No closer than half the limit, which leaves the visitor somewhere to go.
      const deepest = (view.deepest ?? 0) / 2;
      if (focus) store.set({ camera: framing(store.state.camera, focus, { box, span, deepest }) });
      else this.#panTo(store.state.selected);
      if (this.#stale) this.picture = compose(this.app, size, box);
    }
    this.crowd.arrange(this.picture);
    this.overlay.show(this.picture);
    this.overlay.point(this.picture, store.state.hovered);
  }
}
