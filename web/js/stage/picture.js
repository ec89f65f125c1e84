// Everything on the stage at one moment, as plain data: for the screen and for export alike.
import { looksOf } from "../emphasis.js";
import { memoized } from "../memo.js";
import { INK } from "../palette.js";
import { DIMMED, HALF_HEIGHT } from "../views/view.js";
import { isOnLabel, layOutLabels } from "./label-layout.js";

const BEHIND = 0.3;
const SMALLEST_TARGET = 22; // pixels from a dancer's centre that still hit it

/** @typedef {ReturnType<typeof compose>} Picture */

/** @type {(app: import("../main.js").App, ...dependsOn: unknown[]) => import("../emphasis.js").Look[]} */
const currentLooks = memoized(({ atlas, tree, view, store }) =>
  looksOf(atlas, tree, store.state, Boolean(view.isTree)),
);

/**
 * @param {import("../main.js").App} app
 * @param {import("../camera.js").Size} size
 */
export function compose(app, size) {
  const [{ dances }, { state }] = [app.atlas, app.store];
  const looks = currentLooks(app, state.coloring, state.only, state.selected, state.other, state.picking);
  const { places, shapes, notes, dots = [] } = app.view.layout({ size, state, looks });
  const spots = places
    .map((place) => {
      const { lit } = looks[place.clade?.node ?? place.index];
      const chosen = place.index === state.selected || place.index === state.other;
      const flagged = !place.clade && !dances[place.index].verified;
      return { ...place, color: looks[place.index].color, lit, light: lit ? 1 : DIMMED, chosen, flagged };
    })
    .sort((a, b) => Number(a.lit) + Number(a.chosen) - Number(b.lit) - Number(b.chosen));
  for (const { index, x, y, radius } of dots) {
    const color = dances[index].verified ? looks[index].color : INK.warning;
    // In their full colour, the dots round a dancer would look like parts of its body.
    const isBehind = spots.some(
      (spot) => Math.abs(spot.x - x) < spot.size && Math.abs(spot.y - y) < HALF_HEIGHT * spot.size,
    );
    const light = isBehind && dances[index].verified ? BEHIND : 1;
    shapes.push({ points: [[x, y]], radius, color, light, opacity: 0.7 * (looks[index].lit ? 1 : DIMMED) });
  }

  const claim = (/** @type {(typeof spots)[0]} */ spot) => 2 * Number(spot.chosen) + Number(spot.flagged);
  const labelled = spots
    .filter((spot) => claim(spot) || (state.names !== "none" && (spot.lit || spot.spoke)))
    .sort((a, b) => claim(b) - claim(a));
  const labels = layOutLabels(labelled, { dances, names: state.names, notes, size });
  return { size, spots, dots, shapes, notes, labels };
}

/**
 * The dance at a point. Where dancers coincide it is one that is not chosen yet, so that each can be reached.
 * @param {Picture} picture
 * @param {{x: number, y: number}} point
 */
export function danceAt({ spots, dots, labels }, point) {
  const label = labels.find((label) => isOnLabel(label, point));
  if (label) return label.index;
  let [nearest, least] = [/** @type {number | null} */ (null), 1];
  for (const { index, x, y, size, chosen } of spots) {
    const [wide, tall] = [size, HALF_HEIGHT * size].map((reach) => Math.max(reach, SMALLEST_TARGET));
    const distance = Math.hypot((point.x - x) / wide, (point.y - y) / tall) + (chosen ? 1e-6 : 0);
    if (distance <= least) [nearest, least] = [index, distance];
  }
  // A dancer's body hides the dots behind it.
  for (const { index, x, y } of least < 0.6 ? [] : dots) {
    const distance = Math.hypot(point.x - x, point.y - y) / (SMALLEST_TARGET / 2);
    if (distance < least) [nearest, least] = [index, distance];
  }
  return nearest;
}

/**
 * Where a dance is drawn, as a dancer or as a dot.
 * @param {Picture} picture
 * @param {number | null} dance
 * @returns {import("../views/view.js").Place | undefined}
 */
export function placeOf({ spots, dots }, dance) {
  const dot = dots.find(({ index }) => index === dance);
  return dot ? { ...dot, size: dot.radius } : spots.find(({ index }) => index === dance);
}
