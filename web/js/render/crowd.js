// All the dancers of the stage and the shapes behind them, drawn into one canvas.
import { Camera, Color, LinearSRGBColorSpace, Scene } from "three";
import { downloads } from "../downloads.js";
import { INK } from "../palette.js";
import { Dancer } from "./dancer.js";
import { Dots } from "./dots.js";
import { stageMaterial } from "./material.js";
import { createRenderer, isSoftware, stillOf } from "./renderer.js";
import { MOST_KEPT } from "./repertoire.js";
import { Strokes } from "./strokes.js";

// Triangles for all moving dancers together, and for one dancer by the square of its size in pixels.
const DETAIL = { software: { total: 50_000, perPixel: 1.5 }, hardware: { total: 400_000, perPixel: 8 } };
const LARGE = 90; // pixels from head to hips at which the source file takes over; half that for a chosen dancer
const MOST_ORIGINALS = 12;
const MOST_LOADING = 16; // few enough that those panned past are never asked for
const REACH = 2.5; // body sizes from the centre, beyond which no limb goes

/**
 * @typedef {object} Spot where and how a dancer is drawn
 * @property {number} index of the dance
 * @property {number} x of the body's centre, in CSS pixels
 * @property {number} y
 * @property {number} size pixels from head to hips
 * @property {string} color
 * @property {number} light 1, or less to fade into the background
 * @property {boolean} chosen
 */

export class Crowd {
  renderer = createRenderer({ antialias: !isSoftware(), alpha: false }, () => this.onchange());
  /** Called when there is more to draw. */
  onchange = () => {};
  /** The share of the dancers in sight who have arrived. */
  progress = 0;
  /** @type {Map<number, Dancer>} by dance */ #dancers = new Map();
  /** @type {Set<number>} */ #loading = new Set();
  /** @type {Spot[]} */ #visible = [];
  /** @type {{dancer: Dancer, size: number, inFull: boolean, isDim: boolean}[] | undefined} */ #shown;
  /** From back to front. */
  #backdrop = { grid: new Strokes(), dots: new Dots(), strokes: new Strokes() };
  #scene = new Scene();
  #camera = new Camera();
  #size = { width: 0, height: 0 };

  /**
   * @param {import("./repertoire.js").Repertoire} repertoire
   * @param {number} cameraDistance
   */
  constructor(repertoire, cameraDistance) {
    this.repertoire = repertoire;
    this.cameraDistance = cameraDistance;
    this.#scene.background = new Color(INK.background);
    downloads.addEventListener("change", () => this.#callMissing());
  }

  /** @param {{spots: Spot[]} & Pick<import("../stage/picture.js").Picture, "grid" | "painted" | "shapes" | "size">} picture */
  arrange({ spots, grid = [], painted, shapes, size: { width, height } }) {
    if (width !== this.#size.width || height !== this.#size.height) this.renderer.setSize(width, height, false);
    this.#size = { width, height };
    this.#visible = spots.filter(({ x, y, size }) => Math.min(x, y, width - x, height - y) > -REACH * size);
    this.#shown = undefined;
    this.#backdrop.grid.show(grid, this.#size);
    this.#backdrop.dots.show(painted, this.#size);
    this.#backdrop.strokes.show(shapes, this.#size);
    for (const [index, dancer] of this.#dancers) {
      if (this.#dancers.size <= MOST_KEPT) break;
      if (this.#visible.some((spot) => spot.index === index)) continue;
      dancer.dispose();
      this.#dancers.delete(index);
    }
    this.#callMissing();
  }

  #callMissing() {
    const missing = this.#visible.map(({ index }) => index).filter((index) => !this.#dancers.has(index));
    this.progress = 1 - missing.length / (this.#visible.length || 1);
    for (const index of missing.reverse()) {
      // Those that are late do not hold up the rest.
      if (this.#loading.size >= MOST_LOADING + downloads.late || this.#loading.has(index)) continue;
      this.#loading.add(index);
      this.repertoire.load(index).then((performance) => {
        this.#dancers.set(index, new Dancer(performance, stageMaterial(this.cameraDistance)));
        this.#loading.delete(index);
        this.#shown = undefined;
        this.#callMissing();
        this.onchange();
      });
    }
  }

  #cast() {
    const { width, height } = this.#size;
    const visible = this.#visible.filter(({ index }) => this.#dancers.has(index));
    const inFull = visible.filter(({ chosen, size }) => size >= (chosen ? LARGE / 2 : LARGE)).slice(-MOST_ORIGINALS);
    this.#scene.clear().add(...Object.values(this.#backdrop));
    return visible.map((spot, layer) => {
      const dancer = /** @type {Dancer} */ (this.#dancers.get(spot.index));
      const { uniforms } = /** @type {import("three").ShaderMaterial} */ (dancer.material);
      uniforms.stage.value.set(width, height);
      uniforms.spot.value.set(spot.x, spot.y, spot.size);
      uniforms.depth.value.set(1 - (2 * layer + 1) / visible.length, 1 / visible.length);
      uniforms.tint.value.setStyle(spot.color, LinearSRGBColorSpace); // kept as written: the shader works in sRGB
      uniforms.light.value = spot.light;
      this.#scene.add(dancer.root);
      if (inFull.includes(spot) && !dancer.original) dancer.loadOriginal(false).then((ok) => ok && this.onchange());
      return { dancer, size: spot.size, inFull: inFull.includes(spot), isDim: spot.light < 1 };
    });
  }

  /**
   * @param {number} elapsed seconds of playback
   * @param {boolean} still whether this frame will stay, and so is worth more triangles
   */
  draw(elapsed, still) {
    const isThrifty = isSoftware() && !still;
    const { total, perPixel } = isThrifty ? DETAIL.software : DETAIL.hardware;
    this.#shown ??= this.#cast();
    const area = this.#shown.reduce((sum, { size }) => sum + size * size, 0);
    for (const { dancer, size, inFull, isDim } of this.#shown) {
      // What the dimmed save pays for the card that dimmed them.
      const triangles = isThrifty && isDim ? 0 : Math.min(total / area, perPixel) * size * size;
      dancer.pose(dancer.timeAt(elapsed), inFull ? Infinity : triangles);
    }
    this.renderer.render(this.#scene, this.#camera);
  }

  /**
   * The picture as an image's address.
   * @param {number} elapsed
   * @param {number} scale
   */
  still(elapsed, scale) {
    return stillOf(this.renderer, scale, () => this.draw(elapsed, true));
  }
}
