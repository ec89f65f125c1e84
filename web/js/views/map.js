// Every dancer centred on its coordinate, in one of two layouts. In a large collection, those with no room are dots.
import { clamp, projection } from "../camera.js";
import { isLarge } from "../data.js";
import { memoized } from "../memo.js";
import { INK } from "../palette.js";
import { setApart } from "./elbow-room.js";
import { byProminence, clearances } from "./thinning.js";
import { DIMMED, growth, HALF_HEIGHT, trace } from "./view.js";

const GRID_CELL = 90;
const OWN_GROUND = [3.4, 4.4]; // body sizes across and down that a dancer in a large collection keeps clear
const DANCERS_IN_SIGHT = 110; // they are sized as if there were so many
const FANNED = [3.2, 3.8]; // body sizes between a chosen dance and its neighbours there, with room for labels

/** @typedef {import("./view.js").Frame} Frame */
/** @typedef {import("./view.js").Place} Place */

/**
 * @param {import("./view.js").Collection} collection
 * @returns {import("./view.js").View}
 */
export function createView({ atlas, tree }) {
  const [{ dances }, large] = [atlas, isLarge(atlas)];
  // Tight clusters get smaller dancers, or each would hide the next.
  const umap = large ? 0.7 : clamp(spacing(dances.map(({ places }) => places.umap)) * 2.6, 0.7, 1);
  const room = { umap, faithful: large ? umap : 0.8 };
  const thickness = 2 * Math.max(...dances.map(({ places }) => Math.abs(places.faithful[1] - 0.5)), 0.01);
  const prominent = byProminence(tree);

  /** The body size, and each dance's pixels from the centre, before any zoom. */
  const fitted = memoized(
    (/** @type {number} */ wide, /** @type {number} */ tall, /** @type {Frame["state"]["layout"]} */ layout) => {
      const cell = Math.sqrt((wide * tall) / (large ? DANCERS_IN_SIGHT : dances.length));
      const body = clamp(0.24 * room[layout] * cell, Math.min(0.2 * cell, 14), tall / 12);
      const width = Math.max(wide - 2 * Math.max(1.9 * body, 24), 1);
      const height = Math.max(tall - 2 * (HALF_HEIGHT * body + 18), 1);
      // UMAP's axes may stretch to fill the stage. The faithful layout's distances would not survive that.
      const scale = Math.min(Math.max(width, height), Math.min(width, height) / thickness);
      const span = layout === "umap" ? { width, height } : { width: scale, height: scale, onEnd: height > width };
      const points = dances.map(({ places }) => [
        (places[layout][0] - 0.5) * span.width,
        (0.5 - places[layout][1]) * span.height,
      ]);
      return { body, points, span };
    },
  );

  /** For each dance, the body size at which it has room, before any zoom. Chosen and lit ones take theirs first. */
  /** @type {(points: number[][], looks: Frame["looks"], onEnd?: boolean) => Float32Array} */
  const roomFor = memoized((points, looks, onEnd) => {
    const claim = (/** @type {number} */ dance) => Number(looks[dance].lit) + Number(looks[dance].traced);
    const [along, across] = onEnd ? OWN_GROUND.toReversed() : OWN_GROUND;
    const scaled = points.map(([x, y]) => [x / along, y / across]);
    return clearances(
      scaled,
      prominent.toSorted((a, b) => claim(b) - claim(a)),
    );
  });

  return {
    deepest: large ? Math.round(4 * Math.sqrt(dances.length)) : undefined,
    layout({ size, box, state, looks }) {
      const { camera, selected, other } = state;
      const { body, points, span } = fitted(box.width, box.height, state.layout);
      const project = projection(camera, box, span);
      const grown = body * (large ? camera.zoom ** 0.15 : growth(camera.zoom));
      const everyone = points.map(([right, down], index) => {
        const [x, y] = project(right, down);
        return { index, x, y, size: grown };
      });
      // The grid halves its cells as they grow.
      const cell = (GRID_CELL * camera.zoom) / 2 ** Math.max(Math.ceil(Math.log2(camera.zoom / 4)), 0);
      /** @type {import("./view.js").Layout} */
      const layout = { places: [], shapes: grid(project(0, 0), cell, size), notes: [], span };
      const linked = selected === null ? [] : other === null ? dances[selected].neighbors : [[other]];
      const company = selected === null ? [] : [selected, ...linked.map(([dance]) => dance)];

      // In a large collection only the chosen dance's company is set apart, and it dances wherever it is.
      const apart = large
        ? setApart(
            company.map((dance) => ({ ...everyone[dance], size: 1.25 * grown })),
            { pinned: selected, room: FANNED },
          )
        : setApart(everyone);
      const standing = new Map(apart.map((place) => [place.index, place]));
      for (const place of apart) layout.shapes.push(...tether(place, everyone[place.index], looks[place.index]));
      linked.forEach(([dance, distance], rank) => {
        const [from, to] = [company[0], dance].map((each) => /** @type {Place} */ (standing.get(each)));
        link(layout, from, to, Math.max(3 - rank / 2, 1), distance?.toFixed(2));
      });
      layout.places.push(...apart);

      if (large) {
        const clear = roomFor(points, looks, span.onEnd);
        const radius = clamp(0.09 * Math.sqrt((box.width * box.height) / dances.length) * camera.zoom ** 0.3, 1.8, 4);
        layout.dots = [];
        if (company.length) layout.focus = company.map((dance) => everyone[dance]);
        for (const place of everyone) {
          const { index, x, y } = place;
          if (standing.has(index) || Math.min(x, y, size.width - x, size.height - y) < -3 * grown) continue;
          const hasRoom = clear[index] * camera.zoom >= grown && !apart.some((each) => isBeside(each, place));
          if (hasRoom) layout.places.push(place);
          else layout.dots.push({ index, x, y, radius });
        }
      }
      layout.places.sort((a, b) => a.y - b.y);
      return layout;
    },
  };
}

/** @type {(a: Place, b: Place) => boolean} */
const isBeside = (a, b) => Math.abs(a.x - b.x) < FANNED[0] * a.size && Math.abs(a.y - b.y) < FANNED[1] * a.size;

/**
 * A thread from a dancer who stands aside to a pin on its true place.
 * @type {(dancer: Place, home: Place, look: import("../emphasis.js").Look) => import("./view.js").Shape[]}
 */
function tether(dancer, home, { color, lit }) {
  if (Math.hypot(dancer.x - home.x, dancer.y - home.y) < 0.3 * dancer.size) return [];
  const [from, to] = [dancer, home].map(({ x, y }) => [x, y]);
  return [
    { points: [from, to], radius: 0.5, color, light: lit ? 0.5 : DIMMED },
    { points: [to], radius: 2, color, light: lit ? 0.9 : DIMMED },
  ];
}

/**
 * An arc between two dancers, with `text` on it if there is room.
 * @param {import("./view.js").Layout} layout
 * @param {import("./view.js").Place} from
 * @param {import("./view.js").Place} to
 * @param {number} width
 * @param {string} [text]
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
