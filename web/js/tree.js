// Walking the similarity tree.

export class Tree {
  /** @param {import("./data.js").TreeNode[]} nodes */
  constructor(nodes) {
    this.nodes = nodes;
    this.parents = nodes.map(() => -1);
    this.sizes = nodes.map(() => 1);
    nodes.forEach(({ children }, node) => {
      for (const child of children) this.parents[child] = node;
      if (children.length) this.sizes[node] = this.sizes[children[0]] + this.sizes[children[1]];
    });
  }

  /** The node, its parent, and so on to the root. @param {number} node */
  ancestry(node) {
    const line = [];
    for (; node >= 0; node = this.parents[node]) line.push(node);
    return line;
  }

  /** @param {number} a @param {number} b */
  commonAncestor(a, b) {
    // A parent's index is above its children's.
    while (a !== b) [a, b] = a < b ? [this.parents[a], b] : [a, this.parents[b]];
    return a;
  }

  /** The node and all below it. @param {number} node */
  clade(node) {
    const members = [node];
    for (const member of members) members.push(...this.nodes[member].children);
    return members;
  }
}
