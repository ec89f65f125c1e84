// Every dancer centred on its coordinate, in one of two layouts.
import { clamp, projection } from "../camera.js";
import { INK } from "../palette.js";
import { growth, HALF_HEIGHT, xy } from "./view.js";

const GRID_CELL = 90;

/**
 * @param {import("../data.js").Atlas} atlas
 * @returns {import("./view.js").View}
 */
export function createView({ dances }) {
  // Tight clusters get smaller dancers, or each would hide the next.
  const room = { umap: clamp(spacing(dances.map(({ places }) => places.umap)) * 2.6, 0.7, 1), faithful: 0.9 };
  const thickness = 2 * Math.max(...dances.map(({ places }) => Math.abs(places.faithful[1] - 0.5)), 0.01);
  return {
    layout({ size, state }) {
      const { camera, selected, other } = state;
      const cell = Math.sqrt((size.width * size.height) / dances.length);
      const body = clamp(0.24 * room[state.layout] * cell, Math.min(0.27 * cell, 16), size.height / 12);
      const width = size.width - 2 * Math.max(1.9 * body, 24);
      const height = size.height - 2 * (HALF_HEIGHT * body + 22);
      const project = projection(camera, size);
      // UMAP's axes may stretch to fill the stage. The faithful layout's distances would not survive that.
      const scale = Math.min(Math.max(width, height), Math.min(width, height) / thickness);
      const places = dances.map(({ places }, index) => {
        const [right, up] = places[state.layout].map((coordinate) => coordinate - 0.5);
        const [along, across] = width >= height ? [right, -up] : [up, right];
        const [x, y] =
          state.layout === "umap" ? project(right * width, -up * height) : project(along * scale, across * scale);
        return { index, x, y, size: body * growth(camera.zoom) };
      });
      /** @type {import("./view.js").Layout} */
      const layout = { places, shapes: [grid(project(0, 0), GRID_CELL * camera.zoom, size)], notes: [] };
      if (selected !== null && other !== null) link(layout, places[selected], places[other], 2.5, "");
      else if (selected !== null) {
        dances[selected].neighbors.forEach(([neighbor, distance], rank) => {
          link(layout, places[selected], places[neighbor], Math.max(3 - rank / 2, 1), distance.toFixed(2));
        });
      }
      places.sort((a, b) => a.y - b.y);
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
  const bowed = (/** @type {number} */ bow) => [from.x + right / 2 + down * bow, from.y + down / 2 - right * bow];
  const d = `M${xy([from.x, from.y])}Q${xy(bowed(0.16))} ${xy([to.x, to.y])}`;
  shapes.push({ d, stroke: INK.text, width, opacity: 0.7 });
  const [x, y] = bowed(0.08);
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
  let d = "";
  for (let x = left % cell; x < width; x += cell) d += `M${Math.round(x) + 0.5} 0V${height}`;
  for (let y = top % cell; y < height; y += cell) d += `M0 ${Math.round(y) + 0.5}H${width}`;
  return { d, stroke: INK.grid, width: 1 };
}
