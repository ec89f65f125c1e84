// Which dances the table lists, in which order and with which columns.
import { passesFilter } from "../emphasis.js";
import { memoized } from "../memo.js";
import { columnsOf, sortedBy } from "./columns.js";
import { classColumns, disputesOver } from "./disputes.js";

/** The parts of the state that a listing depends on. */
export const LISTED_BY = /** @type {const} */ (["coloring", "only", "lasso", "disputed", "sort"]);
/** Before a column's key, for the descending order. */
export const DESCENDING = "-";

/** @typedef {ReturnType<ReturnType<typeof lister>>} Listing */

/** @param {import("../data.js").Atlas} atlas */
export function lister(atlas) {
  const disputable = classColumns(atlas);
  // The whole collection is sorted, so that a change of filter costs no second sort.
  const arranged = memoized((/** @type {string} */ disputed, /** @type {string} */ sort) => {
    const disputes = disputable.includes(disputed) ? disputesOver(atlas, disputed) : undefined;
    const columns = columnsOf(atlas, disputes, disputed);
    const order = sort || (disputes ? `${DESCENDING}against` : "");
    const descending = order.startsWith(DESCENDING);
    const sorted = columns.find(({ key }) => key === order.slice(Number(descending)));
    const dances = [...(disputes ?? atlas.dances).keys()];
    const rows = sorted ? sortedBy(dances, sorted, descending) : dances;
    return { columns, sorted, descending, rows, disputable, isDisputed: Boolean(disputes) };
  });
  return (/** @type {import("../state.js").State} */ state) => {
    const listing = arranged(state.disputed, state.sort);
    return { ...listing, rows: listing.rows.filter((dance) => passesFilter(atlas, state, dance)) };
  };
}

/**
 * Every row of a listing, and not only the page in sight, under a header. The id is what other files call a clip.
 * @type {(atlas: import("../data.js").Atlas, listing: Listing) => (string | number)[][]}
 */
export const cellsOf = ({ dances }, { columns, rows }) => [
  ["id", ...columns.map(({ title }) => title)],
  ...rows.map((dance) => [dances[dance].id, ...columns.map(({ value }) => value(dance))]),
];
