// Every dancer centred on its coordinate, in one of two layouts. In a large collection, those with no room are dots.
import { clamp, projection } from "../camera.js";
import { isLarge } from "../data.js";
import { guestScale } from "../guests.js";
import { memoized } from "../memo.js";
import { INK } from "../palette.js";
import { setApart } from "./elbow-room.js";
import { byProminence, clearances } from "./thinning.js";
import { DIMMED, growth, HALF_HEIGHT, trace } from "./view.js";

const GRID_CELL = 90;
const OWN_GROUND = [3.4, 4.4]; // body sizes across and down that a dancer in a large collection keeps clear
const DANCERS_IN_SIGHT = 110; // they are sized as if there were so many
const THRONG = 2000; // dots in sight
const FANNED = [3.2, 3.8]; // body sizes between a chosen dance and its neighbours there, with room for labels

/** @typedef {import("./view.js").Frame} Frame */
/** @typedef {import("./view.js").Place} Place */

/**
 * @param {import("./view.js").Collection} collection
 * @returns {import("./view.js").View}
 */
export function createView({ atlas, tree }) {
  const [{ dances }, large] = [atlas, isLarge(atlas)];
  // Guests have no say in the scale, or adding one would move the rest.
  const clips = dances.slice(0, atlas.clipCount);
  // Tight clusters get smaller dancers, or each would hide the next.
  const umap = large ? 0.7 : clamp(spacing(clips.map(({ places }) => places.umap)) * 2.6, 0.7, 1);
  const room = { umap, faithful: large ? umap : 0.8 };
  const thickness = 2 * clips.reduce((most, { places }) => Math.max(most, Math.abs(places.faithful[1] - 0.5)), 0.01);
  const prominent = byProminence(tree);

  /** The body size, and each dance's pixels from the centre, before any zoom. */
  const fitted = memoized(
    (/** @type {number} */ wide, /** @type {number} */ tall, /** @type {Frame["state"]["layout"]} */ layout) => {
      const cell = Math.sqrt((wide * tall) / (large ? DANCERS_IN_SIGHT : clips.length));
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
    const claims = dances.map((_, dance) => Number(looks[dance].lit) + Number(looks[dance].traced));
    const [along, across] = onEnd ? OWN_GROUND.toReversed() : OWN_GROUND;
    const scaled = points.map(([x, y]) => [x / along, y / across]);
    return clearances(
      scaled,
      prominent.toSorted((a, b) => claims[b] - claims[a]),
    );
  });

  return {
    deepest: large ? Math.round(4 * Math.sqrt(dances.length)) : undefined,
    layout({ size, box, state, looks }) {
      const { camera, selected, other } = state;
      const { body, points, span } = fitted(box.width, box.height, state.layout);
      const project = projection(camera, box, span);
      const grown = body * (large ? camera.zoom ** 0.15 : growth(camera.zoom));
      const homeOf = (/** @type {number} */ index) => {
        const [x, y] = project(points[index][0], points[index][1]);
        return { index, x, y, size: index < clips.length ? grown : grown * guestScale(atlas) };
      };
      // The grid halves its cells as they grow.
      const cell = (GRID_CELL * camera.zoom) / 2 ** Math.max(Math.ceil(Math.log2(camera.zoom / 4)), 0);
      /** @type {import("./view.js").Layout} */
      const layout = { places: [], grid: grid(project(0, 0), cell, size), shapes: [], notes: [], span };
      const answer = other === null ? (state.found ?? state.alike) : [other].filter((dance) => dance !== selected);
      const linked = selected === null ? [] : (answer?.map((dance) => [dance]) ?? dances[selected].neighbors);
      const company = selected === null ? [] : [selected, ...linked.map(([dance]) => dance)];

      // In a large collection only the chosen dance's company is set apart, and it dances wherever it is.
      const apart = large
        ? setApart(
            company.map((dance) => ({ ...homeOf(dance), size: 1.25 * grown })),
            { pinned: selected, room: FANNED },
          )
        : setApart([...dances.keys()].map(homeOf));
      const standing = new Map(apart.map((place) => [place.index, place]));
      for (const place of apart) layout.shapes.push(...tether(place, homeOf(place.index), looks[place.index]));
      linked.forEach(([dance, distance], rank) => {
        const [from, to] = [company[0], dance].map((each) => /** @type {Place} */ (standing.get(each)));
        link(layout, from, to, Math.max(3 - rank / 2, 1), distance?.toFixed(2));
      });
      layout.places.push(...apart);

      if (large) {
        const clear = roomFor(points, looks, span.onEnd);
        const radius = clamp(0.09 * Math.sqrt((box.width * box.height) / dances.length) * camera.zoom ** 0.3, 1.8, 4);
        layout.dots = [];
        if (company.length) layout.focus = company.map(homeOf);
        // The projection is linear. Written out, it makes no array for each of many thousand points.
        const [[left, top], rightwards, downwards] = [project(0, 0), project(1, 0), project(0, 1)];
        const [xx, xy, yx, yy] = [rightwards[0] - left, rightwards[1] - top, downwards[0] - left, downwards[1] - top];
        for (let index = 0; index < points.length; index++) {
          const x = left + points[index][0] * xx + points[index][1] * yx;
          const y = top + points[index][0] * xy + points[index][1] * yy;
          if (Math.min(x, y, size.width - x, size.height - y) < -3 * grown || standing.has(index)) continue;
          const place = clear[index] * camera.zoom >= grown && homeOf(index);
          if (place && !apart.some((each) => isBeside(each, place))) layout.places.push(place);
          else layout.dots.push({ index, x, y, radius });
        }
        if (layout.dots.length > THRONG) layout.shapes.unshift(...layout.places.map(shadow));
      }
      layout.places.sort((a, b) => a.y - b.y);
      return layout;
    },
  };
}

/** @type {(a: Place, b: Place) => boolean} */
const isBeside = (a, b) => Math.abs(a.x - b.x) < FANNED[0] * a.size && Math.abs(a.y - b.y) < FANNED[1] * a.size;

/** A dancer would be lost among dots of its own colour. @type {(place: Place) => import("./view.js").Shape} */
const shadow = ({ x, y, size }) => ({
  points: [-0.7, 0.7].map((down) => [x, y + down * size]),
  radius: 0.85 * size,
  color: INK.background,
  opacity: 0.72,
});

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
