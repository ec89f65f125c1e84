// "Find this elsewhere", on the card of a dance.
import { html } from "../dom.js";
import { words } from "../language.js";
import { memoized } from "../memo.js";
import { isPose, rounded, spanName } from "../span.js";
import { finderWords } from "../strings/finder.js";
import { Inquiry } from "./inquiry.js";
import { LAST_CLOSE, matchTiles } from "./matches.js";
import { iconButton, partMenu } from "./widgets.js";

const [FEW, MANY] = [5, 14]; // matches, which with the query fill rows of three

/** @typedef {import("../state.js").State} State */

/**
 * @param {import("../main.js").App} app
 * @param {number} dance
 * @param {import("./player.js").Player} player
 */
export function finder(app, dance, player) {
  const { atlas, store, repertoire } = app;
  const inquiry = new Inquiry(atlas);
  /** @type {ReturnType<typeof matchTiles> | undefined} */
  let tiles;
  let isToBeShown = store.state.find; // the answer, which may lie below the card's edge
  const hasPhrase = () => store.state.span !== null && !isPose(store.state.span);

  const part = partMenu(finderWords.part, (part) => store.set({ part }));
  const eitherSide = html(
    "button",
    { onclick: () => store.set({ eitherSide: !store.state.eitherSide }) },
    finderWords.eitherSide,
  );
  const find = html("button", { class: "primary" });
  find.addEventListener("click", () => {
    const [time, before] = [rounded(player.position * player.duration), store.state];
    if (!hasPhrase()) player.setPlaying(false);
    store.set({ find: true, span: hasPhrase() ? before.span : [time, time] });
    isToBeShown = inquiry.element.ariaBusy === "true";
    if (!isToBeShown) reveal();
  });
  const stop = iconButton("close", finderWords.stop, () => {
    store.set({ find: false, span: hasPhrase() ? store.state.span : null });
    find.focus();
  });
  const more = html("button", { onclick: () => store.set({ more: !store.state.more }) });
  const status = html("p", { class: "help", role: "status" });
  const element = html(
    "section",
    { class: "finder" },
    html("div", { class: "row" }, html("h3", {}, finderWords.title), stop),
    html("div", { class: "row options" }, part, eitherSide, find),
    inquiry.element,
    html("div", { class: "row offer" }, status, more),
  );
  const reveal = () => inquiry.element.scrollIntoView({ block: "nearest" });

  /** @type {(span: State["span"], part: State["part"], mirror: boolean, count: number) => void} */
  const search = memoized((span, part, mirror, count) => {
    if (!span) {
      tiles = void tiles?.dispose();
      status.textContent = finderWords.help;
      store.set({ found: null });
      return inquiry.show();
    }
    inquiry.ask("find", { dance, span, part, mirror, count }, async ({ matches, span: sought }, signal) => {
      const found = matches.map((match) => match.dance);
      const performances = await Promise.all([dance, ...found].map((each) => repertoire.load(each)));
      if (signal.aborted) return [];
      tiles?.dispose();
      tiles = matchTiles(app, { dance, span: sought }, matches, performances, () => player.redraw());
      const outcome = matches[0]?.verdict > LAST_CLOSE ? finderWords.foundNothingClose : finderWords.found;
      status.textContent = matches.length ? outcome : finderWords.foundNothing;
      if (sought[1] < span[1]) status.append(" ", finderWords.cutShort(spanName(sought)));
      store.set({ found: [...new Set(found)].filter((each) => each !== dance) });
      if (isToBeShown) requestAnimationFrame(reveal);
      isToBeShown = false;
      return [tiles.element];
    });
  });

  return {
    element,
    /** @param {State} state */
    update(state) {
      part.value = state.part;
      eitherSide.ariaPressed = String(state.eitherSide);
      find.textContent = hasPhrase() ? finderWords.findPhrase : finderWords.findPose;
      stop.hidden = more.hidden = !state.find;
      more.textContent = state.more ? words.fewer : finderWords.more;
      search(state.find ? state.span : null, state.part, state.eitherSide, state.more ? MANY : FEW);
    },
    /** @type {(time: number, isMoving: boolean) => void} */
    draw: (time, isMoving) => tiles?.draw(time, isMoving),
    dispose() {
      inquiry.withdraw();
      tiles?.dispose();
    },
  };
}
