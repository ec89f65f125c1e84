// The place of the table, and the button that opens it. The table itself loads when it is first opened.
import { html } from "../dom.js";
import { words } from "../language.js";
import { iconButton } from "./widgets.js";

/**
 * @param {import("../main.js").App} app
 * @param {import("../views/view.js").AnyStage} stage
 */
export function tableDrawer(app, stage) {
  const { store } = app;
  const element = html("section", { class: "table", id: "table", tabindex: -1, "aria-label": words.table });
  /** @param {boolean} isOpen */
  function show(isOpen) {
    store.showTable(isOpen);
    if (isOpen) element.focus();
  }
  const button = iconButton("table", words.table, () => show(!store.state.table));
  /** The first thing that a keyboard or a screen reader meets. */
  const shortcut = html("button", { class: "skip", onclick: () => show(true) }, words.toTable);
  let isLoaded = false;

  async function load() {
    isLoaded = true;
    element.replaceChildren(html("progress", { "aria-label": words.loading }));
    const style = document.head.appendChild(html("link", { rel: "stylesheet", href: "css/table.css" }));
    const styled = new Promise((onload, onerror) => Object.assign(style, { onload, onerror }));
    const loaded = await Promise.all([import("../table/table.js"), styled]).catch(() => null);
    element.replaceChildren();
    if (loaded) loaded[0].fillTable(app, stage, element);
    // A browser does not try a failed module again.
    else element.append(html("button", { onclick: () => location.reload() }, words.reload));
  }

  store.watch(["table"], ({ table }) => {
    if (!table && element.contains(document.activeElement)) button.focus();
    element.hidden = !table;
    button.ariaPressed = String(table);
    if (table && !isLoaded) load();
  });
  /** Take the focus back from a card, if the dance's row is there. @param {number | null} dance */
  function focusRow(dance) {
    const name = /** @type {HTMLElement | null} */ (element.querySelector(`[data-dance="${dance}"] button`));
    name?.focus();
    return name === document.activeElement;
  }
  return { element, button, shortcut, focusRow };
}
