// Everything that the visitor has chosen, and who is told when it changes.

/**
 * @typedef {object} Camera
 * @property {number} x how far the picture is shifted, in stage widths
 * @property {number} y in stage heights
 * @property {number} zoom
 */

/**
 * @typedef {object} State
 * @property {Camera} camera
 * @property {boolean} playing
 * @property {boolean} labels
 */

/** @type {Camera} */
export const FITTED = { x: 0, y: 0, zoom: 1 };

export class Store {
  /** @type {State} */
  state = {
    camera: FITTED,
    playing: !matchMedia("(prefers-reduced-motion: reduce)").matches,
    labels: true,
  };
  /** @type {{keys: (keyof State)[], listener: (state: State) => void}[]} */
  #watchers = [];

  /** @param {Partial<State>} changes */
  set(changes) {
    const before = this.state;
    const after = (this.state = { ...before, ...changes });
    for (const { keys, listener } of this.#watchers) {
      if (keys.some((key) => before[key] !== after[key])) listener(this.state);
    }
  }

  /**
   * Call `listener` now, and whenever one of `keys` changes.
   * @param {(keyof State)[]} keys
   * @param {(state: State) => void} listener
   */
  watch(keys, listener) {
    this.#watchers.push({ keys, listener });
    listener(this.state);
  }
}
