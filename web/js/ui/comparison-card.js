// The card of two dances, played in step along their DTW path.
import { MeshStandardMaterial } from "three";
import { loadAlignment } from "../alignment.js";
import { html } from "../dom.js";
import { words } from "../language.js";
import { PAIR_COLORS } from "../palette.js";
import { Dancer } from "../render/dancer.js";
import { bracket } from "../render/motion.js";
import { differenceChart } from "./difference-chart.js";
import { HAND_CLOSENESS, Player } from "./player.js";
import { energyChart, facts, nameplate, regionName, section, toggle } from "./widgets.js";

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
  const dances = pair.map((index) => atlas.dances[index]);
  const dancers = performances.map(
    (performance, side) =>
      new Dancer(performance, new MeshStandardMaterial({ color: PAIR_COLORS[side], roughness: 0.55 })),
  );
  let phases = [0, 1].map((phase) => [phase, phase]);
  /** @type {ReturnType<typeof differenceChart> | undefined} */
  let chart;

  /** @param {number} position */
  function pose(position) {
    const [before, after, fraction] = bracket(position, phases.length);
    dancers.forEach((dancer, side) => {
      const phase = phases[before][side] + (phases[after][side] - phases[before][side]) * fraction;
      dancer.pose(phase * dancer.motion.duration, TRIANGLES);
      dancer.root.position.set(0, 0, 0);
    });
    chart?.mark(position);
    return shots(dancers, store.state.overlaid, player.hands);
  }
  const overlay = toggle(words.overlaid, store.state.overlaid, (overlaid) => store.set({ overlaid }));
  const player = new Player(atlas.framing, (dances[0].duration + dances[1].duration) / 2, pose, overlay);

  const difference = section(words.differences, "", html("progress"));
  loadAlignment(atlas, pair[0], pair[1])
    .then((alignment) => {
      if (!alignment) return [html("p", {}, words.notAligned)];
      phases = alignment.phases;
      if (alignment.mirrored) dancers[pair.indexOf(Math.max(...pair))].root.scale.x = -1;
      chart = differenceChart(atlas.regions, alignment.costs, (position) => player.seek(position));
      player.redraw();
      const distance = facts([
        [words.scale, alignment.distance.toFixed(2)],
        [words.mirror, alignment.mirrored && words.mirrorAligned],
      ]);
      if (alignment.distance < 0.005) return [html("p", { class: "sentence" }, words.sameMotion), distance];
      return [html("p", { class: "sentence" }, sentence(atlas.regions, alignment)), chart.element, distance];
    })
    .catch((error) => [html("p", { class: "warning" }, error.message)])
    .then((content) => difference.lastChild?.replaceWith(...content));

  const names = pair.map((index, side) =>
    html(
      "button",
      { class: "link", style: `color:${PAIR_COLORS[side]}`, onclick: () => store.choose(index, false) },
      nameplate(dances[side]),
    ),
  );
  player.element.prepend(html("div", { class: "row pair" }, ...names));
  return {
    title: [words.comparison],
    subtitle: "",
    player,
    dancers,
    content: [difference, ancestorSection(app, pair)],
  };
}

/**
 * @param {Dancer[]} dancers
 * @param {boolean} overlaid
 * @param {boolean} hands
 * @returns {import("../render/showcase.js").Shot[]}
 */
function shots(dancers, overlaid, hands) {
  const [first, second] = dancers;
  // Overlaid at the hips, as the distance compares them.
  if (overlaid) second.root.position.copy(first.locate([first.motion.hips]).sub(second.locate([second.motion.hips])));
  const groups = overlaid ? [dancers] : dancers.map((dancer) => [dancer]);
  if (!hands) return groups.map((group) => ({ dancers: group, closeness: 1.1 }));
  return groups.flatMap((group) =>
    group[0].motion.hands.map((hand) => ({ dancers: group, target: group[0].locate(hand), closeness: HAND_CLOSENESS })),
  );
}

/**
 * @param {string[]} regions
 * @param {import("../alignment.js").Alignment} alignment
 */
function sentence(regions, { most, least, share, peak }) {
  const moment = words.moments[Math.min(Math.floor(peak * 3), 2)];
  return words.difference(regionName(regions[most]), Math.round(share * 100), moment, regionName(regions[least]));
}

/**
 * @param {import("../main.js").App} app
 * @param {number[]} pair
 */
function ancestorSection({ atlas, tree, store }, [first, second]) {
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
      [words.mergeDistance, height.toFixed(2)],
      [words.support, support !== null && words.supportHelp(Math.round(100 * support))],
      [words.archetype, archetype],
    ]),
    html("h4", {}, words.energy),
    energyChart(atlas.regions, energy),
  );
}
