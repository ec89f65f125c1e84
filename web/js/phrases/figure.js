// Silhouettes of poses. They are painted, since as SVG they take seconds where there is no graphics card.
import { html } from "../dom.js";
import { INK } from "../palette.js";

export const FIGURE_COLORS = { plain: "#9a95a3", shared: "#a8e4ff", handover: "#ffc95c" };

/** Each limb's joints, with the radius at each, in figure heights. @type {Record<string, number>[]} */
const LIMBS = [
  { shoulder: 0.03, elbow: 0.022, wrist: 0.014, knuckle: 0.017, fingertip: 0.006 },
  { hip: 0.047, knee: 0.031, ankle: 0.016 },
];
const [HEAD, NECK, WAIST, CHEST] = [0.056, 0.02, 0.05, 0.062];
const EDGE = 0.018; // a dark one keeps a figure clear of the strands and the figures behind it
const MOST_PIXELS = 240; // in a figure's height, which bounds the memory at any zoom

/** @typedef {number[]} Joint x, y and radius */

/**
 * A canvas that holds a row of figures, and places itself on the sheet.
 * @param {{pose: import("./score.js").Pose, x: number, color: string}[]} figures x is of the hips
 * @param {number} floor
 * @param {number} height of a figure that stands
 */
export function paintFigures(figures, floor, height) {
  const bodies = figures.map(({ pose, x }) => bonesOf(pose, x, floor, height));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const places = bodies.flat(2).map((joint) => joint[axis]);
    return [Math.floor(Math.min(...places) - 0.1 * height), Math.ceil(Math.max(...places) + 0.1 * height)];
  });
  // At least twice the page's pixels, for a saved picture.
  const scale = Math.min(Math.max(devicePixelRatio, 2), MOST_PIXELS / height);
  const canvas = html("canvas", {
    width: Math.round((right - left) * scale),
    height: Math.round((bottom - top) * scale),
    style: `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`,
    "aria-hidden": true,
  });
  // The hint keeps the painting on the processor.
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  bodies.forEach((bones, place) => {
    fill(pen, bones, `${INK.background}cc`, EDGE * height);
    fill(pen, bones, figures[place].color, 0);
  });
  return canvas;
}

/** @type {(pose: import("./score.js").Pose, x: number, floor: number, height: number) => Joint[][]} */
function bonesOf({ points }, x, floor, height) {
  /** @type {(name: string, radius: number) => Joint} */
  const joint = (name, radius) => [x + points[name][0] * height, floor - points[name][1] * height, radius * height];
  const [hips, chest, head] = [joint("hips", WAIST), joint("chest", NECK), joint("head", HEAD)];
  /** @type {(share: number, radius: number) => Joint} */
  const spine = (share, radius) => [
    ...[0, 1].map((axis) => hips[axis] + (chest[axis] - hips[axis]) * share),
    radius * height,
  ];
  const chains = [
    [hips, spine(0.35, WAIST), spine(0.8, CHEST)],
    [chest, joint("head", NECK)],
    [head, head],
  ];
  for (const side of ["left", "right"]) {
    const [arm, leg] = LIMBS.map((limb) => Object.entries(limb).map(([name, size]) => joint(`${side}_${name}`, size)));
    chains.push([spine(0.55, 0.85 * WAIST), ...arm], [spine(0.85, 0.85 * WAIST), arm[0]], [spine(0.25, WAIST), ...leg]);
  }
  return chains.flatMap((chain) => chain.slice(1).map((end, place) => [chain[place], end]));
}

/** Each bone tapers, and has round ends. @type {(pen: CanvasRenderingContext2D, bones: Joint[][], color: string, more: number) => void} */
function fill(pen, bones, color, more) {
  pen.fillStyle = color;
  for (const [[x, y, radius], [endX, endY, endRadius]] of bones) {
    const across = Math.atan2(endY - y, endX - x) + Math.PI / 2;
    pen.beginPath();
    pen.arc(x, y, radius + more, across, across + Math.PI);
    pen.arc(endX, endY, endRadius + more, across - Math.PI, across);
    pen.fill();
  }
}
