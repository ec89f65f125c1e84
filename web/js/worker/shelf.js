// The features that src/motion_atlas/export/site/features.py wrote. Each shard is loaded when it is first needed.

/** @typedef {import("./series.js").Series} Series */
/** @typedef {import("../pack.js").Pack} Pack */
/** @typedef {"body" | "upper_body" | "arms" | "hands" | "legs"} PartName */

/**
 * @typedef {object} Part the channels of a moment that describe one part of the body
 * @property {number[]} weights
 * @property {boolean[]} isPose false for those about movement
 * @property {boolean[]} isFinger
 * @property {number[]} regions
 * @property {number[]} mirrorRows where the mirror image takes each channel from
 * @property {number[]} mirrorSigns
 */

/**
 * @typedef {object} Space a model's sequences, in which whole clips are compared
 * @property {string[]} files by shard
 * @property {number} images 2 if the model ignores mirroring
 * @property {number} frames
 * @property {number} width
 * @property {number} radius
 * @property {number} durationScale
 * @property {string} metrics
 */

/**
 * @typedef {Record<"rate" | "samePoseWithin" | "held" | "heldMargin" | "endPlay" | "endDrag" | "endTrim"
 *   | "poseStrictness" | "leastTypical" | "searchedAtFirst" | "longestQuery", number>
 *   & {hasFingers: boolean, verdicts: number[]}} Rules
 */

/**
 * @typedef {object} Listing
 * @property {number} clips any later rows are guests
 * @property {number} regions
 * @property {number} sameWithin
 * @property {number} uneven
 * @property {number} shortestDuration
 * @property {number} sequencesAShard
 * @property {Space[]} spaces the atlas's own, then the one for any rig if a guest needs it
 * @property {{lengths: number[], files: Record<PartName, string>}[]} shards of moments, each of whole clips
 * @property {{space: number, file: string}[]} guests their sequences
 * @property {Record<PartName, Part>} parts
 * @property {Rules} search
 */

/** @typedef {(done: number) => Promise<void>} Report is told how far a question has got, from 0 to 1 */

const SHARDS_AHEAD = 4;

export class Shelf {
  /** @type {Map<string, Promise<any>>} */ #kept = new Map();
  /** @type {PartName | undefined} the one whose shards are all kept */ #swept;

  /**
   * @param {Listing} listing
   * @param {(name: string) => Promise<Pack>} load
   */
  constructor(listing, load) {
    let row = 0;
    this.listing = listing;
    this.load = load;
    this.rowsOf = listing.shards.map(({ lengths }) => lengths.map(() => row++));
    this.places = listing.shards.flatMap(({ lengths }, shard) => {
      let end = 0;
      return lengths.map((length) => ({ shard, start: end, end: (end += length) }));
    });
  }

  /**
   * @param {string[]} names of the collection's listing, and of the guests' if there are any
   * @param {(name: string) => Promise<Pack>} load
   */
  static async open(names, load) {
    const [listing, guests = {}] = await Promise.all(names.map(load));
    for (const [list, more] of Object.entries(guests)) listing[list].push(...more);
    return new Shelf(/** @type {Listing} */ (listing), load);
  }

  /** @param {string} name @returns {Promise<Pack>} */
  pack(name) {
    return this.#keep(name, (pack) => pack);
  }

  /** A clip's moments, one after another. @type {(part: PartName, row: number) => Promise<Int8Array>} */
  async moments(part, row) {
    const [{ shard, start, end }, width] = [this.places[row], this.listing.parts[part].weights.length];
    return (await this.#shard(part, shard)).subarray(start * width, end * width);
  }

  /**
   * The shards to search: all of the collection's, or in a very large one those from the query's on that fit the limit.
   * @type {(row: number, everything?: boolean) => {shards: number[], clips: number, moments: number}}
   */
  scope(row, everything) {
    const count = this.places[this.listing.clips - 1].shard + 1;
    const scope = { shards: /** @type {number[]} */ ([]), clips: 0, moments: 0 };
    for (let step = 0; step < count && (everything || scope.moments < this.listing.search.searchedAtFirst); step++) {
      const shard = (this.places[row].shard + step) % count;
      scope.shards.push(shard);
      scope.clips += this.rowsOf[shard].length;
      scope.moments += this.listing.shards[shard].lengths.reduce((total, length) => total + length);
    }
    scope.shards.sort((a, b) => a - b);
    return scope;
  }

  /**
   * What `visit` makes of each clip of some shards, which download meanwhile.
   * @template Result
   * @param {PartName} part
   * @param {number[]} shards
   * @param {Report} report
   * @param {(row: number, moments: Int8Array) => Result} visit
   */
  async sweep(part, shards, report, visit) {
    const last = this.#swept ?? part;
    if (last !== part) for (const { files } of this.listing.shards) this.#kept.delete(files[last]);
    this.#swept = part;
    const results = [];
    for (const [done, shard] of shards.entries()) {
      await report(done / shards.length);
      for (const next of shards.slice(done, done + SHARDS_AHEAD)) this.#shard(part, next);
      for (const row of this.rowsOf[shard]) results.push(visit(row, await this.moments(part, row)));
    }
    return results;
  }

  /** A clip's duration and sequence, and its mirror image's if there is one. @param {Space} space @param {number} row */
  async sequences({ files, images, frames, width }, row) {
    const { clips, guests, sequencesAShard } = this.listing;
    const name = row < clips ? files[Math.floor(row / sequencesAShard)] : guests[row - clips].file;
    const [{ durations, sequences }, place] = [await this.pack(name), row < clips ? row % sequencesAShard : 0];
    const image = (/** @type {number} */ side) => {
      const start = (side * durations.length + place) * frames * width;
      return { values: Float64Array.from(sequences.subarray(start, start + frames * width)), frames, width };
    };
    return { duration: durations[place], images: Array.from({ length: images }, (_, side) => image(side)) };
  }

  /** @type {(part: PartName, shard: number) => Promise<Int8Array>} */
  #shard(part, shard) {
    const { shards, parts } = this.listing;
    return this.#keep(shards[shard].files[part], ({ changes }) => unfold(changes, parts[part].weights.length));
  }

  /** @type {<Content>(name: string, open: (pack: Pack) => Content) => Promise<Content>} */
  #keep(name, open) {
    const content = this.#kept.get(name) ?? this.load(name).then(open);
    this.#kept.set(name, content);
    return content;
  }
}

/** Sum each channel's changes into its levels, stored moment by moment. @type {(changes: Int8Array, width: number) => Int8Array} */
function unfold(changes, width) {
  const levels = new Int8Array(changes.length);
  for (let channel = 0, read = 0; channel < width; channel++) {
    for (let at = channel, level = 0; at < levels.length; at += width) levels[at] = level += changes[read++];
  }
  return levels;
}

/** Turns moments into series, with the channels that count for a query. */
export class Reader {
  /**
   * @param {Part} part
   * @param {Int8Array} query its moments. One alone is a pose, whose movement is ignored
   * @param {Rules} rules
   */
  constructor(part, query, { hasFingers }) {
    const { weights, isPose, isFinger } = part;
    const withFingers = hasFingers && query.some((level, at) => level && isFinger[at % weights.length]);
    this.part = part;
    this.channels = [...weights.keys()].filter(
      (channel) => (isPose[channel] || query.length > weights.length) && (!isFinger[channel] || withFingers),
    );
    this.images = [false, true].map((mirrored) => ({
      rows: Int32Array.from(this.channels, (channel) => (mirrored ? part.mirrorRows[channel] : channel)),
      gains: Float64Array.from(
        this.channels,
        (channel) => weights[channel] * (mirrored ? part.mirrorSigns[channel] : 1),
      ),
    }));
  }

  /**
   * @param {Int8Array} moments
   * @param {number} stride only every so many are read
   * @returns {Series}
   */
  read(moments, mirrored = false, stride = 1) {
    const [{ rows, gains }, step] = [this.images[Number(mirrored)], stride * this.part.weights.length];
    const [frames, width] = [Math.ceil(moments.length / step), rows.length];
    const values = new Float64Array(frames * width);
    for (let from = 0, to = 0; from < moments.length; from += step) {
      for (let at = 0; at < width; at++) values[to++] = moments[from + rows[at]] * gains[at];
    }
    return { values, frames, width };
  }
}
