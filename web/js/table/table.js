// The table of clips below the stage: its tools, and its pages.
import { html, saveFile } from "../dom.js";
import { words } from "../language.js";
import { iconButton, menu } from "../ui/widgets.js";
import { coloringName } from "../wording.js";
import { toCsv } from "./csv.js";
import { headings, row } from "./grid.js";
import { startLasso } from "./lasso-tool.js";
import { cellsOf, LISTED_BY, lister } from "./listing.js";
import { tableWords } from "./strings.js";

const PAGE = 100; // rows

/**
 * @param {import("../main.js").App} app
 * @param {import("../views/view.js").AnyStage} stage
 * @param {HTMLElement} element to fill
 */
export function fillTable(app, stage, element) {
  const { atlas, store } = app;
  const list = lister(atlas);
  let [listing, page] = [list(store.state), 0];

  const [head, body] = [html("thead"), html("tbody")];
  const table = html("table", {}, html("caption", { class: "unseen" }, tableWords.caption), head, body);
  const nothing = html("p", { class: "faint nothing" });
  const scroller = html("div", { class: "rows" }, table, nothing);
  const tally = html("span", { class: "faint tally", role: "status" });
  const pages = menu(tableWords.page, [], (value) => turnTo(Number(value)));
  const step = (/** @type {number} */ by) => () => turnTo((page + by + pages.length) % pages.length);
  const pager = html(
    "div",
    { class: "row pager" },
    iconButton("left", tableWords.previous, step(-1)),
    pages,
    iconButton("right", tableWords.next, step(1)),
  );
  const choices = listing.disputable.map((column) => [column, tableWords.disputed(coloringName(`column:${column}`))]);
  const disputed = menu(tableWords.list, [["", tableWords.everyClip], ...choices], (column) =>
    store.set({ disputed: column, sort: "" }),
  );
  const save = () => saveFile(new Blob([toCsv(cellsOf(atlas, listing))], { type: "text/csv" }), "motion-atlas.csv");

  /** @param {number} wanted */
  function turnTo(wanted) {
    pages.value = String((page = wanted));
    const dances = listing.rows.slice(page * PAGE, (page + 1) * PAGE);
    body.replaceChildren(...dances.map((dance, at) => row(app, listing.columns, dance, page * PAGE + at)));
    scroller.scrollTop = 0;
    markChosen();
  }

  function markChosen() {
    const { selected, other } = store.state;
    for (const line of body.rows) {
      const dance = Number(line.dataset.dance);
      line.ariaCurrent = dance === selected || dance === other ? "true" : null;
    }
  }

  function relist() {
    if (!store.state.table) return;
    listing = list(store.state);
    const { length } = listing.rows;
    const focused = head.querySelector("button:focus")?.getAttribute("data-key");
    head.replaceChildren(headings(app, listing));
    [...head.querySelectorAll("button")].find(({ dataset }) => dataset.key === focused)?.focus();
    table.ariaRowCount = String(length + 1);
    tally.textContent = tableWords.tally(length, atlas.dances.length);
    nothing.textContent = length ? "" : listing.isDisputed ? tableWords.noDisputes : tableWords.empty;
    disputed.value = listing.isDisputed ? store.state.disputed : "";
    const starts = Array.from({ length: Math.ceil(length / PAGE) }, (_, each) => each * PAGE);
    pages.replaceChildren(
      ...starts.map((start, value) =>
        html("option", { value }, tableWords.rows(start + 1, Math.min(start + PAGE, length))),
      ),
    );
    pager.hidden = starts.length < 2;
    turnTo(0);
  }

  element.append(
    html(
      "div",
      { class: "row bar" },
      html("h2", { id: "table-title" }, words.table),
      tally,
      html("div", { class: "row narrowing" }, ...lassoButtons(app, stage), choices.length > 0 && disputed, pager),
      html("button", { onclick: save, title: tableWords.save, "aria-label": tableWords.save }, "CSV"),
      iconButton("close", tableWords.close, () => store.showTable(false)),
    ),
    scroller,
  );
  store.watch(["table", ...LISTED_BY], relist);
  store.watch(["table", "selected", "other"], ({ table: isOpen, selected }) => {
    const rank = isOpen && selected !== null ? listing.rows.indexOf(selected) : -1;
    if (rank >= 0 && Math.floor(rank / PAGE) !== page) turnTo(Math.floor(rank / PAGE));
    markChosen();
    // Only up or down: the visitor may be reading a column far to the right.
    if (rank >= 0) body.rows[rank % PAGE].cells[0].scrollIntoView({ block: "nearest" });
  });
}

/**
 * @param {import("../main.js").App} app
 * @param {import("../views/view.js").AnyStage} stage
 */
function lassoButtons(app, stage) {
  const { store } = app;
  /** @type {(() => void) | undefined} */
  let putAway;
  const toggle = () => {
    if (putAway) return putAway();
    draw.ariaPressed = "true";
    putAway = startLasso(app, stage, (hadFocus) => {
      [draw.ariaPressed, putAway] = ["false", undefined];
      if (hadFocus) draw.focus();
    });
  };
  const draw = html("button", { onclick: toggle, "aria-pressed": false }, tableWords.lasso);
  const drop = html("button", { class: "caught", onclick: () => store.set({ lasso: null }) }, tableWords.dropLasso);
  draw.hidden = app.viewName !== "map";
  store.watch(["lasso"], ({ lasso }) => {
    if (!lasso && drop === document.activeElement) (draw.hidden ? stage.element : draw).focus();
    drop.hidden = !lasso;
  });
  store.watch(["table"], ({ table }) => table || putAway?.());
  return [draw, drop];
}
