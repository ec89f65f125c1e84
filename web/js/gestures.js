// Mouse, touch, wheel and keys, reduced to drag, zoom, tap and hover.
import { ZOOM_STEP } from "./camera.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [40, 0], ArrowRight: [-40, 0], ArrowUp: [0, 40], ArrowDown: [0, -40] };
/** @type {Record<string, number>} */
export const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
const TAP_SLOP = 6; // pixels that a tap may wander
export const DOUBLE_TAP = 500; // milliseconds within which a second tap on one spot is part of the first

/** @typedef {{x: number, y: number}} Point in pixels from the element's corner */

/**
 * @param {HTMLElement} element
 * @param {object} handlers
 * @param {(right: number, down: number, pan: boolean) => void} handlers.drag `pan` with two fingers or Shift
 * @param {(factor: number, pivot?: Point) => void} handlers.zoom keys give no pivot
 * @param {(point: Point, event: PointerEvent) => void} [handlers.tap]
 * @param {(point: Point | null) => void} [handlers.hover]
 */
export function listenForGestures(element, { drag, zoom, tap, hover }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let travelled = 0;
  /** @type {PointerEvent | undefined} */
  let lastTap;

  const locate = (/** @type {MouseEvent} */ event) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    travelled = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, locate(event));
  });

  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), locate(event)];
    if (!from) return event.pointerType === "touch" || hover?.(to);
    pointers.set(event.pointerId, to);
    const [right, down] = [to.x - from.x, to.y - from.y];
    travelled += Math.hypot(right, down);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) {
      const gap = (/** @type {Point} */ point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      drag(right / 2, down / 2, true);
      zoom(gap(to) / gap(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    } else if (travelled > TAP_SLOP) {
      drag(right, down, event.shiftKey);
    }
  });

  element.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || travelled > TAP_SLOP) return;
    const isRepeat =
      lastTap &&
      event.timeStamp - lastTap.timeStamp < DOUBLE_TAP &&
      Math.hypot(event.x - lastTap.x, event.y - lastTap.y) <= TAP_SLOP;
    lastTap = event;
    if (!isRepeat) tap?.(locate(event), event);
  });
  element.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) drag(...ARROWS[event.key], event.shiftKey);
    else if (event.key in ZOOM_KEYS) zoom(ZOOM_KEYS[event.key]);
    else return;
    event.preventDefault();
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener("pointerleave", () => hover?.(null));

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      zoom(Math.exp(-Math.max(Math.min(pixels, 240), -240) / 600), locate(event));
    },
    { passive: false },
  );
}
