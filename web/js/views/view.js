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
 * @property {Spoke[]} [spokes] for its label: one outside the tree and one inside. Without them it goes next to the dancer
 */

/** @typedef {{x: number, y: number, angle: number, length: number}} Spoke a line from x, y for a label to lie on */
/** @typedef {{index: number, x: number, y: number, radius: number}} Dot a dance in sight with no room to dance */
/** @typedef {import("../render/strokes.js").Shape} Shape */
/** @typedef {{x: number, y: number, text: string, strong?: boolean}} Note a few words centred on a point */

/**
 * @typedef {object} Frame
 * @property {import("../camera.js").Size} size of the stage
 * @property {import("../camera.js").Box} box
 * @property {import("../state.js").State} state
 * @property {import("../emphasis.js").Look[]} looks
 */

/**
 * @typedef {object} Layout each list runs from back to front
 * @property {Place[]} places
 * @property {Shape[]} shapes
 * @property {Note[]} notes
 * @property {import("../camera.js").Span} span
 * @property {Shape[]} [grid] behind the dots, which are behind the shapes
 * @property {Dot[]} [dots]
 * @property {{x: number, y: number}[]} [focus] what the camera should close in on: the selected dance, then others
 */

/** @typedef {Pick<import("../main.js").App, "atlas" | "tree" | "folds">} Collection */

/** @typedef {import("../main.js").App} App */
/** @typedef {"app" | "element" | "zoomBy" | "refit" | "focus"} StageParts that the rest of a page uses */
/** @typedef {Pick<import("../stage/stage.js").Stage, StageParts> & {still: (scale: number) => string | undefined, picture?: import("../stage/picture.js").Picture}} AnyStage */

/**
 * @typedef {object} View
 * @property {boolean} [isTree]
 * @property {boolean} [turns] whether dragging turns it, where others pan
 * @property {number} [deepest] zoom, if not the usual
 * @property {(frame: Frame) => Layout} [layout] for the usual stage
 * @property {(app: App, onLoading: (progress: number) => void) => AnyStage} [createStage] in place of that
 * @property {(app: App) => HTMLSelectElement} [createMenu] for the footer
 * @property {{text: string, sign?: string}[]} [howToRead]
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
 * A knot on each merge: white for a well supported clade, hollow for an uncertain one. Where two compared dances
 * meet, it is larger, and named.
 * @param {Layout} layout
 * @param {import("../tree.js").Tree} tree
 * @param {Pick<Frame, "state" | "looks">} frame
 * @param {{locate: (node: number) => number[], radius: number, isHidden?: (node: number) => boolean}} knots
 */
export function markMerges({ shapes, notes }, tree, { state, looks }, { locate, radius, isHidden }) {
  const { selected, other, camera } = state;
  const ancestor = selected === null || other === null ? -1 : tree.commonAncestor(selected, other);
  tree.nodes.forEach(({ children, support }, node) => {
    if (!children.length || (node !== ancestor && isHidden?.(node))) return;
    const [{ branchColor, lit }, [x, y]] = [looks[node], locate(node)];
    const sure = support !== null && support >= WELL_SUPPORTED;
    const fill = sure ? INK.text : support === null ? branchColor : INK.background;
    const size = node === ancestor ? Math.max(2 * radius, 6) : sure ? 1.45 * radius : radius;
    shapes.push(...knot([x, y], size, 1, branchColor, fill, lit ? 1 : DIMMED));
    if (node === ancestor) notes.push({ x, y: y + size + 12, text: words.ancestor, strong: true });
    if (support !== null && lit && camera.zoom >= NUMBERED_FROM)
      notes.push({ x, y: y - size - 9, text: `${Math.round(100 * support)}%` });
  });
}
