// Puts a page together. The three pages differ only in the view that they name.
import { loadAtlas } from "./data.js";
import { language, words } from "./language.js";
import { Crowd, loadPerformances } from "./render/crowd.js";
import { LABEL_FONT } from "./stage/label-layout.js";
import { Stage } from "./stage/stage.js";
import { Store } from "./state.js";
import { Tree } from "./tree.js";
import { footer } from "./ui/footer.js";
import { header } from "./ui/header.js";
import { panel } from "./ui/panel.js";
import { keepInAddress, readAddress, VIEW } from "./url.js";

/**
 * @typedef {object} App what every part of a page works from
 * @property {import("./data.js").Atlas} atlas
 * @property {Tree} tree
 * @property {import("./render/dancer.js").Performance[]} performances
 * @property {import("./views/view.js").View} view
 * @property {Store} store
 */

export async function start() {
  document.documentElement.lang = language;
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const progress = /** @type {HTMLProgressElement} */ (status.querySelector("progress"));
  const atlas = await loadAtlas();
  const loading = Promise.all([
    loadPerformances(atlas, (share) => (progress.value = share)),
    import(`./views/${VIEW}.js`),
    document.fonts.load(LABEL_FONT, "aก"), // labels are measured once, so in the real font
  ]);
  const crowd = new Crowd();
  const [performances, { createView }] = await loading;
  crowd.cast(performances, atlas.framing.cameraDistance);

  const tree = new Tree(atlas.nodes);
  const playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const store = new Store({ ...readAddress(atlas), playing, hovered: null });
  const app = { atlas, tree, performances, store, view: createView(atlas, tree) };
  const stage = new Stage(app, crowd);
  keepInAddress(atlas, store);
  document.title = `${words.views[VIEW]} · ${atlas.collection.title}`;
  document.body.append(
    header(app, async () => (await import("./stage/export.js")).exportPicture(stage)),
    stage.element,
    panel(app, (dance) => stage.overlay.buttons[dance].focus()),
    footer(app),
  );
  status.hidden = true;
}
