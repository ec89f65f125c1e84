// The search box, and its list of matches.
import { html } from "../dom.js";
import { words } from "../language.js";
import { search } from "../names.js";
import { nameplate } from "./widgets.js";

const MOST_MATCHES = 30;

/** @param {import("../main.js").App} app */
export function searchBox({ atlas: { dances }, store }) {
  const list = html("ul", { id: "matches", role: "listbox", tabindex: -1, hidden: "" });
  const input = html("input", {
    type: "search",
    role: "combobox",
    placeholder: words.search,
    "aria-label": words.search,
    "aria-controls": list.id,
    "aria-autocomplete": "list",
    autocomplete: "off",
    spellcheck: false,
  });
  let [matches, active] = [/** @type {number[]} */ ([]), 0];

  function show() {
    list.hidden = !input.value.trim() || document.activeElement !== input;
    input.ariaExpanded = String(!list.hidden);
    input.setAttribute("aria-activedescendant", `match-${active}`);
    const options = matches.map((dance, rank) =>
      html(
        "li",
        { id: `match-${rank}`, role: "option", "aria-selected": rank === active, onclick: () => accept(dance) },
        nameplate(dances[dance]),
      ),
    );
    list.replaceChildren(...(options.length ? options : [html("li", { class: "faint" }, words.noMatch)]));
    options[active]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} dance */
  function accept(dance) {
    [input.value, matches] = ["", []];
    input.blur(); // puts a phone's keyboard away
    store.choose(dance);
  }

  input.addEventListener("input", () => {
    [matches, active] = [search(dances, input.value).slice(0, MOST_MATCHES), 0];
    show();
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: matches.length - 1 }[event.key];
    if (!matches.length || event.isComposing || (step === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (step === undefined) accept(matches[active]);
    else active = (active + step) % matches.length;
    show();
  });
  for (const event of ["focus", "blur"]) input.addEventListener(event, show);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the list would close before the click
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === input) return;
    event.preventDefault();
    input.focus();
  });
  store.watch(["picking"], ({ picking }) => (input.placeholder = picking ? words.pickOther : words.search));
  return html("search", {}, input, list);
}
