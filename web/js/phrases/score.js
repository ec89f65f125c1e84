// What src/motion_atlas/export/site/phrases.py packed: each clip's key poses, the takes, and the links between clips.

/** @typedef {{dance: number, start: number, end: number}} Span in seconds from the clip's start */
/** @typedef {"handover" | "shared" | "repeat"} Kind */

/**
 * @typedef {object} Link
 * @property {Kind} kind
 * @property {Span[]} spans two. A hand-over's have no length, and the clip that closes is first
 * @property {boolean} mirrored
 */

/** @typedef {{time: number, interest: number, points: Record<string, number[]>}} Pose points in heights, y upwards */
/** @typedef {{name: string, rows: number[], starts: number[]}} Take a recording, and the segments cut from it */

export const KINDS = /** @type {const} */ (["handover", "shared", "repeat"]);

export class Score {
  #pack;
  #firstPoses = [0];

  /** @param {import("../pack.js").Pack} pack */
  constructor(pack) {
    this.#pack = pack;
    for (const count of pack.poseCounts) this.#firstPoses.push(this.#firstPoses[this.#firstPoses.length - 1] + count);
    /** How many clips have a ribbon. @type {number} */
    this.count = pack.poseCounts.length;
    /** @type {(dance: number, first: number, last?: number) => Span} */
    const span = (dance, first, last = first) => ({ dance, start: first / pack.rate, end: last / pack.rate });
    /** The hand-overs, then the phrases from the strongest. @type {Link[]} */
    this.links = [
      ...rowsOf(pack.handovers, 4).map(([closer, last, opener, first]) => ({
        kind: /** @type {Kind} */ ("handover"),
        spans: [span(closer, last), span(opener, first)],
        mirrored: false,
      })),
      ...rowsOf(pack.phrases, 7).map(([dance, first, last, other, otherFirst, otherLast, mirrored]) => ({
        kind: /** @type {Kind} */ (dance === other ? "repeat" : "shared"),
        spans: [span(dance, first, last), span(other, otherFirst, otherLast)],
        mirrored: mirrored > 0,
      })),
    ];
    /** @type {Link[][]} by clip */
    this.linksOf = Array.from({ length: this.count }, () => []);
    for (const link of this.links) for (const dance of new Set(dancesOf(link))) this.linksOf[dance].push(link);
    /** @type {Map<number, {take: Take, place: number}>} by clip */
    this.segments = new Map(
      /** @type {Take[]} */ (pack.takes).flatMap((take) => take.rows.map((row, place) => [row, { take, place }])),
    );
  }

  /** In the order of time. @param {number} dance @returns {Pose[]} */
  posesOf(dance) {
    const { points, units, rate, poseCounts, poseMoments, poseInterest, posePoints } = this.#pack;
    return Array.from({ length: poseCounts[dance] }, (_, place) => {
      const pose = this.#firstPoses[dance] + place;
      const at = (/** @type {number} */ point) =>
        [0, 1].map((axis) => posePoints[2 * (pose * points.length + point) + axis] / units);
      const named = /** @type {string[]} */ (points).map((name, point) => [name, at(point)]);
      return { time: poseMoments[pose] / rate, interest: poseInterest[pose], points: Object.fromEntries(named) };
    });
  }

  /** The other clips that one is linked to, from the strongest link. @param {number} dance */
  partnersOf(dance) {
    return [...new Set(this.linksOf[dance].flatMap(dancesOf))].filter((other) => other !== dance);
  }
}

/** @param {Link} link */
export const dancesOf = ({ spans }) => spans.map(({ dance }) => dance);

/** Whether one clip is flagged as a copy of the other. @type {(atlas: import("../data.js").Atlas, link: Link) => boolean} */
export const isCopy = ({ dances }, { spans: [one, other] }) =>
  dances[one.dance].copyOf === other.dance || dances[other.dance].copyOf === one.dance;

/** @type {(values: Uint32Array, size: number) => number[][]} */
const rowsOf = (values, size) =>
  Array.from({ length: values.length / size }, (_, row) => [...values.subarray(row * size, (row + 1) * size)]);
