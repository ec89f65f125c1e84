// Sets the ribbons in lines, as words are set in a paragraph, and stands figures on them. All is in pixels.
import { clamp } from "../camera.js";

/** Of a ribbon. */
export const THICKNESS = 3;
const FIGURE = { least: 42, most: 104 }; // a standing figure's height
const SLOT = 0.72; // the breadth that a figure is given, in its heights
const SLOTS_A_CLIP = 3.7; // on average, with the gap after it
const SHORTEST = 1.7; // slots, which leave room for a name
const [ABOVE, BELOW] = [0.3, 40]; // heights over the heads, for raised arms; pixels under a ribbon, for its name
const GAP = { tied: 1.1, plain: 0.5 }; // slots between clips, with and without hand-overs to stand there
const SEAM = 4; // between segments of one take
const MOST_STRETCH = 1.35;
const PARTING_A_TAKE = 0.6; // what it costs, against lines of uneven length
const SQUEEZING = 3; // times as bad as stretching
const CENTER_SHARE = 0.6; // of a line, for the clip that the rest are shown around

/** @typedef {import("../camera.js").Size} Size */
/** @typedef {import("./score.js").Score} Score */
/** @typedef {{dance: number, duration: number, joined: boolean, length: number}} Item joined to the one before it */

/**
 * @typedef {object} Ribbon
 * @property {number} dance
 * @property {number} duration
 * @property {boolean} joined whether it goes on from the ribbon before it, in one take
 * @property {number} line
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} room for its name
 */

/** @typedef {Size & {ribbons: Map<number, Ribbon>, figure: number, slot: number}} Layout ribbons are in reading order */

/**
 * @param {import("./cast.js").Cast} cast
 * @param {{dances: {duration: number}[], score: Pick<Score, "segments">}} collection
 * @param {{whole: Size, size: Size, zoom: number}} frame lines break for the `whole` stage, and are fitted to the `size`
 *   that a card leaves, so that every clip stays in its line when one opens
 * @returns {Layout}
 */
export function layOut({ parts, center, links }, { dances, score }, { whole, size, zoom }) {
  const count = parts.flat().length;
  const apart = links.some(({ kind }) => kind === "handover") ? GAP.tied : GAP.plain;
  const linesFor = (/** @type {number} */ figure) =>
    Math.max(Math.round((count * SLOTS_A_CLIP * SLOT * figure) / whole.width), parts.length);
  let planned = FIGURE.most;
  while (planned > FIGURE.least && linesFor(planned) * pitchOf(planned) > whole.height) planned--;
  planned = Math.min(planned, whole.width / (2 * SLOTS_A_CLIP * SLOT)) * zoom;

  const [gap, room] = [SLOT * planned, whole.width - SLOT * planned];
  const flowing = parts.flat().filter((dance) => dance !== center?.dance);
  const seconds = flowing.reduce((sum, dance) => sum + dances[dance].duration, 0);
  const perSecond = Math.max((linesFor(planned) - (center ? 1 : 0)) * room - flowing.length * gap, 0) / (seconds || 1);
  const lines = parts.flatMap((part) => {
    const items = part.map((dance, place) => {
      const [{ duration }, segment] = [dances[dance], score.segments.get(dance)];
      const joined = place > 0 && segment?.take.rows[segment.place - 1] === part[place - 1];
      const least = dance === center?.dance ? CENTER_SHARE * room : SHORTEST * gap;
      return { dance, duration, joined, length: Math.min(Math.max(duration * perSecond, least) + gap, room) };
    });
    return inLines(items, room);
  });

  const fitting = (size.height / lines.length - BELOW) / (1 + ABOVE);
  const narrowed = planned * Math.sqrt(size.width / whole.width);
  const figure = zoom > 1 ? narrowed : clamp(fitting, Math.min(0.9 * FIGURE.least, narrowed), narrowed);
  const pitch = clamp(size.height / lines.length, pitchOf(figure), 1.6 * pitchOf(figure));
  const height = Math.max(Math.floor(lines.length * pitch), size.height);
  const top = (height - lines.length * pitch + pitch - pitchOf(figure)) / 2 + (1 + ABOVE) * figure;
  const slot = SLOT * figure;
  const margin = Math.max(apart * slot, 12) + 0.01 * size.width; // which holds the tie of a hand-over
  const ribbons = lines.flatMap((items, line) => {
    const filled = Math.min((MOST_STRETCH * total(items)) / room, 1);
    const width = filled * (size.width - 2 * margin);
    const [left, y] = [(size.width - width) / 2, Math.round(top + line * pitch)];
    return spread(items, width, apart * slot).map((each) => ({ ...each, x: left + each.x, y, line }));
  });
  return { width: size.width, height, figure, slot, ribbons: new Map(ribbons.map((each) => [each.dance, each])) };
}

/** @param {number} figure */
const pitchOf = (figure) => (1 + ABOVE) * figure + BELOW;

/** @param {Item[]} items */
const total = (items) => items.reduce((sum, { length }) => sum + length, 0);

/** The breaks that leave lines of the most even length. @type {(items: Item[], room: number) => Item[][]} */
function inLines(items, room) {
  const best = [{ cost: 0, start: 0 }];
  for (let end = 1; end <= items.length; end++) {
    best[end] = { cost: Infinity, start: 0 };
    for (let start = end - 1, length = 0; start >= 0 && length < 2 * room; start--) {
      length += items[start].length;
      const cost =
        best[start].cost +
        (length > room ? SQUEEZING : 1) * Math.log(length / room) ** 2 +
        (items[start].joined ? PARTING_A_TAKE : 0);
      if (cost < best[end].cost) best[end] = { cost, start };
    }
  }
  const lines = [];
  for (let end = items.length; end > 0; end = best[end].start) lines.unshift(items.slice(best[end].start, end));
  return lines;
}

/** One line's ribbons, from zero to `width`. @param {Item[]} items @param {number} width @param {number} wanted gap */
function spread(items, width, wanted) {
  const gap = Math.min(wanted, width / items.length / 2);
  const before = items.map(({ joined }, place) => (place ? (joined ? SEAM : gap) : 0));
  const scale = (width - before.reduce((sum, each) => sum + each, 0)) / total(items);
  let x = 0;
  return items.map(({ dance, duration, joined, length }, place) => {
    const ribbon = { dance, duration, joined, x: x + before[place], width: length * scale };
    x = ribbon.x + ribbon.width;
    return { ...ribbon, room: ribbon.width + (before[place + 1] ?? wanted) - 6 };
  });
}

/** Where a time of the clip lies. @type {(ribbon: Ribbon, time: number) => number} */
export const xAt = ({ x, width, duration }, time) => x + width * clamp(time / (duration || 1), 0, 1);

/**
 * The figures on a ribbon, evenly spaced. Each is the most striking key pose of the time that it stands over.
 * @param {Ribbon} ribbon
 * @param {import("./score.js").Pose[]} poses
 * @param {number} slot
 */
export function figuresOn(ribbon, poses, slot) {
  const count = clamp(Math.round(ribbon.width / slot), 1, poses.length);
  const step = ribbon.width / count;
  let next = 0;
  return Array.from({ length: count }, (_, place) => {
    const x = ribbon.x + (place + 0.5) * step;
    const away = (/** @type {{time: number}} */ { time }) => Math.max(Math.abs(xAt(ribbon, time) - x), 0.4 * step);
    // None is drawn twice, and enough are left for the places to come.
    const free = poses.slice(next, poses.length - (count - place - 1));
    const [pose] = free.sort((a, b) => away(a) - away(b) || b.interest - a.interest);
    next = poses.indexOf(pose) + 1;
    return { x, pose };
  });
}
