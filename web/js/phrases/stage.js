// The Phrases view's stage: a sheet that scrolls, whose clips and links can be pointed at, stepped through and chosen.
import { FITTED, zoomed } from "../camera.js";
import { html } from "../dom.js";
import { castOf } from "./cast.js";
import { Duet } from "./duet.js";
import { keyOf } from "./key.js";
import { layOut } from "./layout.js";
import { comparedSpans, isChosen, isPointedAt, litBy } from "./selection.js";
import { drawSheet } from "./sheet.js";
import { stepFrom } from "./steps.js";
import { strings } from "./strings.js";

const AROUND_STAGE = 175; // pixels of the window that the header, the key and the footer take
const MOST_NARROWED = 0.6; // of the window, beyond which the lines are broken anew
const SCROLL_UNIT = 0.5; // the camera's y at the foot of the sheet, which every zoom allows

/** @typedef {import("./sheet.js").Mark} Mark */

export class PhraseStage {
  #key = html("div", { class: "key" });
  #sheet = html("div", { class: "sheet" });
  #scroller = html("div", { class: "scroller", tabindex: -1 }, this.#sheet);
  /** @type {Mark[]} */ #marks = [];
  /** @type {Map<EventTarget, Mark>} */ #markOf = new Map();
  /** @type {Mark | undefined} */ #pointed;
  /** @type {Mark | undefined} the one that Tab comes to */ #current;
  /** What the sheet was last drawn from. */
  #drawn = "";

  /**
   * @param {import("../main.js").App} app
   * @param {import("./score.js").Score} score
   * @param {(progress: number) => void} onLoading
   */
  constructor(app, score, onLoading) {
    const { store } = app;
    this.app = app;
    this.score = score;
    this.duet = new Duet(app);
    const attributes = { class: "stage phrases", tabindex: -1, "aria-label": strings.stageHelp };
    this.element = html("main", attributes, this.#key, this.#scroller, this.duet.element);
    new ResizeObserver(() => {
      this.#reveal();
      onLoading(1);
      document.documentElement.dataset.ready = "true";
    }).observe(this.element);
    this.cast = castOf(app.atlas, score, store.state);
    store.watch(["order", "selected", "other", "lasso", "coloring", "only"], (state) => {
      this.cast = castOf(app.atlas, score, state);
      this.#key.replaceChildren(...keyOf(app.atlas, this.cast));
      this.#update();
      this.#light();
    });
    store.watch(["camera", "names"], () => this.#update());
    store.watch(["picking", "found", "alike", "span", "withSpan"], () => this.#light());
    store.watch(["hovered"], ({ hovered }) => this.#point(this.#clipMark(hovered)));
    // Once the card has taken its room.
    store.watch(["selected", "other"], () => requestAnimationFrame(() => this.#reveal()));
    this.#listen();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { camera } = this.app.store.state;
    this.app.store.set({ camera: { ...camera, zoom: zoomed(camera, factor).zoom } });
  }

  refit() {
    this.app.store.set({ camera: { ...FITTED } });
  }

  /** Take the keyboard's focus: where it left, if that was a link of this dance. @param {number | null} dance */
  focus(dance) {
    const mark = dance === null || this.#current?.dances.includes(dance) ? this.#current : this.#clipMark(dance);
    (dance === null || !mark ? this.element : mark.control).focus();
  }

  /** There is no canvas for a picture of the page to replace. */
  still() {
    return undefined;
  }

  /** @param {number | null} dance */
  #clipMark(dance) {
    return this.#marks.find(({ link, dances }) => !link && dances[0] === dance);
  }

  #update() {
    const { app, score, cast } = this;
    const { state } = app.store;
    if (!this.element.clientWidth) return;
    const size = { width: this.#scroller.clientWidth, height: this.#scroller.clientHeight };
    const whole = {
      width: Math.min(innerWidth, size.width / MOST_NARROWED),
      height: Math.max(innerHeight - AROUND_STAGE, 1),
    };
    const frame = { whole, size, zoom: state.camera.zoom };
    const drawn = JSON.stringify([cast.parts, cast.leftOut && state.selected, frame, state.names, state.coloring]);
    if (drawn !== this.#drawn) this.#draw(cast, layOut(cast, { dances: app.atlas.dances, score }, frame));
    this.#drawn = drawn;
    const top = (state.camera.y / SCROLL_UNIT) * this.#sheet.clientHeight;
    if (Math.abs(top - this.#scroller.scrollTop) > 1) this.#scroller.scrollTop = top;
  }

  /** @param {import("./cast.js").Cast} cast @param {import("./layout.js").Layout} layout */
  #draw({ links }, layout) {
    const [was, hadFocus] = [this.#current, this.#sheet.contains(document.activeElement)];
    const { elements, marks } = drawSheet(this.app, this.score, links, layout);
    this.#point(undefined);
    this.#marks = marks;
    this.#markOf = new Map(marks.flatMap((mark) => mark.elements.map((element) => [element, mark])));
    this.#sheet.replaceChildren(...elements);
    this.#sheet.style.height = `${layout.height}px`;
    this.#sheet.style.setProperty("--figure", `${layout.figure}px`);
    this.#rest(marks.find(({ link, dances }) => link === was?.link && dances[0] === was?.dances[0]) ?? marks[0]);
    if (hadFocus) this.#current?.control.focus({ preventScroll: true });
    this.#light();
  }

  #light() {
    const { atlas, store } = this.app;
    const isLit = litBy(atlas, this.cast, store.state);
    for (const mark of this.#marks) {
      const chosen = isChosen(atlas, store.state, mark);
      mark.control.setAttribute("aria-pressed", String(chosen));
      for (const { classList } of mark.elements) {
        classList.toggle("dim", !isLit(mark) && !isPointedAt(mark, this.#pointed));
        classList.toggle("strong", chosen || isPointedAt(mark, this.#pointed));
      }
    }
  }

  /** Bring the selected clip into sight. */
  #reveal() {
    this.#update();
    const control = this.#clipMark(this.app.store.state.selected)?.control;
    if (!control) return;
    control.scrollIntoView({ block: "nearest" });
    this.#noteScroll();
  }

  #noteScroll() {
    const [{ store }, height] = [this.app, this.#sheet.clientHeight];
    const y = (SCROLL_UNIT * this.#scroller.scrollTop) / height;
    if (height) store.set({ camera: { ...store.state.camera, y } });
  }

  /** @param {Mark} mark */
  #rest(mark) {
    if (this.#current) this.#current.control.tabIndex = -1;
    (this.#current = mark).control.tabIndex = 0;
  }

  /** @param {Mark | undefined} mark @param {{x: number, y: number}} [point] */
  #point(mark, point) {
    if (mark?.link && point && !isChosen(this.app.atlas, this.app.store.state, mark)) {
      this.duet.show(mark.link);
      this.duet.moveBeside(mark.control.getBoundingClientRect(), point);
    } else this.duet.hide();
    if (mark === this.#pointed) return;
    this.#pointed = mark;
    this.#light();
  }

  /** @param {Mark | undefined} mark @param {boolean} withShift */
  #choose(mark, withShift) {
    const { atlas, store } = this.app;
    this.#point(undefined);
    if (mark) this.#rest(mark);
    if (!mark?.link) return store.choose(mark?.dances[0] ?? null, withShift || undefined);
    const [first, second] = comparedSpans(atlas, mark.link, this.cast.center?.dance);
    store.compareSpans(first, second, mark.link.mirrored, { find: false, part: "body" });
  }

  #listen() {
    const scroller = this.#scroller;
    const markAt = (/** @type {Event} */ event) =>
      event.composedPath().flatMap((each) => this.#markOf.get(each) ?? [])[0];
    scroller.addEventListener(
      "pointermove",
      (event) => event.pointerType !== "touch" && this.#point(markAt(event), event),
    );
    scroller.addEventListener("pointerleave", () => this.#point(undefined));
    scroller.addEventListener("click", (event) => this.#choose(markAt(event), event.shiftKey));
    this.#sheet.addEventListener("focusout", () => this.#point(undefined));
    this.#sheet.addEventListener("focusin", (event) => {
      const mark = markAt(event);
      if (!mark?.control.matches(":focus-visible")) return;
      const { left, width, bottom } = mark.control.getBoundingClientRect();
      this.#rest(mark);
      this.#point(mark, { x: left + width / 2, y: Math.min(bottom, innerHeight) });
    });
    this.element.addEventListener("keydown", (event) => {
      if (!this.#current || event.altKey || event.ctrlKey || event.metaKey) return;
      const next = stepFrom(this.#marks, this.#current, event.key);
      if (next) next.control.focus();
      else if (event.key === "Enter" || (event.key === " " && markAt(event)))
        this.#choose(markAt(event), event.shiftKey);
      else return;
      event.preventDefault();
    });
    scroller.addEventListener("scroll", () => this.#noteScroll());
  }
}
