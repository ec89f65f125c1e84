// Loads a dance's motion and avatar when it is first needed, and forgets those not needed for longest.
import { Matrix3, Matrix4 } from "three";
import { loadPack } from "../pack.js";
import { avatarLevels } from "./body.js";
import { Motion } from "./motion.js";

export const MOST_KEPT = 400;

/** @typedef {import("./dancer.js").Performance} Performance */

export class Repertoire {
  /** @type {Map<number, Promise<Performance>>} */ #performances = new Map();
  /** @type {Map<string, Promise<import("../pack.js").Pack>>} */ #avatars = new Map();

  /** @param {import("../data.js").Atlas} atlas */
  constructor({ dances, upright }) {
    this.dances = dances;
    this.upright = upright;
  }

  /** @param {number} index of a dance */
  load(index) {
    return remembered(this.#performances, index, async () => {
      const dance = this.dances[index];
      const shared = remembered(this.#avatars, dance.avatar, () => loadPack(dance.avatar));
      const [motion, avatar] = await Promise.all([loadPack(dance.motion), shared]);
      // A clip's own binding to the avatar, where it has one, takes the place of the avatar's.
      return {
        dance,
        motion: new Motion({ ...avatar, ...motion }),
        levels: avatarLevels(avatar),
        upright: new Matrix4().setFromMatrix3(new Matrix3().fromArray(this.upright[dance.upAxis].flat()).transpose()),
      };
    });
  }
}

/**
 * @template Key, Value
 * @param {Map<Key, Promise<Value>>} memory
 * @param {Key} key
 * @param {() => Promise<Value>} load
 */
function remembered(memory, key, load) {
  const value = memory.get(key) ?? load();
  memory.delete(key);
  memory.set(key, value);
  if (memory.size > MOST_KEPT) memory.delete([...memory.keys()][0]);
  return value;
}
