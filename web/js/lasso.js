// The dances that a lasso on the map has caught, and how an address holds them.

const MOST_NAMED = 150; // dances that an address lists by id; of more, it keeps the outline

/**
 * @typedef {object} Lasso
 * @property {Set<number>} dances
 * @property {{layout: import("./data.js").MapLayout, corners: number[][]}} [outline] in the units of `Dance.places`
 */

/** Whether a point lies within a polygon. @type {(corners: number[][], x: number, y: number) => boolean} */
export function encloses(corners, x, y) {
  let inside = false;
  for (let at = 0, from = corners[corners.length - 1]; at < corners.length; from = corners[at++]) {
    const to = corners[at];
    if (from[1] > y !== to[1] > y && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) {
      inside = !inside;
    }
  }
  return inside;
}

/** @type {(dances: import("./data.js").Dance[], outline: NonNullable<Lasso["outline"]>) => Lasso} */
function outlined(dances, outline) {
  const caught = [...dances.keys()].filter((dance) =>
    encloses(outline.corners, ...dances[dance].places[outline.layout]),
  );
  return { dances: new Set(caught), outline };
}

/**
 * What a loop on the stage catches. A dancer who stands aside counts where it is seen. Null if it is empty.
 * @param {import("./data.js").Dance[]} dances
 * @param {number[][]} loop in pixels on the stage
 * @param {{index: number, x: number, y: number}[]} seen
 * @param {{layout: import("./data.js").MapLayout, locate: (pixel: number[]) => number[]}} map
 * @returns {Lasso | null}
 */
export function caughtBy(dances, loop, seen, { layout, locate }) {
  const corners = loop.map((pixel) => locate(pixel).map((value) => Number(value.toFixed(4))));
  const whole = outlined(dances, { layout, corners });
  if (whole.dances.size > MOST_NAMED) return whole;
  for (const { index, x, y } of seen) whole.dances[encloses(loop, x, y) ? "add" : "delete"](index);
  return whole.dances.size ? { dances: whole.dances } : null;
}

/**
 * @param {import("./data.js").Dance[]} dances
 * @param {URLSearchParams} query
 * @returns {Lasso | null}
 */
export function lassoFromQuery(dances, query) {
  const [layout, ...numbers] = query.get("outline")?.split("_") ?? [];
  if ((layout === "umap" || layout === "faithful") && numbers.length >= 6) {
    const corners = numbers.flatMap((x, at) => (at % 2 ? [] : [[Number(x), Number(numbers[at + 1])]]));
    if (corners.flat().every(Number.isFinite)) return outlined(dances, { layout, corners });
  }
  const ids = new Set(query.getAll("lasso"));
  const named = ids.size ? [...dances.keys()].filter((dance) => ids.has(dances[dance].id)) : [];
  return named.length ? { dances: new Set(named) } : null;
}

/** @type {(dances: import("./data.js").Dance[], lasso: Lasso | null) => {lasso: string[], outline: string[]}} */
export function lassoToQuery(dances, lasso) {
  if (lasso?.outline)
    return { lasso: [], outline: [[lasso.outline.layout, ...lasso.outline.corners.flat()].join("_")] };
  return { lasso: [...(lasso?.dances ?? [])].sort((a, b) => a - b).map((dance) => dances[dance].id), outline: [] };
}
