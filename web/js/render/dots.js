// The dances that are not drawn as dancers, as one cloud of points behind them.
import { BufferAttribute, BufferGeometry, Color, LinearSRGBColorSpace, Points, ShaderMaterial } from "three";

/** @typedef {{x: number, y: number, radius: number, color: string, light: number}} Dot in CSS pixels */

const vertexShader = /* glsl */ `
  attribute vec4 tint;
  uniform float pixelRatio;
  varying vec4 shade;
  varying float radius;
  void main() {
    shade = tint;
    radius = position.z * pixelRatio;
    gl_PointSize = 2.0 * radius + 1.0;
    gl_Position = vec4(position.xy, 0.99999, 1.0);
  }`;
const fragmentShader = /* glsl */ `
  varying vec4 shade;
  varying float radius;
  void main() {
    float inside = radius + 0.5 - length(gl_PointCoord - 0.5) * (2.0 * radius + 1.0);
    gl_FragColor = vec4(shade.rgb, shade.a * clamp(inside, 0.0, 1.0));
  }`;
const OPACITY = 0.7;

export class Dots extends Points {
  /** @type {Map<string, Color>} */ #colors = new Map();

  /** @param {number} most */
  constructor(most) {
    const uniforms = { pixelRatio: { value: 1 } };
    const geometry = new BufferGeometry()
      .setAttribute("position", new BufferAttribute(new Float32Array(3 * most), 3))
      .setAttribute("tint", new BufferAttribute(new Float32Array(4 * most), 4));
    super(
      geometry,
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, transparent: true, depthWrite: false }),
    );
    this.frustumCulled = false;
    this.onBeforeRender = (/** @type {import("three").WebGLRenderer} */ renderer) =>
      void (uniforms.pixelRatio.value = renderer.getPixelRatio());
  }

  /**
   * @param {Dot[]} dots
   * @param {import("../camera.js").Size} size
   */
  show(dots, { width, height }) {
    const { position, tint } = this.geometry.attributes;
    dots.forEach(({ x, y, radius, color, light }, place) => {
      const rgb = this.#colors.get(color) ?? new Color().setStyle(color, LinearSRGBColorSpace);
      this.#colors.set(color, rgb);
      position.setXYZ(place, (2 * x) / width - 1, 1 - (2 * y) / height, radius);
      tint.setXYZW(place, rgb.r, rgb.g, rgb.b, OPACITY * light);
    });
    position.needsUpdate = tint.needsUpdate = true;
    this.geometry.setDrawRange(0, dots.length);
    this.visible = dots.length > 0;
  }
}
