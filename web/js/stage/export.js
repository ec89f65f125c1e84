// The current view as a PNG, at twice the screen's size, with its title, legend and credit.
import { html } from "../dom.js";
import { words } from "../language.js";
import { INK } from "../palette.js";
import { smallPrint } from "../ui/footer.js";
import { legendOf } from "../ui/legend.js";
import { VIEW } from "../url.js";
import { BADGE_WIDTH, LABEL_FONT, measure } from "./label-layout.js";

const SCALE = 2;
const [MARGIN, HEADING, LINE] = [20, 48, 20];

/** @typedef {{text: string, color: string}} Word */

/** @param {import("./stage.js").Stage} stage */
export function exportPicture({ app, picture, crowd, elapsed }) {
  if (!picture) return;
  const { collection } = app.atlas;
  const { width, height } = picture.size;
  const { title, entries } = legendOf(app.atlas, app.store.state.coloring);
  const prose = (/** @type {string} */ text) =>
    [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)].map(({ segment }) => ({
      text: segment,
      color: INK.faint,
    }));
  const caption = [
    [...prose(`${title}:  `), ...entries.map(({ name, color }) => ({ text: `● ${name}   `, color }))],
    prose(smallPrint(app.atlas, app.store.state)),
  ].flatMap((line) => wrapped(line, width - 2 * MARGIN));

  const canvas = html("canvas", {
    width: width * SCALE,
    height: (HEADING + height + (caption.length + 1) * LINE) * SCALE,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: INK.background, textBaseline: "middle", lineJoin: "round" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SCALE, SCALE);
  Object.assign(pen, { font: LABEL_FONT.replace("12px", "19px"), fillStyle: INK.text });
  pen.fillText(collection.title + (collection.synthetic ? ` · ${words.synthetic}` : ""), MARGIN, HEADING / 2);
  pen.font = LABEL_FONT;
  caption.forEach((line, row) => write(pen, line, MARGIN, HEADING + height + (row + 1) * LINE));

  pen.translate(0, HEADING);
  pen.clip(new Path2D(`M0 0H${width}V${height}H0Z`));
  crowd.copyTo(pen, elapsed, SCALE);
  for (const { number, name, x, y, angle, width, lit, flagged } of picture.labels) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.globalAlpha = lit ? 1 : 0.4;
    let left = 2 - width / 2;
    if (flagged) {
      write(pen, [{ text: "(!)", color: INK.warning }], left, 0);
      left += BADGE_WIDTH;
    }
    const parts = [{ text: number && `${number} `, color: name ? INK.faint : INK.text }];
    write(pen, [...parts, { text: name, color: INK.text }], left, 0);
    pen.restore();
  }
  for (const { x, y, text, strong } of picture.notes) {
    write(pen, [{ text, color: strong ? INK.text : INK.faint }], x - measure(text) / 2, y);
  }

  canvas.toBlob((blob) => {
    const href = URL.createObjectURL(/** @type {Blob} */ (blob));
    html("a", { href, download: `motion-atlas-${VIEW}.png` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Word[]} line
 * @param {number} x
 * @param {number} y
 */
function write(pen, line, x, y) {
  for (const { text, color } of line) {
    Object.assign(pen, { fillStyle: color, strokeStyle: INK.background, lineWidth: 3 });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
    x += pen.measureText(text).width;
  }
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
