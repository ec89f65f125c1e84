// What a folded clade is made of.

/** @typedef {{index: number, count: number}[]} Mixture */

/** @type {WeakMap<import("./data.js").Coloring, Map<number, Mixture>>} Every frame asks again, and a clade may hold thousands. */
const known = new WeakMap();

/**
 * The classes of the dances below a node, the commonest first.
 * @param {import("./tree.js").Tree} tree
 * @param {number} node
 * @param {import("./data.js").Coloring} coloring
 * @returns {Mixture}
 */
export function mixtureOf(tree, node, coloring) {
  const mixtures = known.get(coloring) ?? new Map();
  known.set(coloring, mixtures);
  if (!mixtures.has(node)) mixtures.set(node, counted(tree, node, coloring));
  return mixtures.get(node);
}

/** @type {typeof mixtureOf} */
function counted(tree, node, { classOf }) {
  const counts = new Map();
  for (const member of tree.clade(node)) {
    if (member < classOf.length) counts.set(classOf[member], (counts.get(classOf[member]) ?? 0) + 1);
  }
  return [...counts].map(([index, count]) => ({ index, count })).sort((a, b) => b.count - a.count);
}
