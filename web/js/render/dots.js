// The dots of a large collection, as points. As shapes, tens of thousands take several times as long to draw.
import { BufferGeometry, DynamicDrawUsage, InterleavedBuffer, InterleavedBufferAttribute } from "three";
import { Points, ShaderMaterial, Vector2 } from "three";
import { INK } from "../palette.js";
import { parsed } from "./strokes.js";

/**
 * @typedef {object} Paint how a dance's dot looks
 * @property {string} color
 * @property {number} light less than 1 fades it into the background
 * @property {number} rim the width of a dark ring around it, in pixels
 */

/** @typedef {import("../views/view.js").Dot & {paint: Paint}} PaintedDot */

const vertexShader = /* glsl */ `
  uniform vec2 stage;
  uniform float pixelRatio;
  attribute vec2 radii;
  attribute vec3 tint;
  varying vec3 shade;
  varying vec3 sizes;
  void main() {
    shade = tint;
    gl_PointSize = 2.0 * radii.y * pixelRatio + 1.0;
    sizes = vec3(radii * pixelRatio + 0.5, gl_PointSize);
    gl_Position = vec4((2.0 * position.xy / stage - 1.0) * vec2(1.0, -1.0), 0.99999, 1.0);
  }`;
const fragmentShader = /* glsl */ `
  uniform vec3 background;
  varying vec3 shade;
  varying vec3 sizes;
  void main() {
    vec2 inside = clamp(sizes.xy - length(gl_PointCoord - 0.5) * sizes.z, 0.0, 1.0);
    gl_FragColor = vec4(mix(background, shade, inside.x / max(inside.y, 0.001)), inside.y);
  }`;
const FIELDS = { position: 2, radii: 2, tint: 3 };
const STRIDE = 7;

export class Dots extends Points {
  #vertices = new InterleavedBuffer(new Float32Array(0), STRIDE);
  #stage;
  /** @type {WeakMap<Paint, import("three").Color>} */ #tints = new WeakMap();

  constructor() {
    const background = { value: parsed(INK.background) };
    const uniforms = { stage: { value: new Vector2() }, pixelRatio: { value: 1 }, background };
    const blending = { transparent: true, depthWrite: false };
    super(undefined, new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...blending }));
    this.#stage = uniforms.stage.value;
    this.frustumCulled = false;
    this.onBeforeRender = (/** @type {import("three").WebGLRenderer} */ renderer) =>
      void (uniforms.pixelRatio.value = renderer.getPixelRatio());
  }

  /**
   * @param {PaintedDot[]} dots from back to front
   * @param {import("../camera.js").Size} size
   */
  show(dots, { width, height }) {
    this.visible = dots.length > 0;
    this.#stage.set(width, height);
    this.#reserve(dots.length);
    const { array } = this.#vertices;
    let at = 0;
    for (const { x, y, radius, paint } of dots) {
      array[at] = x;
      array[at + 1] = y;
      array[at + 2] = radius;
      array[at + 3] = radius + paint.rim;
      this.#tintOf(paint).toArray(array, at + 4);
      at += STRIDE;
    }
    this.#vertices.clearUpdateRanges();
    this.#vertices.addUpdateRange(0, at);
    this.#vertices.needsUpdate = true;
    this.geometry.setDrawRange(0, dots.length);
  }

  /** @param {Paint} paint */
  #tintOf(paint) {
    let tint = this.#tints.get(paint);
    if (!tint) this.#tints.set(paint, (tint = parsed(INK.background).clone().lerp(parsed(paint.color), paint.light)));
    return tint;
  }

  /** @param {number} count */
  #reserve(count) {
    if (count <= this.#vertices.count) return;
    this.#vertices = new InterleavedBuffer(new Float32Array(2 * count * STRIDE), STRIDE).setUsage(DynamicDrawUsage);
    this.geometry.dispose();
    this.geometry = new BufferGeometry();
    let offset = 0;
    for (const [name, width] of Object.entries(FIELDS)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.#vertices, width, offset));
      offset += width;
    }
  }
}
