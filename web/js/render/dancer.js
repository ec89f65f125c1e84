// One dance, calibrated to one size and kept on its centre: in the light preview, or from its source file.
import { Group, Matrix4, Mesh, Vector3 } from "three";
import { Body } from "./body.js";
import { bracket } from "./motion.js";

const [center, nextCenter, placement] = [new Vector3(), new Vector3(), new Matrix4()];
const MOST_POSES_OUTLINED = 240;

/**
 * @typedef {object} Performance what a dance needs to be drawn
 * @property {import("../data.js").Dance} dance
 * @property {import("./motion.js").Motion} motion
 * @property {import("./body.js").Level[]} levels
 * @property {Matrix4} upright
 */

export class Dancer {
  root = new Group();
  /** @type {import("./original.js").Original | undefined} */ original;
  /** @type {Promise<boolean> | undefined} */ #loading;
  /** @type {Body[]} by level, made when first needed */ #bodies = [];

  /**
   * @param {Performance} performance
   * @param {import("three").Material} material
   */
  constructor({ dance, motion, levels, upright }, material) {
    this.dance = dance;
    this.motion = motion;
    this.levels = levels;
    this.upright = upright;
    this.material = material;
    this.preview = new Mesh(undefined, material);
    this.preview.frustumCulled = false;
    this.root.add(this.preview);
  }

  /**
   * Resolves to whether the source file can now be shown.
   * @param {boolean} ownMaterials whether it keeps its own look, or takes the preview's
   */
  loadOriginal(ownMaterials) {
    const { original } = this.dance;
    return (this.#loading ??= (async () => {
      if (!original) return false;
      this.original = await (await import("./original.js")).loadOriginal(...original, this.motion.start);
      for (const mesh of ownMaterials ? [] : this.original.meshes) {
        mesh.material = this.material;
        if (!mesh.geometry.hasAttribute("normal")) mesh.geometry.computeVertexNormals();
      }
      return true;
    })().catch(() => false));
  }

  /**
   * The time in the clip after `elapsed` seconds of looping playback, which starts at the calibration pose.
   * @param {number} elapsed
   */
  timeAt(elapsed) {
    return (this.motion.calibrationTime + elapsed) % this.motion.duration || 0;
  }

  /**
   * Pose the body with its centre at the origin and one unit from head to hips.
   * @param {number} time
   * @param {number} triangles the most that the preview may have; Infinity asks for the source file, if it is loaded
   */
  pose(time, triangles) {
    this.#place(time);
    const original = triangles === Infinity ? this.original : undefined;
    if (original) original.pose(time, placement);
    else {
      const level = Math.max(
        this.levels.findLastIndex((level) => level.triangles.length <= 3 * triangles),
        0,
      );
      const body = (this.preview.geometry = this.#bodies[level] ??= new Body(this.levels[level]));
      body.bend(this.motion.bones);
    }
    const shown = original?.root ?? this.preview;
    if (this.root.children[0] !== shown) this.root.clear().add(shown);
  }

  /** @param {number} time */
  #place(time) {
    const { centerTrack, bodySize } = this.motion;
    const [before, after, fraction] = bracket(time / this.motion.duration, centerTrack.length / 3);
    center.fromArray(centerTrack, before * 3).lerp(nextCenter.fromArray(centerTrack, after * 3), fraction);
    placement.makeScale(1 / bodySize, 1 / bodySize, 1 / bodySize).setPosition(center.divideScalar(-bodySize));
    this.motion.pose(time, placement.premultiply(this.upright));
  }

  /** Where a joint is in the last pose. @param {number} joint */
  locate(joint) {
    const { scale, position } = this.root;
    return new Vector3().setFromMatrixPosition(this.motion.joints[joint]).multiply(scale).add(position);
  }

  /** From the right hip to the left. It moves the dancer. @param {number} time */
  hipLine(time) {
    this.#place(time);
    const [right, left] = this.motion.thighs.map((joint) => this.locate(joint));
    return left.sub(right);
  }

  /**
   * The outermost joints of poses all through the dance, or a span of it.
   * @param {boolean} fromHips whether each pose is measured from its hips, or from its centre
   * @param {number[]} [span]
   */
  outline(fromHips, [start, end] = [0, this.motion.duration]) {
    const { frames, duration, joints, hips, body } = this.motion;
    const count = Math.min(Math.ceil((frames * (end - start)) / duration) || 1, MOST_POSES_OUTLINED);
    return Array.from({ length: count }, (_, pose) => {
      this.#place(start + ((end - start) * pose) / (count - 1 || 1));
      const origin = fromHips ? new Vector3().setFromMatrixPosition(joints[hips]) : new Vector3();
      const points = body.map((joint) => new Vector3().setFromMatrixPosition(joints[joint]).sub(origin));
      return /** @type {const} */ (["x", "y"]).flatMap((axis) => {
        points.sort((a, b) => a[axis] - b[axis]);
        return [points[0], points[points.length - 1]];
      });
    }).flat();
  }

  dispose() {
    this.#bodies.forEach((body) => body.dispose());
    this.material.dispose();
    for (const mesh of this.original?.meshes ?? [])
      /** @type {import("three").SkinnedMesh} */ (mesh).skeleton?.dispose();
  }
}
