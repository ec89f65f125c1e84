// Puts a page together. The three pages differ only in the view that they name.
import { loadAtlas } from "./data.js";
import { LABEL_FONT } from "./label-layout.js";
import { Crowd, loadDancers } from "./render/crowd.js";
import { Stage } from "./stage.js";
import { Store } from "./state.js";
import { footer, header } from "./ui/chrome.js";

export async function start() {
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const progress = /** @type {HTMLProgressElement} */ (status.querySelector("progress"));
  const [atlas, { createView }] = await Promise.all([
    loadAtlas(),
    import(`./views/${document.documentElement.dataset.view}.js`),
  ]);
  const loading = Promise.all([
    loadDancers(atlas, (share) => (progress.value = share)),
    document.fonts.load(LABEL_FONT, "aก"), // labels are measured once, so in the real font
  ]);
  const crowd = new Crowd();
  [crowd.dancers] = await loading;

  const store = new Store();
  document.title = `${atlas.collection.title} · Motion Atlas`;
  document.body.append(header(atlas), new Stage(atlas, store, createView(atlas), crowd).element, footer(atlas, store));
  status.hidden = true;
}
