// Everything that the visitor has chosen, and who is told when it changes.
import { FITTED } from "./camera.js";

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./worker/spans.js").Span} Span */
/** @typedef {import("./worker/shelf.js").PartName} PartName */

/**
 * @typedef {object} State
 * @property {number | null} selected a dance's index
 * @property {number | null} other the dance that it is compared with
 * @property {Span | null} span of the selected dance: the phrase that is marked, or the pose that is searched for
 * @property {Span | null} withSpan of the other. With it the two spans are compared, and may be of one dance
 * @property {boolean} mirrored whether `withSpan` is compared as its mirror image
 * @property {boolean} find whether `span` is searched for
 * @property {PartName} part that is searched by, and that spans are compared by
 * @property {boolean} eitherSide whether a search takes in mirror images
 * @property {boolean} more whether it shows more than its best few matches
 * @property {PartName} by which a card lists the nearest dances
 * @property {number[] | null} found the other dances that the open card's search found
 * @property {number[] | null} alike those that it lists as the nearest by a part
 * @property {boolean} picking whether the next dance chosen is the other
 * @property {number | null} hovered
 * @property {number | null} moment the second at which the card is paused
 * @property {boolean} overlaid
 * @property {boolean} mirror
 * @property {boolean} hands
 * @property {boolean} enlarged
 * @property {boolean} cardOnLeft
 * @property {string} coloring
 * @property {number[]} only the classes to show; empty for all
 * @property {import("./data.js").NameKind | "none"} names on the labels
 * @property {import("./data.js").MapLayout} layout
 * @property {"number" | "tree"} order of the ribbons in the Phrases view
 * @property {number} fold the piece of a large tree that is open
 * @property {Camera} camera
 * @property {boolean} playing
 * @property {boolean} table whether it is open
 * @property {string} sort the key of the table's column, after a minus sign for the descending order
 * @property {string} disputed the column of labels on which the table lists those whose neighbours disagree
 * @property {import("./lasso.js").Lasso | null} lasso
 */

export class Store {
  /** @type {{keys: readonly (keyof State)[], listener: (state: State) => void}[]} */
  #watchers = [];

  /**
   * @param {State} state
   * @param {import("./folds.js").Folds} folds
   * @param {boolean} inTree
   */
  constructor(state, folds, inTree) {
    this.state = state;
    this.folds = folds;
    this.inTree = inTree;
  }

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
   * @param {readonly (keyof State)[]} keys
   * @param {(state: State) => void} listener
   */
  watch(keys, listener) {
    this.#watchers.push({ keys, listener });
    listener(this.state);
  }

  /**
   * @param {number | null} dance
   * @param {boolean} toCompare with the one already selected
   */
  choose(dance, toCompare = this.state.picking) {
    const comparing = toCompare && dance !== null && ![null, dance].includes(this.state.selected);
    const [selected, other] = comparing ? [this.state.selected, dance] : [dance, null];
    const stays = dance === null && this.inTree;
    const isNew = selected !== this.state.selected || other !== this.state.other;
    this.open(stays ? this.state.fold : this.folds.showing(selected, other), {
      selected,
      other,
      picking: false,
      ...(isNew && { moment: null }),
      withSpan: null,
      mirrored: false,
      ...(selected !== this.state.selected && { span: null, find: false, more: false }),
      ...(this.state.withSpan && !this.state.find && { span: null }),
      ...(dance === null && { part: "body", eitherSide: false, by: "body" }),
      ...(dance === null && { enlarged: false, cardOnLeft: false, mirror: false, hands: false }),
    });
  }

  /** The lasso goes with the table, which has the button that clears it. @param {boolean} table */
  showTable(table) {
    this.set(table ? { table, enlarged: false } : { table, lasso: null, sort: "", disputed: "" });
  }

  /**
   * @param {{dance: number, span: Span}} first
   * @param {{dance: number, span: Span}} second
   * @param {boolean} mirrored whether the second is compared as its mirror image
   * @param {Partial<State>} [changes] to make in the same step
   */
  compareSpans({ dance: selected, span }, { dance: other, span: withSpan }, mirrored, changes = {}) {
    const chosen = { selected, other, span, withSpan, mirrored, picking: false, moment: null };
    const find = this.state.find && selected === this.state.selected;
    this.open(this.folds.showing(selected, other), { ...chosen, find, ...changes });
  }

  /**
   * @param {number} fold
   * @param {Partial<State>} [changes] to make in the same step
   */
  open(fold, changes = {}) {
    const refits = this.inTree && fold !== this.state.fold;
    this.set({ ...changes, fold, camera: refits ? FITTED : this.state.camera });
  }
}
