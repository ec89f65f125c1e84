// Which clips the sheet shows, in what order, and which links between them.
import { isLarge } from "../data.js";
import { passesFilter } from "../emphasis.js";
import { dancesOf } from "./score.js";

const MOST_PARTNERS = 24;
const MOST_PHRASES = 200; // which a hundred takes of one action pass many times over

/** @typedef {import("./score.js").Link} Link */

/**
 * @typedef {object} Cast
 * @property {number[][]} parts runs of clips, each of which starts a new line
 * @property {Link[]} links
 * @property {number} leftOut how many weaker phrases between these clips are not drawn
 * @property {{dance: number, partners: number, shown: number}} [center] the clip that a large collection is shown
 *   around. If it has no partners, its nearest neighbours stand by it
 */

/**
 * @param {import("../data.js").Atlas} atlas
 * @param {import("./score.js").Score} score
 * @param {import("../state.js").State} state
 * @returns {Cast}
 */
export function castOf(atlas, score, state) {
  const { order, selected, other } = state;
  const all = (order === "tree" ? atlas.leafOrder : byNumber(score)).filter((dance) => dance < score.count);
  if (!isLarge(atlas)) return { parts: [all], ...strongest(score.links, selected) };

  const chosen =
    selected ??
    busiest(
      score,
      all.filter((dance) => passesFilter(atlas, state, dance)),
    );
  const dance = chosen < score.count ? chosen : atlas.dances[chosen].neighbors[0][0]; // a guest has no ribbon
  const partners = score.partnersOf(dance);
  const company = partners.length ? partners : atlas.dances[dance].neighbors.map(([neighbor]) => neighbor);
  const wanted = new Set([...company.slice(0, MOST_PARTNERS), other]);
  const others = all.filter((each) => each !== dance && wanted.has(each));
  const links = score.linksOf[dance].filter((link) =>
    dancesOf(link).every((each) => each === dance || wanted.has(each)),
  );
  const half = others.length >> 1;
  return {
    parts: [others.slice(0, half), [dance], others.slice(half)].filter((part) => part.length),
    ...strongest(links, null),
    center: { dance, partners: partners.length, shown: Math.min(partners.length, MOST_PARTNERS) },
  };
}

/**
 * All the hand-overs, and as many phrases as can be told apart: the selected clip's, each clip's best, each one's next.
 * @param {Link[]} all from the strongest
 * @param {number | null} selected
 */
function strongest(all, selected) {
  /** @type {number[]} */
  const seen = [];
  const ranked = all
    .filter(({ kind }) => kind !== "handover")
    .map((link) => {
      const rank = Math.min(...dancesOf(link).map((dance) => (seen[dance] = (seen[dance] ?? 0) + 1)));
      return { link, rank: dancesOf(link).some((dance) => dance === selected) ? 0 : rank };
    });
  const weaker = new Set(
    ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(MOST_PHRASES)
      .map(({ link }) => link),
  );
  return { links: all.filter((link) => !weaker.has(link)), leftOut: weaker.size };
}

/** As the atlas lists them, but with a take's segments together. @param {import("./score.js").Score} score */
function byNumber({ count, segments }) {
  return [...new Set(Array.from({ length: count }, (_, dance) => segments.get(dance)?.take.rows ?? dance).flat())];
}

/** The clip with the most partners; of equals, the first in the atlas. @type {(score: import("./score.js").Score, dances: number[]) => number} */
function busiest(score, dances) {
  const counted = dances.map((dance) => [score.partnersOf(dance).length, dance]);
  return counted.sort((a, b) => b[0] - a[0] || a[1] - b[1])[0]?.[1] ?? 0;
}
