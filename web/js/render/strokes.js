// Branches, links and the grid, as one mesh behind the dancers. With no graphics card, a browser
// takes several times as long to redraw them as SVG or on a second canvas.
import { BufferGeometry, Color, DoubleSide, LinearSRGBColorSpace, Mesh, ShaderMaterial, Vector2 } from "three";
import { BufferAttribute, DynamicDrawUsage, InterleavedBuffer, InterleavedBufferAttribute } from "three";
import { INK } from "../palette.js";

/**
 * @typedef {object} Shape a line with round ends, a disc, or a convex patch
 * @property {number[][]} points in CSS pixels; one for a disc
 * @property {number | number[]} [radius] half the line's width, throughout or at each point; none for a patch
 * @property {string} color
 * @property {number} [light] less than 1 fades it into the background, and hides what lies behind all the same
 * @property {number} [opacity] less than 1 lets that show through; the joints of a line would show too
 */

const vertexShader = /* glsl */ `
  uniform vec2 stage;
  attribute vec3 own;
  attribute vec2 radii;
  attribute vec4 tint;
  varying vec3 place;
  varying vec2 ends;
  varying vec4 shade;
  void main() {
    place = own;
    ends = radii;
    shade = tint;
    gl_Position = vec4((2.0 * position.xy / stage - 1.0) * vec2(1.0, -1.0), 0.99999, 1.0);
  }`;
// A segment's own coordinates are along it and across it, then its length. Its edge fades over one pixel.
const fragmentShader = /* glsl */ `
  uniform float pixelRatio;
  varying vec3 place;
  varying vec2 ends;
  varying vec4 shade;
  void main() {
    float along = clamp(place.x, 0.0, place.z);
    float inside = mix(ends.x, ends.y, along / place.z) - length(vec2(place.x - along, place.y));
    gl_FragColor = vec4(shade.rgb, shade.a * clamp(0.5 + inside * pixelRatio, 0.0, 1.0));
  }`;
const FIELDS = { position: 2, own: 3, radii: 2, tint: 4 };
const STRIDE = 11;

/** @type {Map<string, Color>} */
const colors = new Map();

/** Kept as written, since the shaders work in sRGB. @param {string} style */
export function parsed(style) {
  if (!colors.has(style)) colors.set(style, new Color().setStyle(style, LinearSRGBColorSpace));
  return /** @type {Color} */ (colors.get(style));
}

export class Strokes extends Mesh {
  #vertices = new InterleavedBuffer(new Float32Array(0), STRIDE);
  #stage;

  constructor() {
    const uniforms = { stage: { value: new Vector2() }, pixelRatio: { value: 1 } };
    const blending = { transparent: true, depthWrite: false, side: DoubleSide };
    super(undefined, new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...blending }));
    this.#stage = uniforms.stage.value;
    this.frustumCulled = false;
    this.onBeforeRender = (/** @type {import("three").WebGLRenderer} */ renderer) =>
      void (uniforms.pixelRatio.value = renderer.getPixelRatio());
  }

  /**
   * @param {Shape[]} shapes from back to front
   * @param {import("../camera.js").Size} size
   */
  show(shapes, { width, height }) {
    this.#stage.set(width, height);
    this.#reserve(shapes.reduce((sum, { points }) => sum + points.length, 0));
    const [{ array }, tint] = [this.#vertices, new Color()];
    let [at, alpha] = [0, 1];
    /** @type {(...values: number[]) => void} */
    const vertex = (x, y, along, across, length, from, to) => {
      array[at++] = x;
      array[at++] = y;
      array[at++] = along;
      array[at++] = across;
      array[at++] = length;
      array[at++] = from;
      array[at++] = to;
      tint.toArray(array, at);
      array[at + 3] = alpha;
      at += 4;
    };

    for (const { points, radius, color, light = 1, opacity = 1 } of shapes) {
      tint.lerpColors(parsed(INK.background), parsed(color), light);
      alpha = opacity;
      for (let end = Math.min(1, points.length - 1); end < points.length; end++) {
        const start = Math.max(end - 1, 0);
        if (radius === undefined) {
          for (const corner of [0, start, end, end]) vertex(points[corner][0], points[corner][1], 0, 0, 1, 1, 1);
          continue;
        }
        const [from, to] = Array.isArray(radius) ? [radius[start], radius[end]] : [radius, radius];
        const [[x, y], [toX, toY]] = [points[start], points[end]];
        const length = Math.hypot(toX - x, toY - y);
        const [cos, sin] = length ? [(toX - x) / length, (toY - y) / length] : [1, 0];
        const reach = Math.max(from, to) + 0.5;
        for (let corner = 0; corner < 4; corner++) {
          const along = corner & 1 ? length + reach : -reach;
          const across = corner & 2 ? reach : -reach;
          vertex(
            x + along * cos - across * sin,
            y + along * sin + across * cos,
            along,
            across,
            length || 1e-3,
            from,
            to,
          );
        }
      }
    }
    this.#vertices.clearUpdateRanges();
    this.#vertices.addUpdateRange(0, at);
    this.#vertices.needsUpdate = true;
    this.geometry.setDrawRange(0, (6 * at) / STRIDE / 4);
  }

  /** @param {number} quads */
  #reserve(quads) {
    if (4 * quads <= this.#vertices.count) return;
    const corners = [0, 1, 2, 2, 1, 3];
    const index = Uint32Array.from({ length: 12 * quads }, (_, at) => 4 * Math.floor(at / 6) + corners[at % 6]);
    this.#vertices = new InterleavedBuffer(new Float32Array(8 * quads * STRIDE), STRIDE).setUsage(DynamicDrawUsage);
    this.geometry.dispose();
    this.geometry = new BufferGeometry().setIndex(new BufferAttribute(index, 1));
    let offset = 0;
    for (const [name, width] of Object.entries(FIELDS)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.#vertices, width, offset));
      offset += width;
    }
  }
}
