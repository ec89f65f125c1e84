// The card of the selected dance.
import { MeshStandardMaterial } from "three";
import { html } from "../dom.js";
import { words } from "../language.js";
import { heading } from "../names.js";
import { PAIR_COLORS } from "../palette.js";
import { Dancer } from "../render/dancer.js";
import { HAND_CLOSENESS, Player } from "./player.js";
import { energyChart, facts, nameplate, section, titled } from "./widgets.js";

/**
 * @param {import("../main.js").App} app
 * @param {number} index
 * @param {import("../render/dancer.js").Performance} performance
 * @returns {import("./panel.js").Card}
 */
export function danceCard({ atlas, tree, store }, index, performance) {
  const dance = atlas.dances[index];
  const dancer = new Dancer(performance, new MeshStandardMaterial({ color: PAIR_COLORS[0], roughness: 0.55 }));
  /** @type {Player} */
  const player = new Player(atlas.framing, dance.duration, (position) => {
    dancer.pose(position * dancer.motion.duration, Infinity);
    if (!player.hands) return [{ dancers: [dancer], closeness: 1.1 }];
    return dancer.motion.hands.map((hand) => ({
      dancers: [dancer],
      target: dancer.locate(hand),
      closeness: HAND_CLOSENESS,
    }));
  });
  dancer.loadOriginal(true).then((loaded) => {
    player.element.dataset.source = loaded ? "original" : "preview";
    if (dance.original && !loaded) player.element.append(html("p", { class: "help" }, words.previewOnly));
    player.redraw();
  });

  const { others, ...title } = heading(dance);
  const findings = dance.findings.map(words.finding).join(" ");
  const neighbors = dance.neighbors.map(([other, distance]) =>
    html(
      "li",
      { class: "row" },
      html("button", { class: "link", onclick: () => store.choose(other, false) }, nameplate(atlas.dances[other])),
      html("span", { class: "figure" }, distance.toFixed(2)),
      html("button", { onclick: () => store.choose(other, true) }, words.compare),
    ),
  );
  const pick = html("button", { class: "pick", onclick: () => store.set({ picking: !store.state.picking }) });

  return {
    title: titled(title),
    subtitle: [...others, ...(title.number ? [] : [dance.id])].join(" · "),
    player,
    dancers: [dancer],
    content: [
      !dance.verified &&
        html("p", { class: "warning" }, html("strong", {}, words.unverified), ` ${findings} ${words.unverifiedAdvice}`),
      neighbors.length > 0 && section(words.nearest, words.nearestHelp, html("ol", {}, ...neighbors), pick),
      section(words.energy, words.energyHelp, energyChart(atlas.regions, atlas.nodes[index].energy)),
      section(
        words.details,
        dance.verified ? findings : "",
        facts([
          [words.duration, words.seconds(dance.duration.toFixed(1))],
          [words.symmetry, dance.symmetry.toFixed(2)],
          [words.steps, String(tree.ancestry(index).length - 1)],
          [words.animation, dance.animation],
          ...Object.entries(dance.metadata).map(
            ([column, cell]) => /** @type {[string, string]} */ ([column.replaceAll("_", " "), cell]),
          ),
        ]),
      ),
    ],
    update({ picking }) {
      pick.ariaPressed = String(picking);
      pick.textContent = picking ? words.pickOther : words.compareWith;
    },
  };
}
