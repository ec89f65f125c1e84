// Shows one piece of the tree at a time, in a view that need know only that piece. A folded clade is its medoid.
import { projection } from "../camera.js";
import { guestScale } from "../guests.js";
import { Tree } from "../tree.js";
import { seatBesideHosts } from "./guest-seats.js";

/**
 * @typedef {object} Piece a tree of its own
 * @property {Tree} tree
 * @property {number[]} leafOrder
 * @property {number[][][]} curves
 * @property {number[]} trunk
 * @property {number[]} counts by tip, the dances that it holds
 * @property {number} depth steps from the whole tree's root to this one's
 */

/** @typedef {Required<import("./view.js").View>["layout"]} LayOut */

/**
 * @param {import("./view.js").Collection} collection
 * @param {(piece: Piece) => LayOut} prepare
 * @param {number} guestSide 1 for guests to stand outside the tree's dancers, and -1 for inside
 * @returns {LayOut}
 */
export function folded({ atlas, tree, folds }, prepare, guestSide) {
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

  const guests = [...atlas.dances.keys()].slice(atlas.clipCount);
  /** @type {Map<number, number>[]} by piece, from a node of the whole tree to the tip that it is */
  const tips = [];

  /** The tip of a piece that holds a dance, or a guest's nearest leaf. @type {(fold: number, dance: number) => number | undefined} */
  function tipOf(fold, dance) {
    const { nodes, leafOrder } = atlas.folds[fold];
    const own = (tips[fold] ??= new Map(leafOrder.map((tip) => [nodes[tip], tip])));
    return own.get(tree.ancestry(dance).find((node) => own.has(node)) ?? -1);
  }

  return ({ state, looks, ...frame }) => {
    const { nodes, leafOrder } = atlas.folds[state.fold];
    const layOut = (prepared[state.fold] ??= prepare(pieceOf(atlas.folds[state.fold])));
    const chosen = [state.selected, state.other];
    const [selected, other] = chosen.map((dance) => (dance === null ? null : (tipOf(state.fold, dance) ?? null)));
    // A clade that holds a chosen dance is shown by that one.
    const shownBy = (/** @type {number} */ tip) => {
      const dance = chosen[[selected, other].indexOf(tip)] ?? atlas.nodes[nodes[tip]].medoid;
      return atlas.nodes[dance].host ?? dance;
    };
    const own = nodes.map((node, place) =>
      place < leafOrder.length ? { ...looks[node], color: looks[shownBy(place)].color } : looks[node],
    );
    const hasGuest = chosen.some((dance) => dance !== null && dance >= atlas.clipCount);
    const layout = layOut({
      ...frame,
      looks: own,
      // A guest has no steps from the root, and no common ancestor with anyone.
      state: { ...state, selected: hasGuest ? null : selected, other: other === selected ? null : other },
    });
    const places = layout.places.map((place) => {
      const [node, count] = [nodes[place.index], tree.sizes[nodes[place.index]]];
      const clade = count > 1 ? { node, count, fold: folds.homeOf(node) } : undefined;
      return { ...place, index: shownBy(place.index), clade };
    });
    const seated = guests.flatMap((index) => {
      const host = layout.places.find((place) => place.index === tipOf(state.fold, index));
      return host ? { index, host, size: host.size * guestScale(atlas) } : [];
    });
    const center = projection(state.camera, frame.box, layout.span)(0, 0);
    seatBesideHosts({ ...layout, places }, seated, { looks, center, side: guestSide });
    return { ...layout, places };
  };
}
