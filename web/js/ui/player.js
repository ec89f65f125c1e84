// A showcase with its transport: play, scrub, loop, speed, mirror, and a close-up of the hands.
import { html } from "../dom.js";
import { FrameLoop } from "../frames.js";
import { words } from "../language.js";
import { stillOf } from "../render/renderer.js";
import { Showcase } from "../render/showcase.js";
import { iconButton, menu, setIcon } from "./widgets.js";

const SPEEDS = [0.25, 0.5, 1, 2, 3];

/** @typedef {"mirror" | "hands" | "overlaid"} Switch */

export class Player {
  /** How far through, from 0 to 1. */
  position = 0;
  #playing = false;
  #speed = 1;
  /** The positions between which it plays. */
  #range = [0, 1];
  /** @type {number | null} the store's, as this player last knew it */ #moment = null;
  #loop = new FrameLoop((seconds) => this.#draw(seconds));
  #play = iconButton("play", words.play, () => this.setPlaying(!this.#playing));
  #repeat = html("button", { "aria-pressed": true }, words.loop);
  #scrubber = html("input", { type: "range", min: 0, max: 1, step: 0.002, "aria-label": words.position });
  #clock = html("span", { class: "figure clock" });

  /**
   * @param {import("../main.js").App} app
   * @param {number} duration in seconds
   * @param {Switch[]} switches
   * @param {(position: number, isMoving: boolean) => import("../render/showcase.js").Shot[]} pose
   */
  constructor({ atlas, store }, duration, switches, pose) {
    this.store = store;
    this.duration = duration;
    this.pose = pose;
    this.showcase = new Showcase(atlas.framing, () => this.redraw());
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
    this.#repeat.addEventListener("click", () => (this.#repeat.ariaPressed = String(!this.#isLooping)));
    const speed = menu(
      words.speed,
      SPEEDS.map((each) => [String(each), `${each}×`]),
      (each) => (this.#speed = Number(each)),
    );
    speed.value = String(this.#speed);
    this.switches = new Map(
      switches.map((key) => [
        key,
        html("button", { onclick: () => store.set({ [key]: !store.state[key] }) }, words[key]),
      ]),
    );
    this.transport = html("div", { class: "row" }, this.#play, this.#scrubber, this.#clock);
    this.element = html(
      "div",
      { class: "player" },
      this.showcase.element,
      duration > 0 && this.transport,
      html("div", { class: "row options" }, ...(duration > 0 ? [speed, this.#repeat] : []), ...this.switches.values()),
    );
    this.#showPlaying(store.state.playing);
  }

  get #isLooping() {
    return this.#repeat.ariaPressed === "true";
  }

  /** Follow the store, which a link or Back may have changed. */
  update() {
    const { state } = this.store;
    this.switches.forEach((button, key) => (button.ariaPressed = String(state[key])));
    if (state.moment !== this.#moment) {
      this.#moment = state.moment;
      this.position = Math.min((state.moment ?? 0) / (this.duration || 1), 1);
      this.#showPlaying(state.playing && state.moment === null);
    }
    this.redraw();
  }

  /** Play only a span, though any moment can still be sought. @param {number[]} span in seconds */
  confine(span) {
    const [from, to] = span.map((time) => Math.min(time / this.duration, 1));
    if (!(from < to)) return;
    this.#range = [from, to];
    if (this.#moment === null && (this.position < from || this.position > to)) this.position = from;
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    const [from, to] = this.#range;
    if (playing && (this.position < from || this.position >= to)) this.position = from;
    this.#showPlaying(playing);
    this.#moment = playing ? null : this.position * this.duration;
    this.store.set({ moment: this.#moment });
  }

  /** Go to a position and stay there. @param {number} position */
  seek(position) {
    this.position = position;
    this.setPlaying(false);
  }

  redraw() {
    this.#loop.wake();
  }

  stop() {
    this.#loop.stop();
  }

  /** The picture as an image's address. @param {number} scale */
  still(scale) {
    return stillOf(this.showcase.renderer, scale, () => this.#paint(false));
  }

  /** @param {boolean} playing */
  #showPlaying(playing) {
    this.#playing = playing && this.duration > 0;
    setIcon(this.#play, playing ? "pause" : "play", playing ? words.pause : words.play);
    this.redraw();
  }

  /** @param {boolean} isMoving */
  #paint(isMoving) {
    this.showcase.draw(this.pose(this.position, isMoving), this.store.state.mirror, isMoving);
  }

  /** @param {number} seconds */
  #draw(seconds) {
    if (this.#playing) {
      this.position += (seconds * this.#speed) / (this.duration || 1);
      const [from, to] = this.#range;
      if (this.#isLooping) this.position = from + (Math.max(this.position - from, 0) % (to - from));
      else if (this.position >= to) this.seek(to);
    }
    this.#scrubber.valueAsNumber = this.position;
    this.#clock.textContent = `${(this.position * this.duration).toFixed(1)} / ${words.seconds(this.duration.toFixed(1))}`;
    this.#paint(this.#playing);
    return this.#playing;
  }
}
