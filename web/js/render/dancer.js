// One dance on the stage: calibrated to one size, kept on its centre, and seen through a camera of its own.
import { Color, LinearSRGBColorSpace, Matrix4, Mesh, ShaderMaterial, Sphere, Vector2, Vector3 } from "three";
import { Body } from "./body.js";
import { bracket } from "./motion.js";

/**
 * Where and how a dancer is drawn.
 * @typedef {object} Spot
 * @property {number} x of the body's centre, in CSS pixels
 * @property {number} y
 * @property {number} size pixels from head to hips
 * @property {string} color
 * @property {number} light 1, or less to fade into the background
 */

// Lit at the vertices, which is all that a software GPU can afford. The dark rim softens jagged outlines.
const vertexShader = /* glsl */ `
  uniform vec2 stage;
  uniform vec3 spot;
  uniform vec2 depth;
  uniform float cameraDistance;
  uniform vec3 tint;
  uniform float light;
  varying vec3 shade;
  void main() {
    vec3 n = normalize(normal);
    float key = max(dot(n, vec3(-0.45, 0.6, 0.66)), 0.0);
    float fill = max(dot(n, vec3(0.8, -0.1, 0.6)), 0.0);
    shade = tint * (0.3 + 0.72 * key + 0.2 * fill) + 0.2 * pow(key, 14.0);
    shade = mix(vec3(0.03, 0.03, 0.045), shade, light * (0.72 + 0.28 * smoothstep(0.0, 0.5, n.z)));
    vec2 pixel = spot.xy + vec2(position.x, -position.y) * spot.z / max(1.0 - position.z / cameraDistance, 0.2);
    gl_Position = vec4((2.0 * pixel / stage - 1.0) * vec2(1.0, -1.0), depth.x - depth.y * position.z / 4.0, 1.0);
  }`;
const fragmentShader = /* glsl */ `
  varying vec3 shade;
  void main() { gl_FragColor = vec4(shade, 1.0); }`;

const [center, nextCenter, placement] = [new Vector3(), new Vector3(), new Matrix4()];

export class Dancer {
  /**
   * @param {import("../data.js").Dance} dance
   * @param {import("./motion.js").Motion} motion
   * @param {import("./body.js").Level[]} levels
   * @param {number} cameraDistance in body sizes
   */
  constructor(dance, motion, levels, cameraDistance) {
    this.dance = dance;
    this.motion = motion;
    this.levels = levels;
    /** @type {Body[]} made when first needed */ this.bodies = [];
    this.uniforms = {
      stage: { value: new Vector2() },
      spot: { value: new Vector3() },
      depth: { value: new Vector2() },
      cameraDistance: { value: cameraDistance },
      tint: { value: new Color() },
      light: { value: 1 },
    };
    this.mesh = new Mesh(this.#body(0), new ShaderMaterial({ vertexShader, fragmentShader, uniforms: this.uniforms }));
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
  }

  /**
   * @param {Spot} spot
   * @param {number} layer 0 at the back to 1 at the front
   * @param {number} thickness the share of the depth buffer that is this dancer's
   * @param {{width: number, height: number}} stage
   */
  place({ x, y, size, color, light }, layer, thickness, { width, height }) {
    const { uniforms } = this;
    uniforms.stage.value.set(width, height);
    uniforms.spot.value.set(x, y, size);
    uniforms.depth.value.set(1 - 2 * layer, thickness);
    uniforms.tint.value.setStyle(color, LinearSRGBColorSpace); // kept as written: the shader works in sRGB
    uniforms.light.value = light;
  }

  /**
   * The time in the clip after `elapsed` seconds of looping playback, which starts at the calibration pose.
   * @param {number} elapsed
   */
  timeAt(elapsed) {
    return (this.dance.calibrationTime + elapsed) % this.motion.duration || 0;
  }

  /**
   * From the clip's scene to one with the body's centre at the origin and one unit from head to hips.
   * @param {number} time
   */
  placementAt(time) {
    const { centerTrack, bodySize } = this.dance;
    const [before, after, fraction] = bracket(time / this.motion.duration, centerTrack.length / 3);
    center.fromArray(centerTrack, before * 3).lerp(nextCenter.fromArray(centerTrack, after * 3), fraction);
    const scale = 1 / bodySize;
    return placement.makeScale(scale, scale, scale).setPosition(center.multiplyScalar(-scale));
  }

  /**
   * @param {number} time
   * @param {number} triangles the most that this dancer may have
   */
  pose(time, triangles) {
    const body = this.#body(
      Math.max(
        this.levels.findLastIndex((level) => level.triangles.length <= 3 * triangles),
        0,
      ),
    );
    this.motion.pose(time, this.placementAt(time));
    body.bend(this.motion.bones);
    this.mesh.geometry = body;
  }

  /** @param {number} level */
  #body(level) {
    return (this.bodies[level] ??= Object.assign(new Body(this.levels[level]), { boundingSphere: new Sphere() }));
  }
}
