// The card of the selected dance.
import { MeshLambertMaterial } from "three";
import { html } from "../dom.js";
import { words } from "../language.js";
import { withinLength } from "../names.js";
import { PAIR_COLORS } from "../palette.js";
import { Dancer } from "../render/dancer.js";
import { shotsOf } from "../render/shots.js";
import { reasonsFor } from "../wording.js";
import { finder } from "./finder.js";
import { nearestSection } from "./nearest.js";
import { Player } from "./player.js";
import { spanPicker } from "./span-picker.js";
import { energyChart, facts, section } from "./widgets.js";

const LONGEST_SUBTITLE = 90; // characters; the details have every name in full

/**
 * @param {import("../main.js").App} app
 * @param {number} index
 * @param {import("../render/dancer.js").Performance} performance
 * @returns {import("./panel.js").Card}
 */
export function danceCard(app, index, performance) {
  const { atlas, tree, store } = app;
  const dance = atlas.dances[index];
  const dancer = new Dancer(performance, new MeshLambertMaterial({ color: PAIR_COLORS[0] }));
  const shots = shotsOf([dancer]);
  const player = new Player(app, dance.duration, ["mirror", "hands"], (position, isMoving) => {
    dancer.pose(position * dancer.motion.duration, Infinity);
    search.draw(position * dance.duration, isMoving);
    return shots(store.state);
  });
  dancer.loadOriginal(true).then((loaded) => {
    player.element.dataset.source = loaded ? "original" : "preview";
    if (dance.original && !loaded) player.element.append(html("p", { class: "help" }, words.previewOnly));
    player.redraw();
  });
  const { name, others } = dance.title;
  player.element.prepend(html("p", { class: "subtitle" }, withinLength(others.join(" · "), LONGEST_SUBTITLE)));

  const findings = dance.findings.map(words.finding).join(" ");
  const [picker, search, nearest] = [spanPicker(store, player), finder(app, index, player), nearestSection(app, index)];
  player.transport.after(picker.element);

  return {
    player,
    dancers: [dancer],
    content: [
      !dance.verified &&
        html(
          "div",
          { class: "warning" },
          html("strong", {}, words.unverified),
          `${reasonsFor(atlas, dance)} ${words.unverifiedAdvice}`,
          html("details", {}, html("summary", {}, words.fileDetails), findings),
        ),
      dance.guest && html("p", { class: "help" }, words.guestHelp),
      search.element,
      nearest.element,
      section(words.energy, words.energyHelp, energyChart(atlas.regions, atlas.nodes[index].energy)),
      section(
        words.details,
        dance.verified ? findings : "",
        facts([
          [words.name, [name, ...others].filter(Boolean).join(" · ")],
          [words.duration, words.seconds(dance.duration.toFixed(1))],
          [words.symmetry, dance.symmetry.toFixed(2)],
          [words.steps, !dance.guest && String(tree.ancestry(index).length - 1)],
          [words.file, dance.file],
          [words.animation, dance.animation],
          ...Object.entries(dance.metadata).map(
            ([column, cell]) => /** @type {[string, string]} */ ([column.replaceAll("_", " "), cell]),
          ),
        ]),
      ),
    ],
    update: (state) => [picker, search, nearest].forEach((each) => each.update(state)),
    dispose: () => [search, nearest].forEach((each) => each.dispose()),
  };
}
