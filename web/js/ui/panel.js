// The panel beside the stage, which holds the card of whatever is selected.
import { html } from "../dom.js";
import { words } from "../language.js";
import { comparisonCard } from "./comparison-card.js";
import { danceCard } from "./dance-card.js";
import { iconButton } from "./widgets.js";

/**
 * @typedef {object} Card
 * @property {import("../dom.js").Child[]} title
 * @property {string} subtitle
 * @property {import("./player.js").Player} player
 * @property {import("../render/dancer.js").Dancer[]} dancers
 * @property {import("../dom.js").Child[]} content
 * @property {(state: import("../state.js").State) => void} [update]
 */

/**
 * @param {import("../main.js").App} app
 * @param {(dance: number) => void} returnFocus to a dancer, when the panel closes
 */
export function panel(app, returnFocus) {
  const { store } = app;
  const element = html("aside", {
    tabindex: -1,
    hidden: store.state.selected === null ? "" : undefined,
    "aria-labelledby": "card-title",
  });
  const enlarge = iconButton(
    "enlarge",
    words.enlarge,
    () => (enlarge.ariaPressed = String(element.classList.toggle("large"))),
  );
  const close = iconButton("close", words.close, () => store.choose(null));
  /** @type {Card | undefined} */
  let card;
  let shown = store.state.selected;
  let request = 0;

  store.watch(["selected", "other"], async ({ selected, other }) => {
    const byKeyboard = element.matches(":focus-visible, :has(:focus-visible)");
    const [own, chosen] = [++request, [selected, other].filter((dance) => dance !== null)];
    const performances = await Promise.all(chosen.map((dance) => app.repertoire.load(dance))).catch(String);
    if (own !== request) return;
    card?.player.stop();
    card?.dancers.forEach((dancer) => dancer.dispose());
    card = undefined;
    element.hidden = !chosen.length;
    if (typeof performances === "string") {
      element.replaceChildren(
        html("div", { class: "row heading" }, html("p", { class: "warning" }, performances), close),
      );
    } else if (chosen.length) {
      card = other === null ? danceCard(app, chosen[0], performances[0]) : comparisonCard(app, chosen, performances);
      const names = html("div", {}, html("h2", { id: "card-title" }, ...card.title), html("p", {}, card.subtitle));
      const content = html("div", { class: "content" }, ...card.content);
      element.replaceChildren(
        html("div", { class: "row heading" }, names, enlarge, close),
        card.player.element,
        content,
      );
      element.scrollTop = 0;
      element.focus({ preventScroll: true });
      card.player.setPlaying(store.state.playing);
      card.update?.(store.state);
    } else {
      element.replaceChildren();
      if (byKeyboard && shown !== null) returnFocus(shown);
    }
    shown = selected;
  });
  store.watch(["picking"], (state) => card?.update?.(state));
  store.watch(["playing"], ({ playing }) => card?.player.setPlaying(playing));
  addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || (target instanceof HTMLInputElement && target.type === "search")) return;
    const { picking, selected, other } = store.state;
    store.choose(picking || other !== null ? selected : null, false);
  });
  return element;
}
