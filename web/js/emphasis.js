// The colour and brightness of each dancer and branch, from the colouring, the filter and the selection.
import { classColor, INK, PAIR_COLORS } from "./palette.js";

/**
 * @typedef {object} Look of a tree node: a leaf's dancer, and the branch that leads to the node
 * @property {string} color
 * @property {string} branchColor
 * @property {boolean} lit
 * @property {boolean} traced on the path of a chosen dance
 */

/**
 * Whether a dance is within the legend's filter and the lasso.
 * @param {import("./data.js").Atlas} atlas
 * @param {Pick<import("./state.js").State, "coloring" | "only" | "lasso">} state
 * @param {number} dance
 */
export const passesFilter = ({ colorings }, { coloring, only, lasso }, dance) =>
  (!only.length || only.includes(colorings[coloring].classOf[dance])) && (!lasso || lasso.dances.has(dance));

/**
 * The classes that are highlighted. In a tree, selecting a dance highlights its own.
 * @param {import("./data.js").Atlas} atlas
 * @param {import("./state.js").State} state
 * @param {boolean} inTree
 */
function activeClasses({ colorings }, { coloring, only, lasso, selected, other, picking, found, alike }, inTree) {
  const follows =
    inTree &&
    !(found ?? alike) &&
    !only.length &&
    !(found ?? alike) &&
    !lasso &&
    selected !== null &&
    other === null &&
    !picking;
  // Those with no class have nothing in common.
  return follows ? [colorings[coloring].classOf[selected]].filter((index) => index >= 0) : only;
}

/**
 * @param {import("./data.js").Atlas} atlas
 * @param {import("./tree.js").Tree} tree
 * @param {import("./state.js").State} state
 * @param {boolean} inTree
 * @returns {Look[]} by node
 */
export function looksOf(atlas, tree, state, inTree) {
  const coloring = atlas.colorings[state.coloring];
  const active = activeClasses(atlas, state, inTree);
  const chosen = [state.selected, state.other].filter((dance) => dance !== null);
  const ancestor = chosen.length === 2 ? tree.commonAncestor(chosen[0], chosen[1]) : -1;

  const answer = state.found ?? state.alike;
  let related = null;
  if (chosen.length === 2) related = new Set(inTree ? tree.clade(ancestor) : chosen);
  else if (answer && !state.picking) related = new Set(answer);
  else if (chosen.length && !inTree && !state.picking && !active.length && !state.lasso) {
    related = new Set(atlas.dances[chosen[0]].neighbors.map(([dance]) => dance));
  }

  const filter = { ...state, only: active };
  // A branch takes the colour of the lit leaves below it, if they share one.
  /** @type {Look[]} */
  const looks = [];
  atlas.nodes.forEach(({ children }, node) => {
    if (!children.length) {
      const passes = passesFilter(atlas, filter, node);
      const color = classColor(coloring, coloring.classOf[node]);
      const lit = chosen.includes(node) || (passes && (related?.has(node) ?? true));
      return looks.push({ color, branchColor: color, lit, traced: false });
    }
    const [left, right] = [looks[children[0]], looks[children[1]]];
    const shared = left.branchColor === right.branchColor ? left.branchColor : INK.neutral;
    const color = left.lit === right.lit ? shared : (left.lit ? left : right).branchColor;
    const lit = (left.lit || right.lit) && (Boolean(answer) || (related?.has(node) ?? true));
    looks.push({ color, branchColor: color, lit, traced: false });
  });

  chosen.forEach((dance, place) => {
    const line = tree.ancestry(dance);
    const traced = ancestor < 0 ? line : line.slice(0, line.indexOf(ancestor));
    const branchColor = ancestor < 0 ? INK.text : PAIR_COLORS[place];
    for (const node of traced) Object.assign(looks[node], { branchColor, lit: true, traced: true });
    if (ancestor >= 0) looks[dance].color = branchColor;
  });
  return looks;
}
