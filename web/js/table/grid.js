// One page of the table's rows. They are all in the document, so that a screen reader can walk them.
import { html } from "../dom.js";
import { classColor } from "../palette.js";
import { markOf, titled } from "../ui/widgets.js";
import { DESCENDING } from "./listing.js";

/** @typedef {import("./columns.js").Column} Column */

/**
 * @param {import("../main.js").App} app
 * @param {import("./listing.js").Listing} listing
 */
export function headings({ store }, { columns, sorted, descending }) {
  const cells = columns.map((column) => {
    const isSorted = column === sorted;
    const onclick = () => store.set({ sort: (isSorted && !descending ? DESCENDING : "") + column.key });
    const order = isSorted ? (descending ? "descending" : "ascending") : undefined;
    return html(
      "th",
      { scope: "col", class: kindOf(column), "aria-sort": order },
      html("button", { onclick, "data-key": column.key }, column.title),
    );
  });
  return html("tr", { "aria-rowindex": 1 }, ...cells);
}

/**
 * @param {import("../main.js").App} app
 * @param {Column[]} columns
 * @param {number} dance
 * @param {number} rank among all the rows that are listed, from 0
 */
export function row(app, columns, dance, rank) {
  const { store } = app;
  const cells = columns.map((column, place) =>
    html(
      place ? "td" : "th",
      { scope: place ? undefined : "row", class: kindOf(column) },
      ...content(app, column, dance),
    ),
  );
  const attributes = {
    "aria-rowindex": rank + 2,
    "data-dance": dance,
    class: app.atlas.dances[dance].verified ? undefined : "flagged",
    onpointerenter: (/** @type {PointerEvent} */ { pointerType }) =>
      pointerType === "touch" || store.set({ hovered: dance }),
    onpointerleave: () => store.set({ hovered: null }),
  };
  return html("tr", attributes, ...cells);
}

/** @param {Column} column */
const kindOf = ({ key, digits }) => (digits !== undefined ? "figure" : key === "audit" ? key : undefined);

/** @type {(app: import("../main.js").App, column: Column, dance: number) => import("../dom.js").Child[]} */
function content({ atlas, store }, { value, digits, link, coloring }, dance) {
  const cell = value(dance);
  if (typeof cell === "number") return [cell.toFixed(digits)];
  if (!cell) return [];
  if (link) {
    const [target, onclick] = [
      atlas.dances[link(dance)],
      (/** @type {MouseEvent} */ event) => store.choose(link(dance), event.shiftKey || undefined),
    ];
    // One tab stop a row; the card leads to the neighbours too.
    const tabindex = link(dance) === dance ? undefined : -1;
    return [html("button", { onclick, tabindex, title: cell }, markOf(target), ...titled(target.title))];
  }
  const classes = coloring === store.state.coloring && atlas.colorings[coloring];
  const tint = classes && { class: "part", style: `--color:${classColor(classes, classes.classOf[dance])}` };
  return [html("div", { ...tint, title: cell.length > 30 ? cell : undefined }, cell)];
}
