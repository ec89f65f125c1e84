// The card of two dances, played in step along their DTW path.
import { MeshLambertMaterial } from "three";
import { loadAlignment } from "../alignment.js";
import { html } from "../dom.js";
import { words } from "../language.js";
import { PAIR_COLORS } from "../palette.js";
import { Dancer } from "../render/dancer.js";
import { bracket } from "../render/motion.js";
import { shotsOf } from "../render/shots.js";
import { closenessOf, differenceSentence } from "../wording.js";
import { differenceChart } from "./difference-chart.js";
import { Player } from "./player.js";
import { energyChart, facts, nameplate, section } from "./widgets.js";

const TRIANGLES = 6000;
const MOST_MEMBERS = 60;

/**
 * @param {import("../main.js").App} app
 * @param {number[]} pair
 * @param {import("../render/dancer.js").Performance[]} performances
 * @returns {import("./panel.js").Card}
 */
export function comparisonCard(app, pair, performances) {
  const { atlas, store } = app;
  const dancers = performances.map(
    (performance, side) => new Dancer(performance, new MeshLambertMaterial({ color: PAIR_COLORS[side] })),
  );
  // The player, the chart and the sentence all keep the leader's time.
  const [leader, follower] = pair[0] < pair[1] ? dancers : dancers.toReversed();
  const shots = shotsOf(dancers);
  let follows = [0, 1];
  /** @type {ReturnType<typeof differenceChart> | undefined} */
  let chart;

  const player = new Player(app, leader.dance.duration, ["mirror", "hands", "overlaid"], (position) => {
    const [before, after, fraction] = bracket(position, follows.length);
    const phase = follows[before] + (follows[after] - follows[before]) * fraction;
    leader.pose(position * leader.motion.duration, TRIANGLES);
    follower.pose(phase * follower.motion.duration, TRIANGLES);
    chart?.mark(position);
    return shots(store.state);
  });

  const waiting = html("progress", { "aria-label": words.loading });
  const ancestor = html("div");
  loadAlignment(atlas, Math.min(...pair), Math.max(...pair)).then((alignment) => {
    ancestor.append(ancestorSection(app, pair, alignment !== null));
    if (!alignment) return waiting.replaceWith(html("p", {}, words.notAligned));
    follows = alignment.follows;
    if (alignment.mirrored) follower.root.scale.x = -1;
    const { number, name } = leader.dance.title;
    chart = differenceChart(atlas.regions, alignment, words.timeIn(number || name), (position) =>
      player.seek(position),
    );
    player.redraw();
    waiting.replaceWith(
      html("p", { class: "sentence" }, differenceSentence(atlas, alignment)),
      alignment.sameMotion ? "" : chart.element,
      facts([
        [
          words.scale,
          `${alignment.distance.toFixed(2)}, ${words.forCollection(closenessOf(atlas, alignment.distance))}`,
        ],
        [words.mirror, alignment.mirrored && words.mirrorAligned],
      ]),
    );
  });

  const names = pair.map((index, side) =>
    html(
      "button",
      { class: "link", style: `color:${PAIR_COLORS[side]}`, onclick: () => store.choose(index, false) },
      nameplate(atlas.dances[index]),
    ),
  );
  player.element.prepend(html("div", { class: "row pair" }, ...names));
  return { player, dancers, content: [section(words.differences, "", waiting), ancestor] };
}

/**
 * @param {import("../main.js").App} app
 * @param {number[]} pair
 * @param {boolean} hasDistance whether the card shows the pair's own. If not, the clade's would be taken for it
 */
function ancestorSection({ atlas, tree, store }, [first, second], hasDistance) {
  const node = tree.commonAncestor(first, second);
  const { height, medoid, energy, support } = atlas.nodes[node];
  const members = tree.clade(node).filter((member) => member < atlas.dances.length);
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
      [words.mergeDistance, hasDistance && height.toFixed(2)],
      [words.support, support !== null && words.supportHelp(Math.round(100 * support))],
      [words.archetype, archetype],
    ]),
    html("h4", {}, words.energy),
    energyChart(atlas.regions, energy),
  );
}
