// Seats the guests of src/motion_atlas/export/site/guests.py beside a collection. Each follows the dances in their
// list, and has a node of its own that no merge holds, so that no clade changes.

/** The class of a guest, in every colouring. */
export const GUEST = -2;

const FEW = 6;

/**
 * How large guests are drawn, against the collection's dancers. A whole class at full size would hide those.
 * @param {import("./data.js").Atlas} atlas
 */
export const guestScale = ({ dances, clipCount }) =>
  Math.min(Math.max(Math.sqrt(FEW / (dances.length - clipCount)), 0.55), 1);

/**
 * @typedef {import("./data.js").Dance & {name: string, onCommonBody: boolean, energy: number[]}} Arrival
 * @param {import("./data.js").Atlas} atlas is changed
 * @param {Arrival[]} guests
 */
export function seatGuests(atlas, guests) {
  const { clipCount, nodes } = atlas;
  const moved = (/** @type {number} */ node) => (node < clipCount ? node : node + guests.length);
  for (const node of nodes) node.children = node.children.map(moved);
  for (const fold of atlas.folds) fold.nodes = fold.nodes.map(moved);
  const seats = guests.map(({ name, onCommonBody, energy, ...dance }) => {
    const title = { number: "", name, others: [] };
    const titles = { thai: title, pronounce: title, english: title };
    const unaudited = { verified: true, findings: [], copyOf: null, metadata: {}, original: null };
    const medoid = atlas.dances.length;
    atlas.dances.push({ ...dance, ...unaudited, shortId: name, title, titles, guest: { onCommonBody } });
    return { children: [], height: 0, support: null, medoid, energy, host: dance.neighbors[0][0] };
  });
  nodes.splice(clipCount, 0, ...seats);
  for (const { classOf } of Object.values(atlas.colorings)) classOf.push(...guests.map(() => GUEST));
}
