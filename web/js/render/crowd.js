// All the dancers of the stage, drawn into one canvas.
import { Camera, LinearSRGBColorSpace, Matrix3, Matrix4, Scene } from "three";
import { loadPack } from "../pack.js";
import { avatarLevels } from "./body.js";
import { Dancer } from "./dancer.js";
import { stageMaterial } from "./material.js";
import { Motion } from "./motion.js";
import { createRenderer, isSoftware } from "./renderer.js";

// Triangles for all moving dancers together, and for one dancer by the square of its size in pixels.
const DETAIL = { software: { total: 50_000, perPixel: 1.5 }, hardware: { total: 400_000, perPixel: 8 } };
const LARGE = 90; // pixels from head to hips at which the source file takes over
const MOST_ORIGINALS = 12;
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

/**
 * @param {import("../data.js").Atlas} atlas
 * @param {(share: number) => void} onProgress
 * @returns {Promise<import("./dancer.js").Performance[]>}
 */
export function loadPerformances({ dances, upright: rows }, onProgress) {
  const upright = new Matrix4().setFromMatrix3(new Matrix3().fromArray(rows.flat()).transpose());
  const names = new Set(dances.map((dance) => dance.avatar));
  const avatars = Object.fromEntries([...names].map((name) => [name, loadPack(name)]));
  let loaded = 0;
  return Promise.all(
    dances.map(async (dance) => {
      const [motion, avatar] = await Promise.all([loadPack(dance.motion), avatars[dance.avatar]]);
      onProgress(++loaded / dances.length);
      // A clip's own binding to the avatar, where it has one, takes the place of the avatar's.
      return { dance, motion: new Motion({ ...avatar, ...motion }), levels: avatarLevels(avatar), upright };
    }),
  );
}

export class Crowd {
  renderer = createRenderer({ antialias: !isSoftware() });
  /** Called when there is more detail to draw. */
  onchange = () => {};
  /** @type {Dancer[]} */ #dancers = [];
  /** @type {{dancer: Dancer, size: number, inFull: boolean}[]} */ #shown = [];
  #scene = new Scene();
  #camera = new Camera();
  #size = { width: 0, height: 0 };

  /**
   * @param {import("./dancer.js").Performance[]} performances
   * @param {number} cameraDistance
   */
  cast(performances, cameraDistance) {
    this.#dancers = performances.map((performance) => new Dancer(performance, stageMaterial(cameraDistance)));
  }

  /**
   * @param {Spot[]} spots from back to front
   * @param {import("../camera.js").Size} size
   */
  arrange(spots, { width, height }) {
    if (width !== this.#size.width || height !== this.#size.height) this.renderer.setSize(width, height, false);
    this.#size = { width, height };
    const visible = spots.filter(({ x, y, size }) => Math.min(x, y, width - x, height - y) > -REACH * size);
    const inFull = visible.filter(({ chosen, size }) => chosen || size >= LARGE).slice(-MOST_ORIGINALS);
    this.#scene.clear();
    this.#shown = visible.map((spot, layer) => {
      const dancer = this.#dancers[spot.index];
      const { uniforms } = /** @type {import("three").ShaderMaterial} */ (dancer.material);
      uniforms.stage.value.set(width, height);
      uniforms.spot.value.set(spot.x, spot.y, spot.size);
      uniforms.depth.value.set(1 - (2 * layer + 1) / visible.length, 1 / visible.length);
      uniforms.tint.value.setStyle(spot.color, LinearSRGBColorSpace); // kept as written: the shader works in sRGB
      uniforms.light.value = spot.light;
      this.#scene.add(dancer.root);
      if (inFull.includes(spot) && !dancer.original) dancer.loadOriginal(false).then((ok) => ok && this.onchange());
      return { dancer, size: spot.size, inFull: inFull.includes(spot) };
    });
  }

  /**
   * @param {number} elapsed seconds of playback
   * @param {boolean} still whether this frame will stay, and so is worth more triangles
   */
  draw(elapsed, still) {
    const { total, perPixel } = isSoftware() && !still ? DETAIL.software : DETAIL.hardware;
    const area = this.#shown.reduce((sum, { size }) => sum + size * size, 0);
    for (const { dancer, size, inFull } of this.#shown) {
      dancer.pose(dancer.timeAt(elapsed), inFull ? Infinity : Math.min(total / area, perPixel) * size * size);
    }
    this.renderer.render(this.#scene, this.#camera);
  }

  /**
   * Draw a still frame into another canvas, with smooth edges.
   * @param {CanvasRenderingContext2D} pen
   * @param {number} elapsed
   * @param {number} scale
   */
  copyTo(pen, elapsed, scale) {
    const ratio = this.renderer.getPixelRatio();
    this.renderer.setPixelRatio(Math.min(2 * scale, 4096 / Math.max(this.#size.width, this.#size.height)));
    this.draw(elapsed, true);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(this.renderer.domElement, 0, 0, this.#size.width, this.#size.height);
    this.renderer.setPixelRatio(ratio);
    this.draw(elapsed, true);
  }
}
