// The state as the query of an address, and back. It names dances by their ids, which outlast a rebuild.
import { FITTED, zoomed } from "./camera.js";
import { isOfTree } from "./data.js";
import { GUEST } from "./guests.js";
import { language } from "./language.js";
import { lassoFromQuery, lassoToQuery } from "./lasso.js";
import { PARTS, spanFrom, spanText } from "./span.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {Pick<import("./main.js").App, "atlas" | "tree" | "folds" | "view" | "viewName">} Page */

const CAMERA_FIELDS = /** @type {const} */ (["x", "y", "zoom", "yaw", "pitch"]);
/** The switches, each with its name in the address. */
export const SWITCHES = /** @type {const} */ ([
  "overlaid",
  "mirror",
  "hands",
  "enlarged",
  "mirrored",
  "eitherSide",
  "find",
  "more",
  "table",
]);
const MEMBER = "@"; // before an id: the class that holds this dance

/**
 * Whatever the address holds that this atlas does not have is ignored.
 * @param {Page} page
 * @param {URLSearchParams} query
 */
export function fromQuery({ atlas: { dances, colorings, opening, nameKinds }, tree, folds, view, viewName }, query) {
  const dance = (/** @type {string | null} */ wanted) => {
    const index = dances.findIndex(({ id }) => id === wanted);
    return index < 0 ? null : index;
  };
  /** @type {<Choice extends string>(key: string, choices: Choice[], otherwise: Choice) => Choice} */
  const oneOf = (key, choices, otherwise) => choices.find((choice) => choice === query.get(key)) ?? otherwise;

  const coloring = oneOf("color", Object.keys(colorings), opening.coloring);
  const { classes, classOf } = colorings[coloring];
  const only = query.getAll("only").flatMap((name) => {
    if (!name || classes.includes(name)) return classes.indexOf(name);
    const member = name.startsWith(MEMBER) ? dance(name.slice(1)) : null;
    return member === null ? [] : classOf[member];
  });
  const numbers = query.get(viewName)?.split("_").map(Number) ?? [];
  const camera = { ...FITTED };
  CAMERA_FIELDS.forEach((field, place) => Number.isFinite(numbers[place]) && (camera[field] = numbers[place]));
  const selected = dance(query.get("dance"));
  const named = selected === null ? null : dance(query.get("with"));
  const spanOf = (/** @type {string} */ key, /** @type {number | null} */ index) =>
    index === null ? null : spanFrom(query.get(key), dances[index].duration);
  const span = spanOf("span", selected);
  const withSpan = span && spanOf("withSpan", named);
  const other = named === selected && !withSpan ? null : named;
  const [first = null, last = null] = query.getAll("clade").map(dance);
  const moment = Number.parseFloat(query.get("t") ?? "");
  const switches = Object.fromEntries(SWITCHES.map((key) => [key, query.has(key)]));
  return {
    .../** @type {Pick<State, (typeof SWITCHES)[number]>} */ (switches),
    enlarged: switches.enlarged && selected !== null,
    selected,
    other,
    span,
    withSpan,
    mirrored: switches.mirrored && withSpan !== null,
    find: switches.find && span !== null,
    part: oneOf("part", PARTS, "body"),
    by: oneOf("by", PARTS, "body"),
    moment: selected !== null && Number.isFinite(moment) ? Math.max(moment, 0) : null,
    fold:
      first === null || last === null ? folds.showing(selected, other) : folds.homeOf(tree.commonAncestor(first, last)),
    sort: query.get("sort") ?? "",
    disputed: query.get("disputed") ?? "",
    lasso: switches.table ? lassoFromQuery(dances, query) : null,
    picking: false,
    cardOnLeft: false,
    coloring,
    only: [...new Set(only)],
    names: oneOf("names", [...nameKinds, "none"], opening.names[language]),
    layout: oneOf("layout", ["umap", "faithful"], opening.layout),
    order: oneOf("order", ["number", "tree"], "number"),
    camera: zoomed(camera, 1, undefined, view.deepest),
  };
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {string} base a query, whose language and other views' cameras are kept
 */
export function toQuery({ atlas: { dances, nodes, colorings, opening }, folds, viewName }, state, base) {
  const query = new URLSearchParams(base);
  const id = (/** @type {number | null} */ dance) => (dance === null ? [] : [dances[dance].id]);
  const unless = (/** @type {string} */ usual, /** @type {string} */ value) => (value === usual ? [] : [value]);
  const written = (/** @type {State["camera"]} */ camera) =>
    CAMERA_FIELDS.map((field) => Number(camera[field].toFixed(3))).join("_");
  const { classes, classOf } = colorings[state.coloring];
  // A clade is the smallest that holds the most typical dance of each of its two branches.
  const clade = nodes[folds.roots[state.fold]].children.flatMap((child) => id(nodes[child].medoid));
  const values = {
    ...Object.fromEntries(SWITCHES.map((key) => [key, state[key] ? ["1"] : []])),
    dance: id(state.selected),
    with: id(state.other),
    span: state.span ? [spanText(state.span)] : [],
    withSpan: state.withSpan ? [spanText(state.withSpan)] : [],
    part: unless("body", state.part),
    by: unless("body", state.by),
    t: state.moment === null ? [] : [String(Number(state.moment.toFixed(3)))],
    clade: state.fold === folds.showing(state.selected, state.other) ? [] : clade,
    color: unless(opening.coloring, state.coloring),
    only: state.only.map((index) =>
      index === GUEST || (index >= 0 && isOfTree(state.coloring))
        ? MEMBER + id(classOf.indexOf(index))
        : (classes[index] ?? ""),
    ),
    sort: unless("", state.sort),
    disputed: unless("", state.disputed),
    ...lassoToQuery(dances, state.lasso),
    names: unless(opening.names[language], state.names),
    layout: unless(opening.layout, state.layout),
    order: unless("number", state.order),
    [viewName]: unless(written(FITTED), written(state.camera)),
  };
  for (const [key, list] of Object.entries(values)) {
    query.delete(key);
    for (const value of list) query.append(key, value);
  }
  query.sort();
  return query;
}
