// The Phrases view. It is a sheet of ribbons and not a crowd of dancers, so it brings its own stage.
import { words } from "../language.js";
import { loadPack } from "../pack.js";
import { KINDS, Score } from "../phrases/score.js";
import { PhraseStage } from "../phrases/stage.js";
import { strings } from "../phrases/strings.js";
import { menu } from "../ui/widgets.js";

/**
 * @param {import("./view.js").Collection} collection
 * @returns {Promise<import("./view.js").View>}
 */
export async function createView({ atlas }) {
  const score = new Score(await loadPack(atlas.phrases));
  const keys = [strings.caveat, ...KINDS.map((kind) => strings.keys[kind]), strings.pointKey, strings.scaleKey];
  return {
    createStage: (app, onLoading) => new PhraseStage(app, score, onLoading),
    howToRead: [...keys.map((text) => ({ text })), { text: words.markKey, sign: "badge" }],
    createMenu({ store }) {
      const orders = menu(strings.order, Object.entries(strings.orders), (order) =>
        store.set({ order: order === "tree" ? "tree" : "number" }),
      );
      store.watch(["order"], ({ order }) => (orders.value = order));
      return orders;
    },
  };
}
