// The colours of things drawn outside the style sheet's reach.

export const INK = { background: "#08080b", grid: "#15151c", neutral: "#77737f", text: "#ece7de", faint: "#9a958f" };

/** Left limbs are cool and right limbs warm. @type {Record<string, string>} */
export const REGION_COLORS = {
  head: "#c9a6ff",
  "left-arm": "#5fd6c8",
  "left-leg": "#74a9ff",
  "right-arm": "#ff9a6b",
  "right-leg": "#ff86b0",
  torso: "#f2cf6f",
};
