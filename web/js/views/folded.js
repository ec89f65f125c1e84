// Shows one piece of the tree at a time, in a view that need know only that piece. A folded clade is its medoid.
import { Tree } from "../tree.js";

/**
 * @typedef {object} Piece a tree of its own
 * @property {Tree} tree
 * @property {number[]} leafOrder
 * @property {number[][][]} curves
 * @property {number[]} trunk
 * @property {number[]} counts by tip, the dances that it holds
 * @property {number} depth steps from the whole tree's root to this one's
 */

/** @typedef {import("./view.js").View["layout"]} LayOut */

/**
 * @param {import("./view.js").Collection} collection
 * @param {(piece: Piece) => LayOut} prepare
 * @returns {LayOut}
 */
export function folded({ atlas, tree, folds }, prepare) {
  /** @type {LayOut[]} */
  const prepared = [];

  /** @param {import("../data.js").Fold} fold */
  function pieceOf({ nodes, ...fold }) {
    const counts = fold.leafOrder.map((_, tip) => tree.sizes[nodes[tip]]);
    const own = nodes.map((node, place) => {
      const children = place < counts.length ? [] : atlas.nodes[node].children.map((child) => nodes.indexOf(child));
      return { ...atlas.nodes[node], children };
    });
    return { ...fold, tree: new Tree(own), counts, depth: tree.ancestry(nodes[nodes.length - 1]).length - 1 };
  }

  return ({ state, looks, ...frame }) => {
    const { nodes, leafOrder } = atlas.folds[state.fold];
    const layOut = (prepared[state.fold] ??= prepare(pieceOf(atlas.folds[state.fold])));
    const chosen = [state.selected, state.other];
    const [selected, other] = chosen.map((dance) => {
      const line = new Set(dance === null ? [] : tree.ancestry(dance));
      return leafOrder.find((tip) => line.has(nodes[tip])) ?? null;
    });
    // A clade that holds a chosen dance is shown by that one.
    const shownBy = (/** @type {number} */ tip) =>
      chosen[[selected, other].indexOf(tip)] ?? atlas.nodes[nodes[tip]].medoid;
    const own = nodes.map((node, place) =>
      place < leafOrder.length ? { ...looks[node], color: looks[shownBy(place)].color } : looks[node],
    );
    const layout = layOut({
      ...frame,
      looks: own,
      state: { ...state, selected, other: other === selected ? null : other },
    });
    const places = layout.places.map((place) => {
      const [node, count] = [nodes[place.index], tree.sizes[nodes[place.index]]];
      const clade = count > 1 ? { node, count, fold: folds.homeOf(node) } : undefined;
      return { ...place, index: shownBy(place.index), clade };
    });
    return { ...layout, places };
  };
}
