// Clips whose neighbours mostly carry another label, which is how a curator finds mistakes.

/**
 * @typedef {object} Dispute
 * @property {number} against how many neighbours have another label
 * @property {number} voters how many have any
 * @property {string} instead the commonest of the other labels; of two, the nearer
 */

/**
 * The columns that put clips into classes. In one of notes or of names, every neighbour differs.
 * @param {import("../data.js").Atlas} atlas
 */
export function classColumns({ dances, colorings }) {
  return labelColumns({ colorings }).filter((column) => {
    const cells = dances.flatMap(({ metadata }) => cellOf(metadata, column) || []);
    const { classes, ordered } = colorings[`column:${column}`];
    return classes.length > 1 && (ordered || 2 * new Set(cells).size <= cells.length + 1);
  });
}

/** Those that the site publishes. @param {Pick<import("../data.js").Atlas, "colorings">} atlas */
export const labelColumns = ({ colorings }) =>
  Object.keys(colorings).flatMap((key) => key.match(/^column:(.*)/s)?.[1] ?? []);

/** @type {(metadata: Record<string, string>, column: string) => string} */
export const cellOf = (metadata, column) => (Object.hasOwn(metadata, column) ? metadata[column] : "");

/**
 * Numbers count by the range that the legend puts them in. A clip with no label is not judged, and has no say.
 * @param {import("../data.js").Atlas} atlas
 * @param {string} column
 * @returns {Map<number, Dispute>} by dance
 */
export function disputesOver({ dances, colorings }, column) {
  const { classes, classOf, ordered } = colorings[`column:${column}`];
  const labels = dances.map(({ metadata }, dance) =>
    ordered ? (classes[classOf[dance]] ?? "") : cellOf(metadata, column),
  );
  const disputes = new Map();
  dances.forEach(({ neighbors }, dance) => {
    const votes = neighbors.map(([other]) => labels[other]).filter(Boolean);
    const others = votes.filter((label) => label !== labels[dance]);
    if (!labels[dance] || 2 * others.length <= votes.length) return;
    const count = (/** @type {string} */ label) => others.filter((each) => each === label).length;
    const instead = others.reduce((best, label) => (count(label) > count(best) ? label : best));
    disputes.set(dance, { against: others.length, voters: votes.length, instead });
  });
  return disputes;
}
