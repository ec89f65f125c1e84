// Every dancer centred on its coordinate, in one of two layouts. In a large collection, those with no room are dots.
import { clamp, projection } from "../camera.js";
import { isLarge } from "../data.js";
import { memoized } from "../memo.js";
import { INK } from "../palette.js";
import { byProminence, clearances } from "./thinning.js";
import { growth, HALF_HEIGHT, trace } from "./view.js";

const GRID_CELL = 90;
const ELBOW_ROOM = [3.1, 4]; // body sizes across and down that a dancer in a large collection keeps clear
const DANCERS_IN_SIGHT = 70; // about; they are sized as if there were so many

/** @typedef {import("./view.js").Frame} Frame */

/**
 * @param {import("./view.js").Collection} collection
 * @returns {import("./view.js").View}
 */
export function createView({ atlas, tree }) {
  const [{ dances }, large] = [atlas, isLarge(atlas)];
  // Tight clusters get smaller dancers, or each would hide the next.
  const umap = large ? 0.7 : clamp(spacing(dances.map(({ places }) => places.umap)) * 2.6, 0.7, 1);
  const room = { umap, faithful: large ? umap : 0.9 };
  const thickness = 2 * Math.max(...dances.map(({ places }) => Math.abs(places.faithful[1] - 0.5)), 0.01);
  const prominent = byProminence(tree);

  /** The body size, and each dance's pixels from the centre, before any zoom. */
  const fitted = memoized((/** @type {Frame["size"]} */ size, /** @type {Frame["state"]["layout"]} */ layout) => {
    const cell = Math.sqrt((size.width * size.height) / (large ? DANCERS_IN_SIGHT : dances.length));
    const body = clamp(0.24 * room[layout] * cell, Math.min(0.27 * cell, 16), size.height / 12);
    const width = size.width - 2 * Math.max(1.9 * body, 24);
    const height = size.height - 2 * (HALF_HEIGHT * body + 22);
    // UMAP's axes may stretch to fill the stage. The faithful layout's distances would not survive that.
    const scale = Math.min(Math.max(width, height), Math.min(width, height) / thickness);
    const points = dances.map(({ places }) => {
      const [right, up] = places[layout].map((coordinate) => coordinate - 0.5);
      const [along, across] = width >= height ? [right, -up] : [up, right];
      return layout === "umap" ? [right * width, -up * height] : [along * scale, across * scale];
    });
    return { body, points };
  });

  /** For each dance, the body size at which it has room, before any zoom. Chosen and lit ones take theirs first. */
  const roomFor = memoized((/** @type {number[][]} */ points, /** @type {Frame["looks"]} */ looks) => {
    const claim = (/** @type {number} */ dance) => Number(looks[dance].lit) + Number(looks[dance].traced);
    const scaled = points.map(([x, y]) => [x / ELBOW_ROOM[0], y / ELBOW_ROOM[1]]);
    return clearances(
      scaled,
      prominent.toSorted((a, b) => claim(b) - claim(a)),
    );
  });

  return {
    deepest: large ? Math.round(4 * Math.sqrt(dances.length)) : undefined,
    layout({ size, state, looks }) {
      const { camera, selected, other } = state;
      const { body, points } = fitted(size, state.layout);
      const project = projection(camera, size);
      const grown = body * (large ? camera.zoom ** 0.15 : growth(camera.zoom));
      const everyone = points.map(([right, down], index) => {
        const [x, y] = project(right, down);
        return { index, x, y, size: grown };
      });
      // The grid halves its cells as they grow.
      const cell = (GRID_CELL * camera.zoom) / 2 ** Math.max(Math.ceil(Math.log2(camera.zoom / 4)), 0);
      /** @type {import("./view.js").Layout} */
      const layout = { places: everyone, shapes: grid(project(0, 0), cell, size), notes: [] };
      if (selected !== null && other !== null) link(layout, everyone[selected], everyone[other], 2.5, "");
      else if (selected !== null) {
        dances[selected].neighbors.forEach(([neighbor, distance], rank) => {
          link(layout, everyone[selected], everyone[neighbor], Math.max(3 - rank / 2, 1), distance.toFixed(2));
        });
      }
      if (large) {
        const [clear, radius] = [roomFor(points, looks), Math.min(1.7 * camera.zoom ** 0.25, 4.5)];
        layout.places = [];
        layout.dots = [];
        for (const { index, x, y } of everyone) {
          const inSight = Math.min(x, y, size.width - x, size.height - y) > -3 * grown;
          const isDancer = looks[index].traced || (inSight && clear[index] * camera.zoom >= grown);
          if (isDancer) layout.places.push(everyone[index]);
          else if (inSight) layout.dots.push({ index, x, y, radius });
        }
      }
      layout.places.sort((a, b) => a.y - b.y);
      return layout;
    },
  };
}

/**
 * An arc between two dancers, with `text` on it if there is room.
 * @param {import("./view.js").Layout} layout
 * @param {import("./view.js").Place} from
 * @param {import("./view.js").Place} to
 * @param {number} width
 * @param {string} text
 */
function link({ shapes, notes }, from, to, width, text) {
  const [right, down] = [to.x - from.x, to.y - from.y];
  /** @param {number} share */
  const along = (share) => {
    const bow = 0.32 * share * (1 - share);
    return [from.x + right * share + down * bow, from.y + down * share - right * bow];
  };
  shapes.push({ points: trace(24, along), radius: width / 2, color: INK.text, light: 0.7 });
  const [x, y] = along(0.5);
  const isFree = notes.every((note) => Math.abs(note.x - x) > 44 || Math.abs(note.y - y) > 19);
  if (text && isFree && Math.hypot(right, down / 1.6) > Math.max(3 * from.size, 80))
    notes.push({ x, y, text, strong: true });
}

/**
 * The median gap to the nearest other point, against that of an even grid.
 * @param {[number, number][]} points in the unit square
 */
function spacing(points) {
  const gaps = points.map(([x, y]) => Math.min(...points.map(([a, b]) => Math.hypot(x - a, y - b) || 1)));
  return gaps.sort((a, b) => a - b)[gaps.length >> 1] * Math.sqrt(points.length);
}

/**
 * Unnumbered, since the axes mean nothing; it only shows the pan and the zoom.
 * @param {[number, number]} origin
 * @param {number} cell
 * @param {import("../camera.js").Size} size
 */
function grid([left, top], cell, { width, height }) {
  /** @type {(origin: number, side: number) => number[]} */
  const lines = (origin, side) =>
    Array.from({ length: Math.ceil(side / cell) + 2 }, (_, line) => Math.round((origin % cell) + line * cell) + 0.5);
  const down = lines(left, width).map((x) => trace(1, (share) => [x, share * height]));
  const across = lines(top, height).map((y) => trace(1, (share) => [share * width, y]));
  return [...down, ...across].map((points) => ({ points, radius: 0.5, color: INK.grid }));
}
