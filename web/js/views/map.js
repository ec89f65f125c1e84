// Every dancer centred on its UMAP coordinate.
import { clamp, projection } from "../camera.js";
import { INK } from "../palette.js";
import { growth, HALF_HEIGHT } from "./view.js";

const GRID_CELL = 90;

/**
 * @param {import("../data.js").Atlas} atlas
 * @returns {import("./view.js").View}
 */
export function createView({ dances }) {
  // Tight clusters get smaller dancers, or each would hide the next.
  const room = clamp(spacing(dances.map(({ map }) => map)) * 2.6, 0.7, 1);
  return {
    layout({ size, state: { camera } }) {
      const body = clamp(0.24 * room * Math.sqrt((size.width * size.height) / dances.length), 6, size.height / 12);
      const width = size.width - 2 * Math.max(1.9 * body, 24);
      const height = size.height - 2 * (HALF_HEIGHT * body + 22);
      const project = projection(camera, size);
      const places = dances.map(({ map }, index) => {
        const [x, y] = project((map[0] - 0.5) * width, (0.5 - map[1]) * height);
        return { index, x, y, size: body * growth(camera.zoom) };
      });
      return { places: places.sort((a, b) => a.y - b.y), shapes: [grid(project(0, 0), GRID_CELL * camera.zoom, size)] };
    },
  };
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
