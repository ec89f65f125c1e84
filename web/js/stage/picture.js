// Everything on the stage at one moment, as plain data: for the screen and for export alike.
import { looksOf } from "../emphasis.js";
import { DIMMED, HALF_HEIGHT } from "../views/view.js";
import { isOnLabel, layOutLabels } from "./label-layout.js";

const SMALLEST_TARGET = 22; // pixels from a dancer's centre that still hit it

/** @typedef {ReturnType<typeof compose>} Picture */

/**
 * @param {import("../main.js").App} app
 * @param {import("../camera.js").Size} size
 */
export function compose({ atlas, tree, view, store: { state } }, size) {
  const { dances } = atlas;
  const looks = looksOf(atlas, tree, state, Boolean(view.isTree));
  const { places, shapes, notes } = view.layout({ size, state, looks });
  const isChosen = (/** @type {number} */ index) => index === state.selected || index === state.other;
  const rank = (/** @type {number} */ index) => Number(looks[index].lit) + Number(isChosen(index));
  const spots = places
    .map((place) => ({
      ...place,
      color: looks[place.index].color,
      light: looks[place.index].lit ? 1 : DIMMED,
      chosen: isChosen(place.index),
    }))
    .sort((a, b) => rank(a.index) - rank(b.index));

  const claim = (/** @type {number} */ index) => 2 * Number(isChosen(index)) + Number(!dances[index].verified);
  const labelled = spots
    .filter(({ index, spoke }) => claim(index) || (state.names !== "none" && (looks[index].lit || spoke)))
    .sort((a, b) => claim(b.index) - claim(a.index));
  const labels = layOutLabels(labelled, { dances, names: state.names, notes, size }).map((label) => ({
    ...label,
    lit: looks[label.index].lit,
  }));
  return { size, spots, shapes, notes, labels };
}

/**
 * The dance at a point. Where dancers coincide it is one that is not chosen yet, so that each can be reached.
 * @param {Picture} picture
 * @param {{x: number, y: number}} point
 */
export function danceAt({ spots, labels }, point) {
  const label = labels.find((label) => isOnLabel(label, point));
  if (label) return label.index;
  let [nearest, least] = [/** @type {number | null} */ (null), 1];
  for (const { index, x, y, size, chosen } of spots) {
    const [wide, tall] = [size, HALF_HEIGHT * size].map((reach) => Math.max(reach, SMALLEST_TARGET));
    const distance = Math.hypot((point.x - x) / wide, (point.y - y) / tall) + (chosen ? 1e-6 : 0);
    if (distance <= least) [nearest, least] = [index, distance];
  }
  return nearest;
}
