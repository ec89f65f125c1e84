// The text over the dancers, and a button on each for keyboards and screen readers.
import { html } from "../dom.js";
import { words } from "../language.js";
import { inFull, withinLength } from "../names.js";
import { markOf, titled } from "../ui/widgets.js";
import { HALF_HEIGHT } from "../views/view.js";
import { reasonsFor } from "../wording.js";
import { placeOf } from "./picking.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const MOST_PARTS = 6; // of a clade's mixture, in its tooltip

export class Overlay {
  #text = html("div", { class: "labels", "aria-hidden": true });
  #tooltip = html("div", { class: "tooltip", role: "tooltip", hidden: "" });
  #holder = html("div");
  /** @type {Map<number, HTMLButtonElement>} by dance, for those that are dancers now */ buttons = new Map();

  /**
   * @param {import("../main.js").App} app
   * @param {(dance: number, toCompare?: true) => void} activate
   */
  constructor({ atlas, store }, activate) {
    this.atlas = atlas;
    this.dances = atlas.dances;
    this.store = store;
    this.activate = activate;
    this.elements = [this.#text, this.#holder, this.#tooltip];
  }

  /** One tab stop for them all. Arrow keys go along the tree's leaves, so each step is to a similar dance. */
  #inOrder() {
    const { leafOrder, dances, clipCount } = this.atlas;
    const guests = dances.slice(clipCount).map((_, place) => clipCount + place);
    return [...leafOrder, ...guests].flatMap((dance) => this.buttons.get(dance) ?? []);
  }

  /** @param {number} index */
  #addButton(index) {
    const button = html("button", {
      class: this.dances[index].guest ? "dancer visiting" : "dancer",
      "data-id": this.dances[index].id,
      tabindex: -1,
      onclick: (/** @type {MouseEvent} */ event) => this.activate(index, event.shiftKey || undefined),
      onfocus: () => {
        this.buttons.forEach((each) => (each.tabIndex = each === button ? 0 : -1));
        this.store.set({ hovered: index });
      },
      onblur: () => this.store.set({ hovered: null }),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (!(event.key in STEPS)) return;
        event.preventDefault();
        const buttons = this.#inOrder();
        buttons.at((buttons.indexOf(button) + STEPS[event.key]) % buttons.length)?.focus();
      },
    });
    this.buttons.set(index, this.#holder.appendChild(button));
    return button;
  }

  /** @param {import("./picture.js").Picture["spots"]} spots */
  #placeButtons(spots) {
    const present = new Set(spots.map(({ index }) => index));
    for (const [index, button] of this.buttons) {
      if (present.has(index)) continue;
      if (button === document.activeElement) this.#holder.parentElement?.focus();
      button.remove();
      this.buttons.delete(index);
    }
    for (const { index, x, y, size, chosen, flagged, clade } of spots) {
      const [button, dance] = [this.buttons.get(index) ?? this.#addButton(index), this.dances[index]];
      const names = [
        clade && words.openClade(clade.count),
        dance.guest && words.guest,
        inFull(dance.title),
        ...dance.title.others,
        flagged && words.unverified,
      ];
      button.style.cssText = `--x:${x};--y:${y};--size:${size}`;
      button.ariaLabel = names.filter(Boolean).join(", ");
      button.ariaPressed = String(chosen);
    }
    if (!this.#holder.querySelector("[tabindex='0']")) this.#inOrder()[0]?.setAttribute("tabindex", "0");
  }

  /** @param {import("./picture.js").Picture} picture */
  show({ spots, labels, notes }) {
    this.#placeButtons(spots);
    this.#text.replaceChildren(
      ...labels.map(({ index, number, name, x, y, angle, lit, flagged, guest }) =>
        html(
          "span",
          {
            class: lit ? "label" : "label dim",
            "data-id": this.dances[index].id,
            style: `left:${x}px;top:${y}px;rotate:${angle}rad`,
          },
          (flagged || guest) && markOf(this.dances[index]),
          ...titled({ number, name }),
        ),
      ),
      ...notes.map(({ x, y, text, strong }) =>
        html("span", { class: strong ? "note strong" : "note", style: `left:${x}px;top:${y}px` }, text),
      ),
    );
  }

  /**
   * @param {import("./picture.js").Picture} picture
   * @param {number | null} hovered
   */
  point(picture, hovered) {
    const [spot, { size }] = [placeOf(picture, hovered), picture];
    this.#tooltip.hidden = !spot;
    if (!spot) return;
    const dance = this.dances[spot.index];
    const [title, ...others] = [inFull(dance.title), ...dance.title.others].map((text) => withinLength(text, 120));
    const parts = (spot.mixture ?? []).map(({ name, color, count }) =>
      html("div", { class: "part", style: `--color:${color}` }, name, html("small", {}, ` ${count}`)),
    );
    this.#tooltip.replaceChildren(
      ...(spot.clade
        ? [
            html("strong", {}, words.openClade(spot.clade.count)),
            ...parts.slice(0, MOST_PARTS),
            parts.length > MOST_PARTS ? "…" : "",
            html("div", { class: "faint" }, words.shownBy(title)),
          ]
        : [
            html("strong", {}, dance.guest && markOf(dance), title),
            ...others.map((text) => html("div", { class: "faint" }, text)),
          ]),
      dance.verified ? "" : html("div", { class: "warning-text" }, reasonsFor(this.atlas, dance)),
    );
    const { offsetWidth, offsetHeight } = this.#tooltip;
    const clearance = HALF_HEIGHT * spot.size + 6;
    const above = spot.y - clearance - offsetHeight;
    const left = Math.max(Math.min(spot.x - offsetWidth / 2, size.width - offsetWidth - 4), 4);
    this.#tooltip.style.cssText = `left:${left}px;top:${above > 0 ? above : spot.y + clearance}px`;
  }
}
