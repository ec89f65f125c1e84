// In a tree, each guest stands by the dancer of its nearest leaf, on a dotted line, since it is no branch.
import { INK } from "../palette.js";
import { DIMMED, trace } from "./view.js";

const DIRECTIONS = 16;
const MOST_RINGS = 24;
const ROOM = [2.1, 3.1]; // body sizes across and down to the next dancer
const DOT_GAP = 5; // pixels

/** @typedef {import("./view.js").Place} Place */

/**
 * No dancer of the tree is moved.
 * @param {import("./view.js").Layout} layout is added to
 * @param {{index: number, host: Place, size: number}[]} guests
 * @param {Pick<import("./view.js").Frame, "looks"> & {center: number[], side: number}} frame `side` is 1 for guests
 *   to stand further from the picture's `center` than their hosts if they can, and -1 for nearer
 */
export function seatBesideHosts({ places, shapes }, guests, { looks, center, side }) {
  for (const { index, host, size } of guests) {
    const outwards = Math.atan2(side * (host.y - center[1]), side * (host.x - center[0]));
    const { x, y } = freeSeat({ ...host, size }, outwards, places);
    places.push({ index, x, y, size });
    const dots = trace(Math.ceil(Math.hypot(x - host.x, y - host.y) / DOT_GAP), (share) => [
      host.x + share * (x - host.x),
      host.y + share * (y - host.y),
    ]);
    const light = looks[index].lit ? 1 : DIMMED;
    shapes.push(...dots.map((dot) => ({ points: [dot], radius: (1.1 * size) / host.size, color: INK.guest, light })));
  }
}

/** The nearest spot that hides nobody, and of those the closest to a direction. @type {(host: Place, direction: number, others: Place[]) => {x: number, y: number}} */
function freeSeat(host, direction, others) {
  const [across, down] = ROOM;
  const isFree = (/** @type {{x: number, y: number}} */ seat) =>
    others.every(
      ({ x, y, size }) => ((x - seat.x) / across) ** 2 + ((y - seat.y) / down) ** 2 >= ((size + host.size) / 2) ** 2,
    );
  let seat = { x: host.x, y: host.y };
  for (let ring = 0; ring < MOST_RINGS; ring++) {
    // The half that faces the right way comes first, and the other only where that is long full.
    for (let turn = 0; turn < (ring < MOST_RINGS / 2 ? DIRECTIONS / 2 - 1 : DIRECTIONS); turn++) {
      const angle = direction + ((turn % 2 ? -1 : 1) * Math.ceil(turn / 2) * 2 * Math.PI) / DIRECTIONS;
      const reach = (1.2 + 0.45 * ring) * host.size;
      seat = { x: host.x + reach * across * Math.cos(angle), y: host.y + reach * down * Math.sin(angle) };
      if (isFree(seat)) return seat;
    }
  }
  return seat;
}
