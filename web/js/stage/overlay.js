// The text over the dancers, and a button on each for keyboards and screen readers.
import { html } from "../dom.js";
import { words } from "../language.js";
import { allNames, heading } from "../names.js";
import { titled } from "../ui/widgets.js";
import { HALF_HEIGHT } from "../views/view.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class Overlay {
  #text = html("div", { class: "labels", "aria-hidden": true });
  #tooltip = html("div", { class: "tooltip", role: "tooltip", hidden: "" });

  /** @param {import("../main.js").App} app */
  constructor({ atlas: { dances, leafOrder }, store }) {
    this.dances = dances;
    // One tab stop for them all. Arrow keys go along the tree's leaves, so each step is to a similar dance.
    this.buttons = dances.map((dance, index) =>
      html("button", {
        class: "dancer",
        "data-id": dance.id,
        "aria-label": [dance.shortId, ...allNames(dance), ...(dance.verified ? [] : [words.unverified])].join(", "),
        tabindex: index === leafOrder[0] ? 0 : -1,
        onclick: (/** @type {MouseEvent} */ event) => store.choose(index, event.shiftKey || undefined),
        onfocus: () => {
          this.buttons.forEach((button, other) => (button.tabIndex = other === index ? 0 : -1));
          store.set({ hovered: index });
        },
        onblur: () => store.set({ hovered: null }),
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          if (!(event.key in STEPS)) return;
          event.preventDefault();
          this.buttons[leafOrder.at((leafOrder.indexOf(index) + STEPS[event.key]) % dances.length) ?? 0].focus();
        },
      }),
    );
    this.elements = [this.#text, html("div", {}, ...this.buttons), this.#tooltip];
  }

  /** @param {import("./picture.js").Picture} picture */
  show({ spots, labels, notes }) {
    for (const { index, x, y, size, chosen } of spots) {
      this.buttons[index].style.cssText = `--x:${x};--y:${y};--size:${size}`;
      this.buttons[index].ariaPressed = String(chosen);
    }
    this.#text.replaceChildren(
      ...labels.map(({ index, number, name, x, y, angle, lit }) =>
        html(
          "span",
          {
            class: lit ? "label" : "label dim",
            "data-id": this.dances[index].id,
            style: `left:${x}px;top:${y}px;rotate:${angle}rad`,
          },
          !this.dances[index].verified && html("i", { class: "badge" }, "!"),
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
  point({ spots, size }, hovered) {
    const spot = spots.find(({ index }) => index === hovered);
    this.#tooltip.hidden = !spot;
    if (!spot) return;
    const dance = this.dances[spot.index];
    const { number, name, others } = heading(dance);
    const warnings = dance.verified ? [] : [`${words.unverified}: ${dance.findings.map(words.finding).join(" ")}`];
    this.#tooltip.replaceChildren(
      html("strong", {}, `${number} ${name}`),
      ...[...others, ...(number ? [] : [dance.id])].map((text) => html("div", { class: "faint" }, text)),
      ...warnings.map((text) => html("div", { class: "warning-text" }, text)),
    );
    const { offsetWidth, offsetHeight } = this.#tooltip;
    const clearance = HALF_HEIGHT * spot.size + 6;
    const above = spot.y - clearance - offsetHeight;
    const left = Math.max(Math.min(spot.x - offsetWidth / 2, size.width - offsetWidth - 4), 4);
    this.#tooltip.style.cssText = `left:${left}px;top:${above > 0 ? above : spot.y + clearance}px`;
  }
}
