// The place on a card where the worker's answer goes, with its progress, and any trouble.
import { ask } from "../ask.js";
import { html } from "../dom.js";
import { language, words } from "../language.js";
import { finderWords } from "../strings/finder.js";

/** @typedef {import("../worker/worker.js").Answers} Answers */
/** @typedef {import("../dom.js").Child} Child */

export class Inquiry {
  element = html("div", { class: "inquiry" });
  #current = new AbortController();

  /** @param {import("../data.js").Atlas} atlas */
  constructor(atlas) {
    this.atlas = atlas;
  }

  /**
   * Withdraws the last question. Its answer stays, dimmed, until this one's comes, so that the card does not jump.
   * @template {keyof Answers} Kind
   * @param {Kind} kind
   * @param {Parameters<Answers[Kind]>[1]} question
   * @param {(answer: Awaited<ReturnType<Answers[Kind]>>, signal: AbortSignal) => Child[] | Promise<Child[]>} show
   */
  async ask(kind, question, show) {
    this.withdraw();
    const { signal } = (this.#current = new AbortController());
    const progress = html("progress", { "aria-label": finderWords.searching });
    this.element.querySelector(":scope > progress")?.remove();
    this.element.prepend(progress);
    this.element.ariaBusy = "true";
    /** @type {(text: string, action: string, changes: object) => HTMLElement} */
    const offer = (text, action, changes) =>
      html(
        "p",
        { class: "row help offer" },
        text,
        html("button", { onclick: () => this.ask(kind, { ...question, ...changes }, show) }, action),
      );

    const onProgress = (/** @type {number} */ done) => done && (progress.value = done);
    const answer = await ask(this.atlas, kind, question, { signal, onProgress }).catch(() => undefined);
    const content = answer === undefined ? [offer(finderWords.failed, words.retry, {})] : await show(answer, signal);
    if (signal.aborted) return;
    if (answer && "searched" in answer && answer.searched < answer.clips) {
      const [searched, clips] = [answer.searched, answer.clips].map((count) => count.toLocaleString(language));
      content.push(offer(finderWords.partly(searched, clips), finderWords.searchAll, { everything: true }));
    }
    this.show(...content);
  }

  /** @param {Child[]} content in the place of any answer */
  show(...content) {
    this.withdraw();
    this.element.replaceChildren(...content.flatMap((child) => child || []));
    this.element.ariaBusy = "false";
  }

  withdraw() {
    this.#current.abort();
  }
}
