// Which dances of a large collection have room to dance. Zooming in only ever adds to them.

/**
 * The guests, then the medoids of the largest clades, so that the first dancers to appear are the most typical.
 * @param {import("../tree.js").Tree} tree
 */
export function byProminence({ nodes, sizes }) {
  const claims = sizes.map((size, node) => (nodes[node].host === undefined ? size : nodes.length));
  return [...new Set([...nodes.keys()].sort((a, b) => claims[b] - claims[a]).map((node) => nodes[node].medoid))];
}

/**
 * For each point, how far it is from the nearest that comes before it in `order`, across or down.
 * @param {number[][]} points
 * @param {number[]} order
 */
export function clearances(points, order) {
  const ranks = new Int32Array(points.length);
  order.forEach((index, rank) => (ranks[index] = rank));
  // In order from left to right, the search from each point ends as soon as it is further across than the nearest.
  const across = Int32Array.from(points.keys()).sort((a, b) => points[a][0] - points[b][0]);
  const [xs, ys] = [0, 1].map((axis) => Float32Array.from(across, (index) => points[index][axis]));
  const turns = across.map((index) => ranks[index]);
  const room = new Float32Array(points.length);
  across.forEach((index, at) => {
    let least = Infinity;
    for (let step = 1; step >= -1; step -= 2) {
      for (let other = at + step; other >= 0 && other < xs.length; other += step) {
        const gap = Math.abs(xs[other] - xs[at]);
        if (gap >= least) break;
        if (turns[other] < turns[at]) least = Math.min(least, Math.max(gap, Math.abs(ys[other] - ys[at])));
      }
    }
    room[index] = least;
  });
  return room;
}
