// "Moves most like", on the card of a dance: by the atlas's distance, or by one part of the body.
import { html } from "../dom.js";
import { words } from "../language.js";
import { memoized } from "../memo.js";
import { finderWords } from "../strings/finder.js";
import { closenessOf } from "../wording.js";
import { Inquiry } from "./inquiry.js";
import { nameplate, partMenu } from "./widgets.js";

/** @typedef {import("../state.js").State} State */

/**
 * @param {import("../main.js").App} app
 * @param {number} dance
 */
export function nearestSection({ atlas, store }, dance) {
  const { neighbors, guest } = atlas.dances[dance];
  const hasScale = !guest?.onCommonBody;
  const inquiry = new Inquiry(atlas);
  const by = partMenu(finderWords.by, (by) => store.set({ by }));
  const pick = html("button", { class: "pick", onclick: () => store.set({ picking: !store.state.picking }) });
  const help = html("p", { class: "help" });

  /** @type {(other: number, figure: string, remark: string, compare: () => void) => HTMLElement} */
  const row = (other, figure, remark, compare) =>
    html(
      "li",
      { class: "row" },
      html("button", { class: "link", onclick: () => store.choose(other, false) }, nameplate(atlas.dances[other])),
      html(
        "span",
        { class: "nameplate distance" },
        html("span", { class: "figure" }, figure),
        html("small", {}, remark),
      ),
      html("button", { onclick: compare }, words.compare),
    );
  /** @type {(index: number) => {dance: number, span: import("../span.js").Span}} */
  const whole = (index) => ({ dance: index, span: [0, atlas.dances[index].duration] });

  const list = memoized((/** @type {State["by"]} */ part) => {
    const ofWhole = hasScale ? words.nearestHelp(atlas.closeness[0]?.toFixed(2)) : words.otherRig;
    help.textContent = part === "body" ? ofWhole : finderWords.byHelp;
    if (part === "body") {
      const rows = neighbors.map(([other, distance]) =>
        row(other, distance.toFixed(2), hasScale ? closenessOf(atlas, distance) : "", () => store.choose(other, true)),
      );
      store.set({ alike: null });
      return inquiry.show(html("ol", {}, ...rows));
    }
    inquiry.ask("nearestBy", { dance, part, count: neighbors.length }, ({ nearest }) => {
      const rows = nearest.map(({ dance: other, relative, mirrored }) =>
        row(other, `${Math.round(100 * relative)}%`, mirrored ? finderWords.mirrored : "", () =>
          store.compareSpans(whole(dance), whole(other), mirrored, { part, find: false }),
        ),
      );
      store.set({ alike: nearest.map((each) => each.dance) });
      return [html("ol", {}, ...rows)];
    });
  });

  const heading = html("div", { class: "row" }, html("h3", {}, words.nearest), by);
  return {
    element: neighbors.length > 0 && html("section", { class: "nearest" }, heading, inquiry.element, pick, help),
    /** @param {State} state */
    update(state) {
      by.value = state.by;
      pick.ariaPressed = String(state.picking);
      pick.textContent = state.picking ? words.pickOther : words.compareWith;
      list(state.by);
    },
    dispose: () => inquiry.withdraw(),
  };
}
