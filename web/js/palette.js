// The colours of things drawn outside the style sheet's reach.
import { GUEST } from "./guests.js";

export const INK = {
  background: "#08080b",
  grid: "#15151c",
  neutral: "#8b8794",
  text: "#ece7de",
  faint: "#9a958f",
  warning: "#ff6b5e",
  guest: "#ffffff",
};

/** Left limbs are cool and right limbs warm. @type {Record<string, string>} */
export const REGION_COLORS = {
  head: "#c9a6ff",
  "left-arm": "#5fd6c8",
  "left-leg": "#74a9ff",
  "right-arm": "#ff9a6b",
  "right-leg": "#ff86b0",
  torso: "#f2cf6f",
};

/** The selected dance, and the one that it is compared with. */
export const PAIR_COLORS = ["#ffd27f", "#6fdcff"];

// prettier-ignore
const CATEGORIES = ["#5fd6c8", "#ff9a6b", "#8fb0ff", "#f58fd0", "#a9dc76", "#f2cf6f", "#c9a6ff", "#ff7f86", "#7fd4f5", "#d9b99b",
  "#3f9d63", "#5b6cf0", "#d4533b", "#b04fc4", "#b39418", "#2e9bb0"];
const LOW_TO_HIGH = ["#7d78e8", "#5fa3ee", "#4fc6d4", "#72dba0", "#b5e276", "#f2d96b", "#ffb060"];

/**
 * @param {import("./data.js").Coloring} coloring
 * @param {number} index of a class, -1 for none, or GUEST
 */
export function classColor({ classes, ordered }, index) {
  if (index === GUEST) return INK.guest;
  if (index < 0) return INK.neutral;
  if (ordered) return LOW_TO_HIGH[Math.round((index * (LOW_TO_HIGH.length - 1)) / (classes.length - 1 || 1))];
  if (classes.every((name) => Object.hasOwn(REGION_COLORS, name))) return REGION_COLORS[classes[index]];
  if (index < CATEGORIES.length) return CATEGORIES[index];
  return `hsl(${Math.round((170 + index * 137.5) % 360)}, 68%, ${[72, 64, 82][index % 3]}%)`;
}
