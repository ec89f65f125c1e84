// Everything on the stage at one moment, as plain data.
import { projection } from "../camera.js";
import { looksOf } from "../emphasis.js";
import { guestScale } from "../guests.js";
import { words } from "../language.js";
import { memoized } from "../memo.js";
import { mixtureOf } from "../mixture.js";
import { classColor } from "../palette.js";
import { DIMMED, HALF_HEIGHT } from "../views/view.js";
import { className } from "../wording.js";
import { paintDots } from "./dot-paint.js";
import { layOutLabels, layOutNotes } from "./label-layout.js";

/** @typedef {ReturnType<typeof compose>} Picture */
/** @typedef {Omit<import("../main.js").App, "repertoire">} App */
/** @typedef {{name: string, color: string, count: number}} Part one class of a folded clade */

/** @type {(app: App, ...dependsOn: unknown[]) => import("../emphasis.js").Look[]} */
const currentLooks = memoized(({ atlas, tree, view, store }) =>
  looksOf(atlas, tree, store.state, Boolean(view.isTree)),
);

/**
 * @param {App} app
 * @param {import("../camera.js").Size} size of the stage
 * @param {import("../camera.js").Box} box that the picture is fitted to
 */
export function compose(app, size, box) {
  const [{ dances }, { state }] = [app.atlas, app.store];
  const looks = currentLooks(
    app,
    state.coloring,
    state.only,
    state.lasso,
    state.selected,
    state.other,
    state.picking,
    state.found,
    state.alike,
  );
  const view = /** @type {Required<typeof app.view>} */ (app.view);
  const { places, shapes, dots = [], ...layout } = view.layout({ size, box, state, looks });
  const guestsAreFew = guestScale(app.atlas) === 1;
  const spots = places
    .map((place) => {
      const { lit } = looks[place.clade?.node ?? place.index];
      const chosen = place.index === state.selected || place.index === state.other;
      const flagged = !place.clade && !dances[place.index].verified;
      const guest = Boolean(dances[place.index].guest) && (chosen || guestsAreFew); // whether its label says so
      const mixture = place.clade && partsOf(app, place.clade.node, state.coloring);
      const color = mixture && !chosen ? mixture[0].color : looks[place.index].color;
      return { ...place, color, lit, light: lit ? 1 : DIMMED, chosen, flagged, guest, mixture };
    })
    .sort((a, b) => Number(a.lit) + Number(a.chosen) - Number(b.lit) - Number(b.chosen));
  shapes.push(...spots.flatMap(mixtureBar));

  const claim = (/** @type {(typeof spots)[0]} */ spot) => 2 * Number(spot.chosen) + Number(spot.flagged || spot.guest);
  const labelled = spots
    .filter((spot) => claim(spot) || (state.names !== "none" && (spot.lit || spot.spokes)))
    .sort((a, b) => claim(b) - claim(a))
    .map((spot) => ({ ...spot, texts: textsOf(app, spot) }));
  const notes = layOutNotes(layout.notes);
  const labels = layOutLabels(labelled, { bodies: spots, notes, size });
  const painted = paintDots(dances, looks, dots, size, projection(state.camera, box, layout.span)(0, 0));
  return { ...layout, size, box, spots, dots, painted, shapes, notes, labels };
}

/** @type {(app: App, node: number, key: string) => Part[]} */
const partsOf = ({ atlas, tree }, node, key) =>
  mixtureOf(tree, node, atlas.colorings[key]).map(({ index, count }) => ({
    name: className(atlas, key, index),
    color: classColor(atlas.colorings[key], index),
    count,
  }));

/**
 * A strip under a folded clade's dancer, shared out among its classes.
 * @param {import("../views/view.js").Place & {mixture?: Part[], light: number}} spot
 * @returns {import("../render/strokes.js").Shape[]}
 */
function mixtureBar({ x, y, size, clade, mixture, light }) {
  if (!clade || !mixture || mixture.length < 2) return [];
  const [width, top] = [2 * size, y + (HALF_HEIGHT - 0.1) * size];
  let right = x - width / 2;
  return mixture.map(({ color, count }) => {
    const left = right;
    right += (width * count) / clade.count;
    const points = [left, right, right, left].map((edge, corner) => [edge, top + (corner < 2 ? 0 : 4)]);
    return { points, color, light };
  });
}

/**
 * What a dancer's label may say, from the briefest to the fullest.
 * @param {App} app
 * @param {import("../views/view.js").Place & {mixture?: Part[], chosen: boolean, guest: boolean}} spot
 */
function textsOf({ atlas, store: { state } }, { index, clade, mixture = [], chosen, guest }) {
  const dance = atlas.dances[index];
  const { number, name } = state.names === "none" ? dance.title : dance.titles[state.names];
  // Its mark says enough where there is no room for the name.
  if (guest) return [{ number: "", name: "" }, ...(state.names === "none" ? [] : [{ number, name }])];
  if (!clade) {
    const brief = { number, name: number ? "" : name };
    return state.names === "none" ? [brief] : [brief, { number, name }];
  }
  // Only a column of the labels says what the dances are. A clade is never called by the name of just one.
  const parts = state.coloring.startsWith("column:") && !chosen ? mixture : [];
  const named = parts.slice(0, 2).map((part) => (parts.length > 1 ? `${part.name} ${part.count}` : part.name));
  const endings = parts.length
    ? named.map((_, last) => named.slice(0, last + 1).join(", ") + (last + 1 < parts.length ? ", …" : ""))
    : [(chosen ? words.including : words.like)(number || name)];
  return ["", ...endings].map((ending) => ({ number: "", name: `×${clade.count} ${ending}`.trim() }));
}
