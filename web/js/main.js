// Puts a page together. The three pages differ only in the view that they name.
import { loadAtlas } from "./data.js";
import { Folds } from "./folds.js";
import { language, words } from "./language.js";
import { Repertoire } from "./render/repertoire.js";
import { LABEL_FONT } from "./stage/label-layout.js";
import { Stage } from "./stage/stage.js";
import { Store } from "./state.js";
import { Tree } from "./tree.js";
import { footer } from "./ui/footer.js";
import { header } from "./ui/header.js";
import { panel } from "./ui/panel.js";
import { trail } from "./ui/trail.js";
import { keepInAddress, readAddress, VIEW } from "./url.js";

/**
 * @typedef {object} App what every part of a page works from
 * @property {import("./data.js").Atlas} atlas
 * @property {Tree} tree
 * @property {Folds} folds
 * @property {Repertoire} repertoire
 * @property {import("./views/view.js").View} view
 * @property {Store} store
 */

/** @param {(message: string) => void} fail */
export async function start(fail) {
  document.documentElement.lang = language;
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const bar = /** @type {HTMLProgressElement} */ (status.querySelector("progress"));
  const [atlas, { createView }] = await Promise.all([
    loadAtlas(),
    import(`./views/${VIEW}.js`),
    document.fonts.load(LABEL_FONT, "aก"), // labels are measured once, so in the real font
  ]);

  const tree = new Tree(atlas.nodes);
  const collection = { atlas, tree, folds: new Folds(atlas.folds, tree) };
  const page = { ...collection, view: createView(collection) };
  const playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const store = new Store({ ...readAddress(page), playing, hovered: null }, page.folds, Boolean(page.view.isTree));
  const app = { ...page, store, repertoire: new Repertoire(atlas) };
  const stage = new Stage(app, ({ progress, failure }) => {
    bar.value = progress;
    status.hidden = progress === 1;
    if (failure) fail(failure.message);
  });
  keepInAddress(app);
  document.title = `${words.views[VIEW]} · ${atlas.collection.title}`;
  document.body.append(
    header(app, async () => (await import("./stage/export.js")).exportPicture(stage)),
    app.view.isTree ? trail(app) : "",
    stage.element,
    panel(app, (dance) => (stage.overlay.buttons.get(dance) ?? stage.element).focus()),
    footer(app),
  );
}
