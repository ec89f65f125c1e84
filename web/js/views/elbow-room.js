// Moves dancers aside, as little as it takes for none to hide another.

const ROUNDS = 40;
const GOLDEN_ANGLE = 2.4;
/** The least distance between two dancers, across and down, in body sizes. */
export const ELBOW_ROOM = [1.6, 2.7];

/**
 * @template {{index: number, x: number, y: number, size: number}} Place
 * @param {Place[]} places
 * @param {{pinned?: number | null, room?: number[]}} [options] a dance that does not move, and the distances to keep
 * @returns {Place[]} in the same order
 */
export function setApart(places, { pinned, room: [across, down] = ELBOW_ROOM } = {}) {
  const moved = places.map((place) => ({ ...place }));
  for (let round = 0, isCrowded = true; round < ROUNDS && isCrowded; round++) {
    isCrowded = false;
    for (let first = 0; first < moved.length; first++) {
      for (let second = 0; second < first; second++) {
        const a = moved[first];
        const b = moved[second];
        const size = (a.size + b.size) / 2;
        let right = (a.x - b.x) / (across * size);
        let below = (a.y - b.y) / (down * size);
        if (right * right + below * below > 0.98) continue;
        // Those on one spot fan out, each its own way.
        if (!right && !below) [right, below] = [Math.cos, Math.sin].map((part) => 1e-3 * part(GOLDEN_ANGLE * first));
        const excess = (1 / Math.hypot(right, below) - 1) * size;
        const share = a.index === pinned ? 0 : b.index === pinned ? 1 : 0.5;
        a.x += right * across * excess * share;
        a.y += below * down * excess * share;
        b.x -= right * across * excess * (1 - share);
        b.y -= below * down * excess * (1 - share);
        isCrowded = true;
      }
    }
  }
  return moved;
}
