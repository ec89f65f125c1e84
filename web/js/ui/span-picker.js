// A strip under the timeline, on which a mouse, a finger or the keys mark a phrase.
import { clamp } from "../camera.js";
import { html } from "../dom.js";
import { words } from "../language.js";
import { isPose, rounded, spanName } from "../span.js";
import { finderWords } from "../strings/finder.js";
import { iconButton } from "./widgets.js";

/** @typedef {import("../span.js").Span} Span */

const USUAL = 4; // seconds that a tap or Enter marks
const SHORTEST = 0.2;
const SLIP = 5; // pixels that a tap may move
/** @type {Record<string, number>} seconds */
const STEPS = {
  ArrowLeft: -0.1,
  ArrowDown: -0.1,
  ArrowRight: 0.1,
  ArrowUp: 0.1,
  PageDown: -1,
  PageUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/**
 * @param {import("../state.js").Store} store
 * @param {import("./player.js").Player} player which shows the end that is being moved, and then loops the phrase
 */
export function spanPicker(store, player) {
  const { duration } = player;
  const within = (/** @type {number} */ time) => clamp(Math.round(10 * time) / 10, 0, rounded(duration));
  const marked = () => (store.state.span && !isPose(store.state.span) ? store.state.span : null);

  const invitation = html("button", { class: "invitation" }, finderWords.mark);
  const handles = finderWords.ends.map((name) =>
    html("span", { role: "slider", tabindex: 0, "aria-label": name, "aria-valuemin": 0, "aria-valuemax": duration }),
  );
  const band = html("div", { class: "band" }, ...handles);
  const strip = html("div", { class: "strip" }, invitation, band);
  const name = html("span", { class: "figure" });
  const unmark = iconButton("close", finderWords.unmark, () => {
    store.set({ span: null, find: false });
    invitation.focus();
  });

  /** @param {Span | null} span */
  function draw(span) {
    invitation.hidden = Boolean(span);
    band.hidden = unmark.hidden = !span;
    name.textContent = span && spanName(span);
    if (!span) return;
    band.style.insetInline = `${(100 * span[0]) / duration}% ${100 - (100 * span[1]) / duration}%`;
    handles.forEach((handle, end) => {
      handle.ariaValueNow = String(span[end]);
      handle.ariaValueText = words.seconds(span[end].toFixed(1));
    });
  }

  /** @param {Span} span */
  function mark(span) {
    store.set({ span });
    if (!store.state.playing) return;
    player.position = span[0] / duration;
    player.setPlaying(true);
  }

  /** @type {(time: number) => Span} */
  function usualFrom(time) {
    const start = within(Math.min(time, duration - USUAL));
    return [start, within(start + USUAL)];
  }

  invitation.addEventListener("click", ({ detail }) => {
    if (detail) return; // a pointer's, which the strip has dealt with
    mark(usualFrom(player.position * duration));
    handles[0].focus();
  });
  handles.forEach((handle, end) =>
    handle.addEventListener("keydown", (event) => {
      const span = marked();
      if (!span || !(event.key in STEPS)) return;
      event.preventDefault();
      const wanted = span[end] + STEPS[event.key] * (event.shiftKey ? 10 : 1);
      const time = within(end ? Math.max(wanted, span[0] + SHORTEST) : Math.min(wanted, span[1] - SHORTEST));
      store.set({ span: end ? [span[0], time] : [time, span[1]] });
      player.seek(time / duration);
    }),
  );

  strip.addEventListener("pointerdown", (down) => {
    if (down.button) return;
    const { left, width } = strip.getBoundingClientRect();
    const timeAt = (/** @type {PointerEvent} */ { clientX }) => within(((clientX - left) / width) * duration);
    const held = handles.findIndex((handle) => handle === down.target);
    const [fixed, grip] = [1 - held, held].map((end) => marked()?.[end] ?? timeAt(down));
    const dragging = new AbortController();
    /** @type {Span | null} */
    let draft = null;
    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) => void} */
    const on = (type, listener) => strip.addEventListener(type, listener, { signal: dragging.signal });
    const end = () => (dragging.abort(), draw(marked()));
    strip.setPointerCapture(down.pointerId);
    on("pointermove", (event) => {
      if (!draft && Math.abs(event.clientX - down.clientX) < SLIP) return;
      const time = within(grip + ((event.clientX - down.clientX) / width) * duration);
      draw((draft = [Math.min(fixed, time), Math.max(fixed, time)]));
      player.seek(time / duration);
    });
    on("pointerup", () => {
      if (draft ? !isPose(draft) : held < 0) mark(draft ?? usualFrom(fixed));
      end();
    });
    on("pointercancel", end);
  });

  return {
    element: html("div", { class: "row span-picker" }, unmark, strip, name),
    update() {
      draw(marked());
      player.confine(marked() ?? [0, duration]);
    },
  };
}
