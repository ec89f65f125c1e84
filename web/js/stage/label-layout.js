// Decides which labels there is room for, and where, so that none covers another.
import { heading } from "../names.js";
import { HALF_HEIGHT } from "../views/view.js";

/** @typedef {import("../views/view.js").Place & {lit: boolean, flagged: boolean}} Place */

export const LABEL_FONT = '500 12px "Noto Sans Thai", system-ui, sans-serif';
export const BADGE_WIDTH = 18;
const HEIGHT = 18;
const LONGEST = 160;

/**
 * @typedef {object} Box
 * @property {number} x of its centre
 * @property {number} y
 * @property {number} width
 */

/** @typedef {Box & {index: number, number: string, name: string, angle: number, lit: boolean, flagged: boolean}} Label */

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
const letters = new Intl.Segmenter();
/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} text */
export function measure(text) {
  if (!widths.has(text)) {
    ruler.font = LABEL_FONT;
    widths.set(text, Math.ceil(ruler.measureText(text).width));
  }
  return /** @type {number} */ (widths.get(text));
}

/** Cut between whole letters, so that no Thai mark loses its consonant. @type {(text: string, room: number) => string} */
function shortened(text, room) {
  if (measure(text) <= room) return text;
  const cuts = [...letters.segment(text)].map(({ index }) => `${text.slice(0, index).trimEnd()}…`).slice(3, 60);
  return cuts.findLast((cut) => measure(cut) <= room) ?? "";
}

/**
 * @param {Place[]} places in the order of their claim to room
 * @param {object} context
 * @param {import("../data.js").Dance[]} context.dances
 * @param {import("../state.js").State["names"]} context.names
 * @param {import("../views/view.js").Note[]} context.notes
 * @param {import("../camera.js").Size} context.size
 */
export function layOutLabels(places, { dances, names, notes, size }) {
  /** @type {(place: Place, room: number, named: boolean) => Omit<Label, "x" | "y">} */
  const worded = ({ index, clade, lit, flagged }, room, named) => {
    const badge = flagged ? BADGE_WIDTH : 0;
    const { number: id, name: own } = heading(dances[index], names);
    // A clade's size must be read at a glance, so it is not set faintly, as a number before a name is.
    const count = clade && `×${clade.count}`;
    const full = count ? { number: "", name: named ? `${count} ${own}`.trim() : count } : { number: id, name: own };
    const number = shortened(full.number, room - badge);
    const name = named || !number ? shortened(full.name, room - badge - measure(`${number} `)) : "";
    return { index, number, name, lit, flagged, angle: 0, width: badge + measure(`${number} ${name}`.trim()) + 4 };
  };

  const onSpokes = places.flatMap((place) => {
    const { spoke } = place;
    if (!spoke || (spoke.height < 11 && !place.flagged)) return [];
    const label = worded(place, Math.max(spoke.length, 40), names !== "none" && spoke.height >= 14);
    const flip = Math.cos(spoke.angle) < 0 ? Math.PI : 0; // never upside down
    const [inward, above, angle] = [label.width / 2 + 5, spoke.aside, spoke.angle + flip];
    const x = spoke.x - Math.cos(spoke.angle) * inward + Math.sin(angle) * above;
    return [{ ...label, angle, x, y: spoke.y - Math.sin(spoke.angle) * inward - Math.cos(angle) * above }];
  });

  /** @type {Map<number, Label>} */
  const labels = new Map();
  const noteBoxes = notes.map(({ x, y, text }) => ({ x, y, width: measure(text) + 14 }));
  const free = places.filter(({ x, y, spoke }) => !spoke && x > 0 && y > 0 && x < size.width && y < size.height);
  // Numbers first, so that a long name never pushes out another dancer's number.
  for (const named of names === "none" ? [false] : [false, true]) {
    for (const place of free) {
      const label = worded(place, LONGEST, named);
      const x = Math.min(Math.max(place.x, label.width / 2), size.width - label.width / 2);
      const reach = HALF_HEIGHT * place.size + HEIGHT / 2;
      const taken = [...noteBoxes, ...[...labels.values()].filter(({ index }) => index !== place.index)];
      const spots = [reach, -reach]
        .map((offset) => ({ ...label, x, y: place.y + offset }))
        .filter((spot) => Math.min(spot.y, size.height - spot.y) >= HEIGHT / 2)
        .filter((spot) => !taken.some((box) => collide(spot, box)));
      const clear = spots.find((spot) => !free.some((other) => covers(spot, other)));
      // A label on another dancer would seem to be that one's. Only a warning is worth the risk.
      const chosen = clear ?? (named || !place.flagged ? undefined : spots[0]);
      if (chosen) labels.set(place.index, chosen);
    }
  }
  return [...onSpokes, ...labels.values()];
}

/** @type {(a: Box, b: Box) => boolean} */
const collide = (a, b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < HEIGHT;

/** Whether a label lies on a dancer's trunk. @type {(label: Box, place: Place) => boolean} */
const covers = (label, { x, y, size }) =>
  Math.abs(label.x - x) < label.width / 2 + 0.25 * size && Math.abs(label.y - y) < 1.25 * size;

/**
 * Whether a point on the stage is on a label.
 * @param {Label} label
 * @param {{x: number, y: number}} point
 */
export function isOnLabel({ x, y, width, angle }, point) {
  const [right, down, cos, sin] = [point.x - x, point.y - y, Math.cos(angle), Math.sin(angle)];
  return Math.abs(right * cos + down * sin) < width / 2 && Math.abs(down * cos - right * sin) < HEIGHT / 2;
}
