// Decides which labels there is room for, and where, so that none covers another.
import { words } from "../language.js";
import { inFull, shortened } from "../names.js";
import { HALF_HEIGHT } from "../views/view.js";
import { measure } from "./ruler.js";

const BADGE_WIDTH = 18;
const GUEST_PADDING = 12;
const HEIGHT = 15;
const [BRIEF, LONGEST] = [84, 200]; // pixels
const SHORTEST_CUT = 96; // beside a number, a name that is cut shorter says too little

/**
 * @typedef {object} Box
 * @property {number} x of its centre
 * @property {number} y
 * @property {number} width
 * @property {number} angle
 */

/** @typedef {{number: string, name: string}} Text */
/** @typedef {Box & Text & {index: number, lit: boolean, flagged: boolean, guest: boolean}} Label */

/**
 * @typedef {object} Claim what a dancer's label would say
 * @property {Text[]} texts the briefest first, and the last is the one that may be cut
 * @property {boolean} lit
 * @property {boolean} flagged
 * @property {boolean} guest
 * @property {boolean} chosen
 */

/** @typedef {import("../views/view.js").Place} Place */
/** @typedef {{room: number, at: (width: number) => Box, mayCover?: boolean}} Berth somewhere for a label to go */

/**
 * @param {(Place & Claim)[]} places in the order of their claim to room
 * @param {object} context
 * @param {Place[]} context.bodies every dancer, with a label or not
 * @param {import("../views/view.js").Note[]} context.notes
 * @param {import("../camera.js").Size} context.size
 */
export function layOutLabels(places, { bodies, notes, size }) {
  /** @type {Map<number, Label>} */
  const labels = new Map();
  const noteBoxes = notes.map(noteBox);
  const inSight = places.filter(({ x, y }) => x > 0 && y > 0 && x < size.width && y < size.height);

  /** @type {(place: Place & Claim, text: Text, berths: Berth[], most: number, mayCut: boolean) => boolean} */
  function settle(place, text, berths, most, mayCut) {
    const { index, lit, flagged, guest } = place;
    const extra = 4 + (flagged ? BADGE_WIDTH : 0) + (guest ? measure(words.guest) + GUEST_PADDING : 0);
    for (const { room, at, mayCover } of berths) {
      const left = Math.min(room, most) - extra;
      const name = mayCut ? cutTo(text, left) : text.name;
      const width = measure(inFull({ ...text, name }));
      if (width > left || (text.name && !name)) continue;
      const box = at(width + extra);
      if (!isWithin(box, size) || noteBoxes.some((note) => collide(box, note))) continue;
      if ([...labels.values()].some((other) => other.index !== index && collide(box, other))) continue;
      // A label on another dancer would seem to be that one's.
      if (!place.spokes && !mayCover && bodies.some((other) => other.index !== index && covers(box, other))) continue;
      labels.set(index, { ...box, ...text, name, index, lit, flagged, guest });
      return true;
    }
    return false;
  }

  /** @param {Place & Claim} place */
  function lengthen(place) {
    const [allowed, last] = [berthsOf(place, size, false), place.texts[place.texts.length - 1]];
    const most = place.chosen ? 2 * LONGEST : LONGEST;
    if (settle(place, last, allowed, most, false) || (!place.clade && settle(place, last, allowed, most, true))) return;
    place.texts.slice(1, -1).findLast((text) => settle(place, text, allowed, most, false));
  }

  // The chosen are named in full. For the rest the briefest come first, so that no name pushes out a number.
  for (const place of inSight) {
    const berths = berthsOf(place, size, true);
    settle(place, place.texts[0], berths, BRIEF, true);
    if (place.chosen) lengthen(place);
  }
  for (const place of inSight) if (!place.chosen) lengthen(place);
  return [...labels.values()];
}

/** @type {Map<string, string>} Cutting is slow, and the same names are cut for every frame. */
const cuts = new Map();

/** @type {(text: Text, room: number) => string} */
function cutTo({ number, name }, room) {
  const left = 8 * Math.floor((room - (number ? measure(`${number} `) : 0)) / 8);
  if (number && left < SHORTEST_CUT) return name;
  const key = `${left} ${name}`;
  if (!cuts.has(key))
    cuts.set(
      key,
      shortened(name, (cut) => measure(cut) <= left),
    );
  return /** @type {string} */ (cuts.get(key));
}

/**
 * Where a dancer's label may go, the best first.
 * @param {Place & Claim} place
 * @param {import("../camera.js").Size} stage
 * @param {boolean} isBrief if not, it goes nowhere that would put its number far from the dancer
 * @returns {Berth[]}
 */
function berthsOf({ x, y, size, spokes, texts, flagged, chosen }, stage, isBrief) {
  const [across, down] = [0.6 * size, HALF_HEIGHT * size + HEIGHT / 2];
  /** @type {(side: number, offset: number, gap?: number) => Berth} */
  const berth = (side, offset, gap = 0) => ({
    room: Infinity,
    at(width) {
      const centered = Math.min(Math.max(x, width / 2), stage.width - width / 2);
      return { x: side ? x + side * (gap + width / 2) : centered, y: y + offset, width, angle: 0 };
    },
  });
  /** @param {number} side */
  const beside = (side) => [
    berth(side, down, -0.3 * size),
    berth(side, -down, -0.3 * size),
    berth(side, 0.3 * size, across),
  ];
  const around = [berth(0, down), berth(0, -down), ...beside(1)];
  const overLegs = berth(0, 0.7 * size);
  const anywhere = [...around, ...beside(-1)];
  if (!spokes && isBrief) return [...anywhere, overLegs];
  // The chosen dance is named even in a crowd; its ring says whose name that is.
  if (!spokes) return chosen ? [...anywhere, ...anywhere.map((each) => ({ ...each, mayCover: true }))] : around;
  const [outside, inside] = spokes.map((spoke) => alongSpoke(spoke, stage));
  if (chosen) return [outside, ...anywhere];
  // Inside the tree a label hides branches, which only a warning, or a dancer with no number, is worth.
  return (flagged && isBrief) || !texts[0].number ? [outside, inside] : [outside];
}

/** @type {(spoke: import("../views/view.js").Spoke, stage: import("../camera.js").Size) => Berth} */
function alongSpoke({ x, y, angle, length }, stage) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const toEdge = Math.min(
    ((cos > 0 ? stage.width - x : x) - (Math.abs(sin) * HEIGHT) / 2) / Math.abs(cos),
    ((sin > 0 ? stage.height - y : y) - (Math.abs(cos) * HEIGHT) / 2) / Math.abs(sin),
  );
  const upright = cos < 0 ? angle + Math.PI : angle;
  return {
    room: Math.min(length, toEdge),
    at: (width) => ({ x: x + (cos * width) / 2, y: y + (sin * width) / 2, width, angle: upright }),
  };
}

/** @type {(note: import("../views/view.js").Note) => Box} */
const noteBox = ({ x, y, text, strong }) => ({ x, y, angle: 0, width: measure(text) + (strong ? 14 : 8) });

/** The notes that there is room for; the strong ones have first claim. @param {import("../views/view.js").Note[]} notes */
export function layOutNotes(notes) {
  /** @type {typeof notes} */
  const kept = [];
  for (const note of notes.toSorted((a, b) => Number(!a.strong) - Number(!b.strong))) {
    if (!kept.some((other) => collide(noteBox(note), noteBox(other)))) kept.push(note);
  }
  return kept;
}

/** Half of a box's extent in a direction. @type {(box: Box, direction: number) => number} */
const reach = ({ width, angle }, direction) =>
  (width * Math.abs(Math.cos(direction - angle)) + HEIGHT * Math.abs(Math.sin(direction - angle))) / 2;

/** @type {(box: Box, size: import("../camera.js").Size) => boolean} */
const isWithin = (box, { width, height }) =>
  Math.min(box.x, width - box.x) >= reach(box, 0) - 1 && Math.min(box.y, height - box.y) >= reach(box, Math.PI / 2) - 1;

/** Two boxes are apart only if they are so along one of their own sides. @type {(a: Box, b: Box) => boolean} */
function collide(a, b) {
  const [right, down] = [b.x - a.x, b.y - a.y];
  if (right * right + down * down > ((a.width + b.width) / 2 + HEIGHT) ** 2) return false;
  return [a.angle, a.angle + Math.PI / 2, b.angle, b.angle + Math.PI / 2].every(
    (side) => Math.abs(right * Math.cos(side) + down * Math.sin(side)) < reach(a, side) + reach(b, side),
  );
}

/** Whether a label lies on a dancer's trunk. @type {(label: Box, place: Place) => boolean} */
const covers = (label, { x, y, size }) =>
  Math.abs(label.x - x) < label.width / 2 + 0.3 * size && Math.abs(label.y - y) < 1.3 * size;

/**
 * Whether a point on the stage is on a label.
 * @param {Box} label
 * @param {{x: number, y: number}} point
 */
export function isOnLabel({ x, y, width, angle }, point) {
  const [right, down, cos, sin] = [point.x - x, point.y - y, Math.cos(angle), Math.sin(angle)];
  return Math.abs(right * cos + down * sin) < width / 2 && Math.abs(down * cos - right * sin) < HEIGHT / 2;
}
