// The card of two dances, or of a span of each, played in step along their DTW path.
import { MeshLambertMaterial } from "three";
import { html } from "../dom.js";
import { words } from "../language.js";
import { memoized } from "../memo.js";
import { PAIR_COLORS } from "../palette.js";
import { Dancer } from "../render/dancer.js";
import { faceAlike } from "../render/facing.js";
import { shotsOf } from "../render/shots.js";
import { isPose, spanName, timeAt } from "../span.js";
import { finderWords } from "../strings/finder.js";
import { closenessOf, differenceSentence } from "../wording.js";
import { differenceChart } from "./difference-chart.js";
import { Inquiry } from "./inquiry.js";
import { Player } from "./player.js";
import { energyChart, facts, nameplate, partMenu, section } from "./widgets.js";

/** @typedef {import("../span.js").Span} Span */
/** @typedef {import("../worker/compare.js").Alignment} Alignment */

const TRIANGLES = 6000;
const MOST_MEMBERS = 60;
const SAME_TEMPO = 1.1; // the greatest ratio of two durations that is not remarked on

/**
 * @param {import("../main.js").App} app
 * @param {number[]} pair the first leads: the player, the chart and the sentence all keep its time
 * @param {import("../render/dancer.js").Performance[]} performances
 * @returns {import("./panel.js").Card}
 */
export function comparisonCard(app, pair, performances) {
  const { atlas, store } = app;
  const { span, withSpan, mirrored } = store.state;
  const marked = span && withSpan && [span, withSpan];
  const dancers = performances.map(
    (performance, side) => new Dancer(performance, new MeshLambertMaterial({ color: PAIR_COLORS[side] })),
  );
  const [leader, follower] = dancers;
  const spans = marked ?? dancers.map(({ motion }) => /** @type {Span} */ ([0, motion.duration]));
  if (marked) faceAlike({ dancer: leader, span: marked[0] }, { dancer: follower, span: marked[1] }, mirrored);
  const shots = shotsOf(dancers, spans);
  let follows = [0, 1];
  /** @type {ReturnType<typeof differenceChart> | undefined} */
  let chart;

  const player = new Player(app, spans[0][1] - spans[0][0], ["mirror", "hands", "overlaid"], (position) => {
    leader.pose(timeAt(spans[0], position), TRIANGLES);
    follower.pose(timeAt(spans[1], position, follows), TRIANGLES);
    chart?.mark(position);
    return shots(store.state);
  });

  /** @param {Alignment | null} alignment */
  function explain(alignment) {
    if (!alignment) return [html("p", {}, finderWords.acrossRigs)];
    follows = alignment.follows;
    follower.root.scale.x = alignment.mirrored ? -1 : 1;
    const { number, name } = leader.dance.title;
    const regions = alignment.regions.map((region) => atlas.regions[region]);
    const axis = isPose(spans[0]) ? "" : words.timeIn(number || name);
    chart = differenceChart(regions, alignment, axis, (position) => player.seek(position));
    player.redraw();
    return [
      html("p", { class: "sentence" }, differenceSentence({ regions }, alignment)),
      !alignment.sameMotion && chart.element,
      facts([
        marked ? [finderWords.tempo, tempoOf(marked)] : [words.scale, distanceOf(atlas, alignment)],
        [words.mirror, alignment.mirrored && words.mirrorAligned],
      ]),
    ];
  }

  const inquiry = new Inquiry(atlas);
  const part = partMenu(finderWords.bySpans, (part) => store.set({ part }));
  const align = memoized((/** @type {import("../state.js").PartName} */ part) =>
    marked
      ? inquiry.ask("compareSpans", { pair, spans, part, mirrored }, explain)
      : inquiry.ask("compareClips", { pair }, explain),
  );
  const ways = html(
    "div",
    { class: "row options ways" },
    store.state.find && html("button", { onclick: () => store.choose(pair[0], false) }, finderWords.back),
    marked &&
      pair[0] !== pair[1] &&
      html("button", { onclick: () => store.choose(pair[1], true) }, finderWords.wholeDances),
  );

  const names = pair.map((index, side) =>
    html(
      "button",
      { class: "link", style: `color:${PAIR_COLORS[side]}`, onclick: () => store.choose(index, false) },
      nameplate(atlas.dances[index]),
      marked && html("span", { class: "nameplate when" }, spanName(marked[side])),
    ),
  );
  player.element.prepend(html("div", { class: "row pair" }, ...names));
  const heading = html("div", { class: "row" }, html("h3", {}, words.differences), marked && part);
  return {
    player,
    dancers,
    content: [
      html("section", { class: "compared" }, heading, inquiry.element),
      ways,
      !marked && !pair.some((dance) => atlas.dances[dance].guest) && ancestorSection(app, pair),
    ],
    update(state) {
      part.value = state.part;
      align(state.part);
    },
    dispose: () => inquiry.withdraw(),
  };
}

/** @type {(atlas: import("../data.js").Atlas, alignment: Alignment) => string} */
const distanceOf = (atlas, { distance, onCommonBody }) =>
  `${distance.toFixed(2)}, ${onCommonBody ? finderWords.onCommonBody : words.forCollection(closenessOf(atlas, distance))}`;

/** @param {Span[]} spans */
function tempoOf(spans) {
  if (spans.some(isPose)) return "";
  const [first, second] = spans.map(([start, end]) => end - start);
  const ratio = Math.max(first / second, second / first);
  return ratio <= SAME_TEMPO ? finderWords.sameTempo : finderWords.takes(ratio.toFixed(1), second > first);
}

/**
 * @param {import("../main.js").App} app
 * @param {number[]} pair
 */
function ancestorSection({ atlas, tree, store }, [first, second]) {
  const node = tree.commonAncestor(first, second);
  const { height, medoid, energy, support } = atlas.nodes[node];
  const members = tree.clade(node).filter((member) => member < atlas.clipCount);
  const ids = members.sort((a, b) => a - b).map((member) => atlas.dances[member].shortId.replace(/^0(?=\d$)/, ""));
  const listed = members.length <= MOST_MEMBERS && html("small", {}, ids.join(", "));
  const archetype = html(
    "button",
    { class: "link", onclick: () => store.choose(medoid, false) },
    nameplate(atlas.dances[medoid]),
  );
  return section(
    words.ancestor,
    words.ancestorHelp,
    facts([
      [words.clade, html("span", { class: "nameplate members" }, words.movements(members.length), listed)],
      [words.mergeDistance, height.toFixed(2)],
      [words.support, support !== null && words.supportHelp(Math.round(100 * support))],
      [words.archetype, archetype],
    ]),
    html("h4", {}, words.energy),
    energyChart(atlas.regions, energy),
  );
}
