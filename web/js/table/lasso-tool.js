// A sheet over the map on which a mouse or a finger draws a loop. By keyboard, the loop is a frame in the middle,
// under which the map is moved and zoomed.
import { inUnits } from "../camera.js";
import { html, svg } from "../dom.js";
import { caughtBy } from "../lasso.js";
import { tableWords } from "./strings.js";

const MOST_CORNERS = 60; // an address must hold them
const FRAME = 0.25; // the share of the stage that lies outside the keyboard's frame, on each side

/**
 * @param {import("../main.js").App} app
 * @param {import("../views/view.js").AnyStage} stage
 * @param {(hadFocus: boolean) => void} onEnd
 * @returns {() => void} puts it away
 */
export function startLasso({ atlas, store }, stage, onEnd) {
  const line = svg("polygon");
  const frame = html("div", { class: "frame", style: `inset:${100 * FRAME}%` });
  const hint = html(
    "p",
    { id: "lasso-hint" },
    html("span", { class: "by-pointer" }, tableWords.drawLoop),
    html("span", { class: "by-keys" }, tableWords.frameByKeys),
  );
  const attributes = { class: "lasso", tabindex: 0, role: "application", "aria-label": tableWords.frameByKeys };
  const sheet = html("div", attributes, svg("svg", { "aria-hidden": true }, line), frame, hint);
  /** @type {number[][]} */
  let loop = [];
  /** @type {number | undefined} */
  let drawing;

  function end() {
    const hadFocus = sheet === document.activeElement;
    sheet.remove();
    onEnd(hadFocus);
  }

  /** @param {number[][]} corners */
  function close(corners) {
    const [{ picture }, { camera, layout }] = [stage, store.state];
    if (!picture) return;
    const { box, span, spots } = picture;
    const locate = (/** @type {number[]} */ [x, y]) => {
      const shift = inUnits(span, x - box.left - box.width / 2, y - box.top - box.height / 2);
      return [0.5 + (shift.x - camera.x) / camera.zoom, 0.5 - (shift.y - camera.y) / camera.zoom];
    };
    const lasso = caughtBy(atlas.dances, corners, spots, { layout, locate });
    if (!lasso) return void hint.replaceChildren(tableWords.caughtNone);
    store.set({ lasso });
    end();
  }

  /** @param {PointerEvent} event */
  function extend({ clientX, clientY }) {
    const { left, top } = sheet.getBoundingClientRect();
    loop.push([clientX - left, clientY - top]);
    line.setAttribute("points", loop.join(" "));
  }

  sheet.addEventListener("pointerdown", (event) => {
    event.stopPropagation(); // or the stage would pan
    if (event.button !== 0) return;
    sheet.setPointerCapture((drawing = event.pointerId));
    loop = [];
    extend(event);
  });
  sheet.addEventListener("pointermove", (event) => {
    event.stopPropagation();
    if (event.pointerId === drawing) extend(event);
  });
  sheet.addEventListener("pointerup", ({ pointerId }) => {
    if (pointerId !== drawing) return;
    drawing = undefined;
    line.removeAttribute("points");
    close(loop.filter((_, at) => at % Math.ceil(loop.length / MOST_CORNERS) === 0));
  });
  sheet.addEventListener("keydown", (event) => {
    const corners = [0, 1, 3, 2].map((corner) => [
      sheet.clientWidth * (corner & 1 ? 1 - FRAME : FRAME),
      sheet.clientHeight * (corner & 2 ? 1 - FRAME : FRAME),
    ]);
    if (event.key === "Enter") close(corners);
    else if (event.key === "Escape") end();
    else return;
    event.preventDefault();
  });
  stage.element.append(sheet);
  sheet.focus();
  return end;
}
