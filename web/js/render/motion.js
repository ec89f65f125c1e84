// Plays one clip's preview motion: from a time to the matrices of its joints and bones.
import { Matrix4, Quaternion, Vector3 } from "three";

const CHANNELS = 10; // a joint's translation, rotation and scale
const [position, rotation, scale] = [new Vector3(), new Quaternion(), new Vector3()];

export class Motion {
  /** @param {import("../pack.js").Pack} pack */
  constructor(pack) {
    /** @type {number} */ this.duration = pack.duration;
    /** @type {number} where the clip starts on its source file's clock */ this.start = pack.start;
    /** @type {number} seconds into the clip at which playback starts */ this.calibrationTime = pack.calibrationTime;
    /** @type {number} head to hips, in the clip's units */ this.bodySize = pack.bodySize;
    /** @type {number[]} xyz of the body's centre at evenly spaced phases */ this.centerTrack = pack.centerTrack;
    /** @type {number} */ this.hips = pack.hips;
    /** @type {number[]} the joint at the top of the right one, and of the left */ this.thighs = pack.thighs;
    /** @type {number[]} the joints that are the dancer, and no prop or root on the floor */ this.body = pack.body;
    /** @type {number[][]} the joints of the right hand, and of the left */ this.hands = pack.hands;
    /** @type {number} */ this.frames = pack.frames;
    /** @type {Int16Array} */ this.parents = pack.parents;
    /** @type {Uint16Array} parents before their children */ this.order = pack.order;
    /** @type {Uint16Array} */ this.boneJoints = pack.boneJoints;
    /** @type {Uint32Array} the channels that change */ this.moving = pack.moving;
    /** @type {Float32Array} */ this.steps = pack.steps;
    /** @type {Float32Array} */ this.first = pack.first;
    this.levels = unfold(pack);
    this.channels = this.first.slice();
    this.inverseBind = Array.from(this.boneJoints, (_, bone) =>
      new Matrix4().fromArray([...pack.inverseBind.subarray(bone * 12, bone * 12 + 12), 0, 0, 0, 1]).transpose(),
    );
    this.joints = Array.from(this.parents, () => new Matrix4());
    this.bones = this.inverseBind.map(() => new Matrix4());
  }

  /**
   * Set `joints` and `bones` to the pose at `time`.
   * @param {number} time seconds from the clip's start
   * @param {Matrix4} placement applied to the whole body
   */
  pose(time, placement) {
    const { channels, moving, levels, steps, first, joints, parents } = this;
    const [before, after, fraction] = bracket(time / this.duration, this.frames);
    for (let index = 0; index < moving.length; index++) {
      const start = levels[before * moving.length + index];
      const level = start + (levels[after * moving.length + index] - start) * fraction;
      channels[moving[index]] = first[moving[index]] + level * steps[index];
    }
    for (const joint of this.order) {
      position.fromArray(channels, joint * CHANNELS);
      rotation.fromArray(channels, joint * CHANNELS + 3).normalize();
      scale.fromArray(channels, joint * CHANNELS + 7);
      joints[joint].compose(position, rotation, scale).premultiply(joints[parents[joint]] ?? placement);
    }
    this.bones.forEach((matrix, bone) =>
      matrix.multiplyMatrices(joints[this.boneJoints[bone]], this.inverseBind[bone]),
    );
  }
}

/**
 * The entries on either side of `phase` among `count` evenly spaced ones, and how far between them it lies.
 * @param {number} phase 0 to 1
 * @param {number} count
 */
export function bracket(phase, count) {
  const at = Math.min(Math.max(phase || 0, 0), 1) * (count - 1);
  const before = Math.floor(at);
  return [before, Math.min(before + 1, count - 1), at - before];
}

/**
 * Sum the zigzag-coded changes into each channel's level, stored frame by frame.
 * @param {import("../pack.js").Pack} pack
 */
function unfold({ frames, moving, lowBytes, highBytes }) {
  const levels = new Int16Array(frames * moving.length);
  for (let channel = 0, read = 0; channel < moving.length; channel++) {
    for (let frame = 1, level = 0; frame < frames; frame++, read++) {
      const folded = lowBytes[read] | (highBytes[read] << 8);
      level += (folded >> 1) ^ -(folded & 1);
      levels[frame * moving.length + channel] = level;
    }
  }
  return levels;
}
