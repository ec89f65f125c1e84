// Finding one's way among the pieces that src/motion_atlas/export/site/folds.py cuts the tree into.

export class Folds {
  /** @type {number[]} by node, the piece in which it is a merge or a single dance */ #home = [];

  /**
   * @param {import("./data.js").Fold[]} folds
   * @param {import("./tree.js").Tree} tree
   */
  constructor(folds, tree) {
    this.tree = tree;
    this.roots = folds.map(({ nodes }) => nodes[nodes.length - 1]);
    folds.forEach(({ nodes }, fold) => nodes.forEach((node) => (this.#home[node] = fold)));
  }

  /** The piece that shows a node open. @param {number} node */
  homeOf(node) {
    return this.#home[node];
  }

  /** The piece that shows a dance, or the place where two meet. @type {(selected: number | null, other: number | null) => number} */
  showing(selected, other) {
    return selected === null ? 0 : this.#home[this.tree.commonAncestor(selected, other ?? selected)];
  }

  /** The pieces from the whole tree's down to this one. @param {number} fold */
  trail(fold) {
    return [...new Set(this.tree.ancestry(this.roots[fold]).map((node) => this.#home[node]))].reverse();
  }
}
