// The panel beside the stage, which holds the card of whatever is selected.
import { SWITCHES } from "../address.js";
import { html } from "../dom.js";
import { words } from "../language.js";
import { withinLength } from "../names.js";
import { comparisonCard } from "./comparison-card.js";
import { danceCard } from "./dance-card.js";
import { iconButton, markOf, titled } from "./widgets.js";

const LONGEST_HEADING = 48; // characters, which make two lines on a phone

/**
 * @typedef {object} Card
 * @property {import("./player.js").Player} player
 * @property {import("../render/dancer.js").Dancer[]} dancers
 * @property {import("../dom.js").Child[]} content
 * @property {(state: import("../state.js").State) => void} [update]
 * @property {() => void} dispose
 */

export class Panel {
  element = html("aside", { "aria-labelledby": "card-title" });
  #title = html("h2", { id: "card-title", tabindex: -1 });
  /** @type {Card | undefined} */ #card;
  #request = 0;

  /**
   * @param {import("../main.js").App} app
   * @param {(dance: number | null) => void} returnFocus when the panel closes: to a dancer, or else to the stage
   */
  constructor(app, returnFocus) {
    const { store } = app;
    const enlarge = iconButton("enlarge", words.enlarge, () => store.set({ enlarged: !store.state.enlarged }));
    const close = iconButton("close", words.close, () => store.choose(null));
    this.app = app;
    this.heading = html("div", { class: "row heading" }, this.#title, enlarge, close);
    this.element.append(this.heading);

    store.watch(["enlarged", "cardOnLeft"], ({ enlarged, cardOnLeft }) => {
      enlarge.ariaPressed = String(enlarged);
      document.body.classList.toggle("enlarged", enlarged);
      this.element.classList.toggle("left", cardOnLeft);
    });
    let shown = store.state.selected;
    store.watch(["selected", "other", "withSpan"], ({ selected, other }) => {
      const [hadFocus, byKeyboard] = [":focus-within", ":has(:focus-visible)"].map((is) => this.element.matches(is));
      this.#show([selected, other].filter((dance) => dance !== null));
      if (selected === null && hadFocus) returnFocus(byKeyboard ? shown : null);
      shown = selected;
    });
    store.watch(["playing"], ({ playing }) => this.#card?.player.setPlaying(playing));
    store.watch(["picking", "moment", ...SWITCHES, "span", "part", "by"], () => this.#update());
  }

  focus() {
    this.#title.focus({ preventScroll: true });
  }

  /** The card's dancers as an image's address. @param {number} scale */
  still(scale) {
    return this.#card?.player.still(scale);
  }

  #update() {
    this.#card?.player.update();
    this.#card?.update?.(this.app.store.state);
  }

  /** @param {number[]} chosen none, a dance, or two to compare */
  async #show(chosen) {
    const [{ app, element }, request] = [this, ++this.#request];
    this.#card?.player.stop();
    this.#card?.dancers.forEach((dancer) => dancer.dispose());
    this.#card?.dispose();
    this.#card = undefined;
    app.store.set({ found: null, alike: null });
    while (this.heading.nextSibling) this.heading.nextSibling.remove();
    element.hidden = !chosen.length;
    if (!chosen.length) return;

    const dance = app.atlas.dances[chosen[0]];
    const title = titled({ ...dance.title, name: withinLength(dance.title.name, LONGEST_HEADING) });
    if (dance.guest) title.unshift(markOf(dance) || "");
    this.#title.replaceChildren(...(chosen.length > 1 ? [words.comparison] : title));
    const waiting = element.appendChild(html("progress", { "aria-label": words.loading }));
    this.focus();

    const performances = await Promise.all(chosen.map((dance) => app.repertoire.load(dance)));
    if (request !== this.#request) return;
    const card =
      chosen.length > 1 ? comparisonCard(app, chosen, performances) : danceCard(app, chosen[0], performances[0]);
    this.#card = card;
    waiting.replaceWith(card.player.element, html("div", { class: "content" }, ...card.content));
    element.scrollTop = 0;
    this.#update();
  }
}
