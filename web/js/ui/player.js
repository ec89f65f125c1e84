// A showcase with its transport: play, scrub, loop, speed, mirror, and a close-up of the hands.
import { html } from "../dom.js";
import { FrameLoop } from "../frames.js";
import { words } from "../language.js";
import { Showcase } from "../render/showcase.js";
import { iconButton, menu, setIcon, toggle } from "./widgets.js";

const SPEEDS = [0.25, 0.5, 1, 2, 3];
export const HAND_CLOSENESS = 7;

export class Player {
  /** How far through, from 0 to 1. */
  position = 0;
  hands = false;
  #playing = false;
  #looping = true;
  #speed = 1;
  #loop = new FrameLoop((seconds) => this.#draw(seconds));
  #play = iconButton("play", words.play, () => this.setPlaying(!this.#playing));
  #scrubber = html("input", { type: "range", min: 0, max: 1, step: 0.002, "aria-label": words.position });
  #clock = html("span", { class: "figure clock" });

  /**
   * @param {import("../data.js").Atlas["framing"]} framing
   * @param {number} duration in seconds
   * @param {(position: number) => import("../render/showcase.js").Shot[]} pose
   * @param {import("../dom.js").Child[]} moreControls
   */
  constructor(framing, duration, pose, ...moreControls) {
    this.duration = duration;
    this.pose = pose;
    this.showcase = new Showcase(framing, () => this.redraw());
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
    const speed = menu(
      words.speed,
      SPEEDS.map((each) => [String(each), `${each}×`]),
      (each) => (this.#speed = Number(each)),
    );
    speed.value = String(this.#speed);
    const options = [
      toggle(words.loop, this.#looping, (on) => (this.#looping = on)),
      toggle(words.mirror, false, (on) => (this.showcase.mirrored = on)),
      toggle(words.hands, false, (on) => (this.hands = on)),
    ];
    this.element = html(
      "div",
      { class: "player" },
      this.showcase.element,
      html("div", { class: "row" }, this.#play, this.#scrubber, this.#clock),
      html("div", { class: "row options", onclick: () => this.redraw() }, speed, ...options, ...moreControls),
    );
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    if (playing && this.position >= 1) this.position = 0;
    this.#playing = playing;
    setIcon(this.#play, playing ? "pause" : "play", playing ? words.pause : words.play);
    this.redraw();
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

  /** @param {number} seconds */
  #draw(seconds) {
    if (this.#playing) {
      this.position += (seconds * this.#speed) / (this.duration || 1);
      if (this.#looping) this.position %= 1;
      else if (this.position >= 1) this.seek(1);
    }
    this.#scrubber.valueAsNumber = this.position;
    this.#clock.textContent = `${(this.position * this.duration).toFixed(1)} / ${words.seconds(this.duration.toFixed(1))}`;
    this.showcase.draw(this.pose(this.position));
    return this.#playing;
  }
}
