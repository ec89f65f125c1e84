// What the screen shows as a PNG, at twice its size: the stage and any card, with a title, legend and credit.
import { domToCanvas } from "modern-screenshot";
import { html, saveFile } from "../dom.js";
import { words } from "../language.js";
import { INK } from "../palette.js";
import { howToRead, smallPrint } from "../ui/help.js";
import { legendOf } from "../ui/legend.js";
import { DIMMED } from "../views/view.js";
import { LABEL_FONT, measure } from "./ruler.js";

const SCALE = 2;
const [MARGIN, HEADING, LINE] = [20, 48, 20];

/** @typedef {{text: string, color: string, opacity?: number}} Word */

/**
 * @param {import("../views/view.js").AnyStage} stage
 * @param {import("../ui/panel.js").Panel} panel
 */
export async function exportPicture(stage, panel) {
  const { app } = stage;
  const parts = [stage.element, panel.element]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width && box.height);
  const [left, top] = [Math.min(...parts.map(({ box }) => box.left)), Math.min(...parts.map(({ box }) => box.top))];
  const width = Math.round(Math.max(...parts.map(({ box }) => box.right)) - left);
  const height = Math.round(Math.max(...parts.map(({ box }) => box.bottom)) - top);
  const caption = captionOf(app).flatMap((line) => wrapped(line, width - 2 * MARGIN));

  const canvas = html("canvas", {
    width: width * SCALE,
    height: (HEADING + height + (caption.length + 1) * LINE) * SCALE,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: INK.background, textBaseline: "middle", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SCALE, SCALE);
  const { title, synthetic } = app.atlas.collection;
  Object.assign(pen, { font: LABEL_FONT.replace("12px", "19px"), fillStyle: INK.text });
  pen.fillText(title + (synthetic ? ` · ${words.synthetic}` : ""), MARGIN, HEADING / 2, width - 2 * MARGIN);
  pen.font = LABEL_FONT;
  caption.forEach((line, row) => write(pen, line, MARGIN, HEADING + height + (row + 1) * LINE));

  // A WebGL canvas can be read only straight after it is drawn, so stills stand in for them in the copy of the page.
  const stills = new Map([
    [stage.element, () => stage.still(SCALE)],
    [panel.element, () => panel.still(SCALE)],
  ]);
  for (const { element, box } of parts) {
    const unused = [stills.get(element)?.()];
    const copy = await domToCanvas(element, {
      scale: SCALE,
      features: { restoreScrollPosition: true },
      filter: (node) => !(node instanceof Element && node.matches(".tooltip, .lasso")),
      onCloneEachNode: (node) => mend(node, unused),
    });
    pen.drawImage(copy, box.left - left, HEADING + box.top - top, box.width, box.height);
  }

  canvas.toBlob((blob) => saveFile(/** @type {Blob} */ (blob), `motion-atlas-${app.viewName}.png`));
}

/**
 * Put back what a copy of an element loses.
 * @param {Node} node
 * @param {(string | undefined)[]} stills for the canvases in turn, which have become images
 */
function mend(node, stills) {
  if (!(node instanceof HTMLElement)) return;
  node.style.scrollbarWidth = "none";
  if (node.style.position === "sticky") node.style.transform = "none";
  if (Number(node.style.webkitLineClamp)) node.style.display = "-webkit-box";
  if (node instanceof HTMLImageElement) node.src = stills.shift() ?? node.src;
  for (const option of node instanceof HTMLSelectElement ? node.options : []) {
    option.toggleAttribute("selected", option.value === node.getAttribute("value"));
  }
}

/** The legend, with what the filter leaves out dimmed, then the small print. @type {(app: import("../main.js").App) => Word[][]} */
function captionOf(app) {
  const { coloring, only } = app.store.state;
  const { title, entries } = legendOf(app.atlas, coloring);
  const prose = (/** @type {string} */ text) =>
    [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)].map(({ segment }) => ({
      text: segment,
      color: INK.faint,
    }));
  const classes = entries.map(({ index, name, color }) => ({
    text: `● ${name}   `,
    color,
    opacity: !only.length || only.includes(index) ? 1 : DIMMED,
  }));
  return [[...prose(`${title}:  `), ...classes], prose(`${howToRead(app)[0].text} ${smallPrint(app.atlas)}`)];
}

/** @type {(pen: CanvasRenderingContext2D, line: Word[], x: number, y: number) => void} */
function write(pen, line, x, y) {
  for (const { text, color, opacity = 1 } of line) {
    Object.assign(pen, { fillStyle: color, globalAlpha: opacity }).fillText(text, x, y);
    x += pen.measureText(text).width;
  }
  pen.globalAlpha = 1;
}

/** @type {(line: Word[], room: number) => Word[][]} */
function wrapped(line, room) {
  const lines = [/** @type {Word[]} */ ([])];
  let used = 0;
  for (const word of line) {
    if (used && used + measure(word.text) > room) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(word);
    used += measure(word.text);
  }
  return lines;
}
