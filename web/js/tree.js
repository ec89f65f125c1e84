// Walking the similarity tree.

export class Tree {
  /** @param {import("./data.js").TreeNode[]} nodes */
  constructor(nodes) {
    this.nodes = nodes;
    this.parents = nodes.map(() => -1);
    this.sizes = nodes.map(() => 1);
    nodes.forEach(({ children, host }, node) => {
      if (host !== undefined) this.parents[node] = host;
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

  /** A guest counts as its nearest leaf. @param {number} a @param {number} b */
  commonAncestor(a, b) {
    [a, b] = [a, b].map((node) => this.nodes[node].host ?? node);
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
