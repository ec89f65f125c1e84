// What a folded clade is made of.

/**
 * The classes of the dances below a node, the commonest first.
 * @param {import("./tree.js").Tree} tree
 * @param {number} node
 * @param {import("./data.js").Coloring} coloring
 * @returns {{index: number, count: number}[]}
 */
export function mixtureOf(tree, node, { classOf }) {
  const counts = new Map();
  for (const member of tree.clade(node)) {
    if (member < classOf.length) counts.set(classOf[member], (counts.get(classOf[member]) ?? 0) + 1);
  }
  return [...counts].map(([index, count]) => ({ index, count })).sort((a, b) => b.count - a.count);
}
