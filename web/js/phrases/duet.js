// The two dancers of the link that is pointed at, playing in a box beside it.
import { MeshLambertMaterial } from "three";
import { clamp } from "../camera.js";
import { html } from "../dom.js";
import { FrameLoop } from "../frames.js";
import { inFull, withinLength } from "../names.js";
import { PAIR_COLORS } from "../palette.js";
import { Dancer } from "../render/dancer.js";
import { fit } from "../render/fit.js";
import { createRenderer } from "../render/renderer.js";
import { outlineOf } from "../render/shots.js";
import { studio } from "../render/showcase.js";
import { linkSentence, spanTimes } from "./wording.js";

const [WIDTH, HEIGHT] = [340, 190];
const MARGIN = 0.3; // body sizes round the joints
const TRIANGLES = 3000;
const CLEARANCE = 48; // pixels
const LONGEST_NAME = 40;
const LEAD = 2.5; // seconds before a hand-over that its first clip plays, and after it that the second does
const DWELL = 120; // milliseconds on a link before anything is loaded, since the pointer crosses many

/** @typedef {import("./score.js").Link} Link */

export class Duet {
  element = html("div", { class: "tooltip duet", role: "tooltip", hidden: "" });
  #floor = html("div", { class: "floor", style: `width:${WIDTH}px;height:${HEIGHT}px` });
  #loop = new FrameLoop((seconds) => this.#draw(seconds));
  #studio;
  /** @type {import("three").WebGLRenderer | undefined} */ #renderer;
  /** @type {Link | undefined} */ #link;
  /** @type {Dancer[]} */ #dancers = [];
  #elapsed = 0;

  /** @param {import("../main.js").App} app */
  constructor(app) {
    this.app = app;
    this.#studio = studio(app.atlas.framing.fieldOfView);
    Object.assign(this.#studio.camera, { aspect: WIDTH / 2 / HEIGHT }).updateProjectionMatrix();
    app.store.watch(["playing"], () => this.#loop.wake());
  }

  /** @param {Link} link */
  async show(link) {
    if (link === this.#link) return;
    this.hide();
    const { atlas, repertoire } = this.app;
    const names = link.spans.map((span, side) =>
      html(
        "span",
        { class: "nameplate", style: `color:${PAIR_COLORS[side]}` },
        html("span", {}, withinLength(inFull(atlas.dances[span.dance].title), LONGEST_NAME)),
        html("small", {}, spanTimes(span)),
      ),
    );
    this.#link = link;
    this.element.replaceChildren(
      html("p", {}, linkSentence(atlas, link)),
      this.#floor,
      html("div", { class: "row pair" }, ...names),
    );
    this.element.hidden = false;

    await new Promise((resume) => setTimeout(resume, DWELL));
    if (link !== this.#link) return;
    const performances = await Promise.all(link.spans.map(({ dance }) => repertoire.load(dance)));
    if (link !== this.#link || this.#dancers.length) return;
    this.#dancers = performances.map(
      (each, side) => new Dancer(each, new MeshLambertMaterial({ color: PAIR_COLORS[side] })),
    );
    if (link.mirrored) this.#dancers[1].root.scale.x = -1;
    const lead = link.kind === "handover" ? LEAD : 0;
    const played = link.spans.map(({ start, end }, side) =>
      side ? [start, end + lead] : [Math.max(start - lead, 0), end],
    );
    const { target, distance } = fit(outlineOf(this.#dancers, false, played), MARGIN, this.#studio.camera);
    this.#studio.camera.position.copy(target).setZ(target.z + distance);
    this.#renderer ??= createRenderer({ antialias: true, alpha: true }, () => this.#loop.wake());
    this.#renderer.setSize(WIDTH, HEIGHT);
    this.#renderer.autoClear = false;
    this.#floor.append(this.#renderer.domElement);
    this.#elapsed = 0;
    this.#loop.wake();
  }

  /**
   * Clear of the link if there is room at its side, and else of the pointer.
   * @param {DOMRect} link
   * @param {{x: number, y: number}} pointer
   */
  moveBeside(link, { x, y }) {
    const { offsetWidth: width, offsetHeight: height, style } = this.element;
    const sides = [link.right + CLEARANCE, link.left - CLEARANCE - width];
    const side = sides.find((left) => left > 0 && left + width < innerWidth);
    const below = y + CLEARANCE + height < innerHeight ? y + CLEARANCE : y - CLEARANCE - height;
    style.left = `${clamp(side ?? x - width / 2, 4, innerWidth - width - 4)}px`;
    style.top = `${clamp(side ? y - height / 2 : below, 4, innerHeight - height - 4)}px`;
  }

  hide() {
    for (const dancer of this.#dancers.splice(0)) dancer.dispose();
    this.#floor.replaceChildren();
    this.#link = undefined;
    this.element.hidden = true;
  }

  /** @param {number} seconds */
  #draw(seconds) {
    const { playing } = this.app.store.state;
    const [renderer, { scene, floor, camera }] = [this.#renderer, this.#studio];
    if (!renderer || !this.#link || !this.#dancers.length) return false;
    renderer.clear();
    if (playing) this.#elapsed += seconds;
    timesAt(this.#link, this.#elapsed).forEach((time, side) => {
      const dancer = this.#dancers[side];
      dancer.pose(clamp(time, 0, dancer.motion.duration), TRIANGLES);
      floor.clear().add(dancer.root);
      renderer.setViewport((side * WIDTH) / 2, 0, WIDTH / 2, HEIGHT);
      renderer.render(scene, camera);
    });
    return playing;
  }
}

/**
 * Each dancer's time. A phrase loops, with both in step. A hand-over starts with both in the pose; the second dances on
 * from it, and then the first is seen arriving.
 * @param {Link} link
 * @param {number} elapsed seconds
 */
function timesAt({ kind, spans }, elapsed) {
  if (kind === "handover") {
    const beat = (elapsed / LEAD) % 2.5;
    const [arriving, leaving] = beat < 1.5 ? [0, Math.max(beat - 0.5, 0)] : [beat - 2.5, 0];
    return [spans[0].start + arriving * LEAD, spans[1].start + leaving * LEAD];
  }
  const phase = (elapsed / (spans[0].end - spans[0].start)) % 1;
  return spans.map(({ start, end }) => start + (end - start) * phase);
}
