// Which dances of a large collection have room to dance. Zooming in only ever adds to them.

/**
 * The medoids of the largest clades first, so that the first dancers to appear are the most typical.
 * @param {import("../tree.js").Tree} tree
 */
export function byProminence({ nodes, sizes }) {
  return [...new Set([...nodes.keys()].sort((a, b) => sizes[b] - sizes[a]).map((node) => nodes[node].medoid))];
}

/**
 * For each point, how far it is from the nearest that comes before it in `order`, across or down.
 * @param {number[][]} points
 * @param {number[]} order
 */
export function clearances(points, order) {
  const [xs, ys] = [0, 1].map((axis) => Float32Array.from(order, (index) => points[index][axis]));
  const room = new Float32Array(points.length);
  order.forEach((index, rank) => {
    let least = Infinity;
    for (let other = 0, x = xs[rank], y = ys[rank]; other < rank; other++) {
      const across = Math.abs(xs[other] - x);
      if (across < least) least = Math.min(least, Math.max(across, Math.abs(ys[other] - y)));
    }
    room[index] = least;
  });
  return room;
}
