// Puts a page together. The pages differ only in the view that they name.
import { fromQuery } from "./address.js";
import { loadAtlas } from "./data.js";
import { Folds } from "./folds.js";
import { keepInAddress } from "./history.js";
import { language, words } from "./language.js";
import { Repertoire } from "./render/repertoire.js";
import { LABEL_FONT } from "./stage/ruler.js";
import { Stage } from "./stage/stage.js";
import { Store } from "./state.js";
import { Tree } from "./tree.js";
import { footer } from "./ui/footer.js";
import { header } from "./ui/header.js";
import { notice } from "./ui/notice.js";
import { Panel } from "./ui/panel.js";
import { listenForShortcuts } from "./ui/shortcuts.js";
import { tableDrawer } from "./ui/table-drawer.js";
import { trail } from "./ui/trail.js";

/** @typedef {keyof typeof words.views} ViewName each has its own camera in the address, under its name */

/**
 * @typedef {object} App what every part of a page works from
 * @property {import("./data.js").Atlas} atlas
 * @property {Tree} tree
 * @property {Folds} folds
 * @property {Repertoire} repertoire
 * @property {import("./views/view.js").View} view
 * @property {ViewName} viewName
 * @property {Store} store
 */

export async function start() {
  document.documentElement.lang = language;
  document.body.append(notice());
  const viewName = /** @type {ViewName} */ (document.documentElement.dataset.view);
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const bar = /** @type {HTMLProgressElement} */ (status.querySelector("progress"));
  const [atlas, { createView }] = await Promise.all([
    loadAtlas(),
    import(`./views/${viewName}.js`),
    // Labels are measured once, so in the real font. Without it, the system's will do.
    document.fonts.load(LABEL_FONT, "aก").catch(() => {}),
  ]);

  const tree = new Tree(atlas.nodes);
  const collection = { atlas, tree, folds: new Folds(atlas.folds, tree) };
  const page = { ...collection, viewName, view: await createView(collection) };
  const playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const addressed = fromQuery(page, new URLSearchParams(location.search));
  const store = new Store(
    { ...addressed, playing, hovered: null, found: null, alike: null },
    page.folds,
    !!page.view.isTree,
  );
  const app = { ...page, store, repertoire: new Repertoire(atlas) };
  const onLoading = (/** @type {number} */ progress) => {
    bar.value = progress;
    status.hidden = progress === 1;
  };
  const stage = app.view.createStage?.(app, onLoading) ?? new Stage(app, onLoading);
  const table = tableDrawer(app, stage);
  const panel = new Panel(app, (dance) => table.focusRow(dance) || stage.focus(dance));
  keepInAddress(app);
  listenForShortcuts(app, stage);
  document.title = `${words.views[viewName]} · ${atlas.collection.title}`;
  document.body.append(
    table.shortcut,
    header(app, {
      tableButton: table.button,
      onFound: () => panel.focus(),
      onExport: async () => (await import("./stage/export.js")).exportPicture(stage, panel),
    }),
    app.view.isTree ? trail(app) : "",
    stage.element,
    table.element,
    panel.element,
    footer(app, stage),
  );
}
