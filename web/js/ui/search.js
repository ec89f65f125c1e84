// The search box, and its list of matches.
import { html } from "../dom.js";
import { words } from "../language.js";
import { searcher } from "../search.js";
import { nameplate } from "./widgets.js";

const MOST_MATCHES = 30;

/**
 * @param {import("../main.js").App} app
 * @param {() => void} onFound to take the focus on, which also puts a phone's keyboard away
 */
export function searchBox({ atlas: { dances }, store }, onFound) {
  const list = html("ul", { id: "matches", role: "listbox", tabindex: -1, "aria-label": words.search });
  const tally = html("p", { class: "faint", role: "status" });
  const popup = html("div", { class: "matches", hidden: "" }, list, tally);
  const input = html("input", {
    id: "search",
    type: "search",
    role: "combobox",
    placeholder: words.search,
    "aria-label": words.search,
    "aria-controls": list.id,
    "aria-autocomplete": "list",
    "aria-expanded": false,
    autocomplete: "off",
    spellcheck: false,
  });
  let [matches, found, active] = [/** @type {number[]} */ ([]), 0, 0];
  /** @type {ReturnType<typeof searcher> | undefined} */
  let search;

  function show() {
    popup.hidden = !input.value.trim() || document.activeElement !== input;
    input.ariaExpanded = String(!popup.hidden);
    input.setAttribute("aria-activedescendant", matches.length ? `match-${active}` : "");
    const options = matches.map((dance, rank) =>
      html(
        "li",
        { id: `match-${rank}`, role: "option", "aria-selected": rank === active, onclick: () => accept(dance) },
        nameplate(dances[dance]),
      ),
    );
    list.replaceChildren(...options);
    list.hidden = !options.length;
    tally.textContent = !found ? words.noMatch : found > matches.length ? words.someMatches(matches.length, found) : "";
    options[active]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} dance */
  function accept(dance) {
    [input.value, matches] = ["", []];
    store.choose(dance);
    onFound();
  }

  input.addEventListener("input", () => {
    const all = (search ??= searcher(dances))(input.value);
    [matches, found, active] = [all.slice(0, MOST_MATCHES), all.length, 0];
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
  popup.addEventListener("mousedown", (event) => event.preventDefault()); // the list would close before the click
  store.watch(["picking"], ({ picking }) => (input.placeholder = picking ? words.searchOther : words.search));
  return html("search", { role: "search" }, input, popup);
}
