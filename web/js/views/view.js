// What a view is: a layout, and nothing else. The stage draws whatever it returns.
import { words } from "../language.js";
import { INK } from "../palette.js";

/**
 * @typedef {object} Place where one dancer stands
 * @property {number} index of the dance
 * @property {number} x in pixels on the stage
 * @property {number} y
 * @property {number} size pixels from head to hips
 * @property {{node: number, count: number, fold: number}} [clade] the folded clade that it stands for
 * @property {{x: number, y: number, angle: number, length: number, height: number, aside: number}} [spoke]
 *   room for its label beside a line that ends at x, y; without it the label goes above or below
 */

/** @typedef {import("../render/strokes.js").Shape} Shape */
/** @typedef {{x: number, y: number, text: string, strong?: boolean}} Note a few words centred on a point */

/**
 * @typedef {object} Frame
 * @property {import("../camera.js").Size} size
 * @property {import("../state.js").State} state
 * @property {import("../emphasis.js").Look[]} looks
 */

/**
 * @typedef {object} Layout each list runs from back to front
 * @property {Place[]} places
 * @property {Shape[]} shapes
 * @property {Note[]} notes
 * @property {{index: number, x: number, y: number, radius: number}[]} [dots] dances in sight with no room to dance
 */

/** @typedef {Pick<import("../main.js").App, "atlas" | "tree" | "folds">} Collection */

/**
 * @typedef {object} View
 * @property {boolean} [isTree]
 * @property {boolean} [turns] whether dragging turns it, where others pan
 * @property {number} [deepest] zoom, if not the usual
 * @property {(frame: Frame) => Layout} layout
 */

/** Half the height of a standing dancer, in body sizes. */
export const HALF_HEIGHT = 1.4;
export const DIMMED = 0.26;

/** Dancers grow more slowly than the picture, so that zooming in draws them apart. @param {number} zoom */
export const growth = (zoom) => zoom ** 0.8;

/**
 * Points along a curve, whose parameter runs from 0 to 1.
 * @type {(segments: number, curve: (share: number) => number[]) => number[][]}
 */
export const trace = (segments, curve) => Array.from({ length: segments + 1 }, (_, step) => curve(step / segments));

/** @type {(center: number[], radius: number, rim: number, outer: string, inner: string, light?: number) => Shape[]} */
const knot = (center, radius, rim, outer, inner, light) => [
  { points: [center], radius: radius + rim / 2, color: outer, light },
  { points: [center], radius: radius - rim / 2, color: inner, light },
];

const WELL_SUPPORTED = 0.7;
const NUMBERED_FROM = 1.9; // the zoom at which there is room to write each clade's support

/**
 * A knot on each merge: white for a well supported clade, hollow for an uncertain one.
 * @param {Layout} layout
 * @param {import("../tree.js").Tree} tree
 * @param {Frame} frame
 * @param {(node: number) => number[]} locate
 * @param {number} radius
 */
export function markMerges({ shapes, notes }, { nodes, parents }, { state, looks }, locate, radius) {
  nodes.forEach(({ children, support }, node) => {
    if (!children.length) return;
    const [{ branchColor, lit }, [x, y]] = [looks[node], locate(node)];
    const known = support !== null && parents[node] >= 0;
    const sure = known && support >= WELL_SUPPORTED;
    const fill = sure ? INK.text : known ? INK.background : branchColor;
    shapes.push(...knot([x, y], sure ? 1.45 * radius : radius, 1, branchColor, fill, lit ? 1 : DIMMED));
    if (known && lit && state.camera.zoom >= NUMBERED_FROM)
      notes.push({ x, y: y - 16, text: `${Math.round(100 * support)}%` });
  });
}

/**
 * In a tree, ring the node at which the two compared dances meet.
 * @param {Layout} layout
 * @param {import("../tree.js").Tree} tree
 * @param {import("../state.js").State} state
 * @param {(node: number) => number[]} locate
 */
export function markAncestor({ shapes, notes }, tree, { selected, other }, locate) {
  if (selected === null || other === null) return;
  const [x, y] = locate(tree.commonAncestor(selected, other));
  shapes.push(...knot([x, y], 7, 2.5, INK.text, INK.background));
  notes.push({ x, y: y + 22, text: words.ancestor, strong: true });
}
