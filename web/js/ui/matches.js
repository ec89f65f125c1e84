// A query and its matches, as small dancers that play in step.
import { MeshLambertMaterial } from "three";
import { html } from "../dom.js";
import { inFull } from "../names.js";
import { PAIR_COLORS } from "../palette.js";
import { Dancer } from "../render/dancer.js";
import { faceAlike } from "../render/facing.js";
import { Gallery } from "../render/gallery.js";
import { outlineOf } from "../render/shots.js";
import { isPose, rounded, spanName, timeAt } from "../span.js";
import { finderWords } from "../strings/finder.js";
import { titled } from "./widgets.js";

const TRIANGLES = 2500;
const FAR_COLOR = "#8d98a6"; // of a match that is not close
export const LAST_CLOSE = 1; // of the verdicts

/**
 * @param {import("../main.js").App} app
 * @param {{dance: number, span: import("../span.js").Span}} query
 * @param {import("../worker/find.js").Match[]} matches
 * @param {import("../render/dancer.js").Performance[]} performances the query's, then the matches'
 * @param {() => void} onchange
 */
export function matchTiles({ atlas, store }, query, matches, performances, onchange) {
  const shown = [{ ...query, follows: [0, 1], verdict: 0 }, ...matches];
  const tiles = shown.map(({ verdict }, rank) => {
    const color = verdict > LAST_CLOSE ? FAR_COLOR : PAIR_COLORS[Math.min(rank, 1)];
    const dancer = new Dancer(performances[rank], new MeshLambertMaterial({ color }));
    return { dancer, place: html("span", { class: "place" }), style: `--color:${color}` };
  });
  const caption = (/** @type {number} */ rank) => [
    tiles[rank].place,
    html("span", { class: "name" }, ...titled(atlas.dances[shown[rank].dance].title)),
    html("small", {}, spanName(shown[rank].span)),
  ];

  const own = html("span", { class: "verdict" }, isPose(query.span) ? finderWords.thisPose : finderWords.thisPhrase);
  const buttons = matches.map(({ dance, span, verdict, mirrored }, place) => {
    const { title, copyOf } = atlas.dances[dance];
    const original = copyOf === null ? null : atlas.dances[copyOf].title;
    const notes = [mirrored && finderWords.mirrored, original && finderWords.copyOf(original.number || original.name)];
    const attributes = {
      class: "tile",
      style: tiles[place + 1].style,
      title: inFull(title),
      onclick: () => store.compareSpans(query, { dance, span: [rounded(span[0]), rounded(span[1])] }, mirrored),
    };
    return html(
      "button",
      attributes,
      ...caption(place + 1),
      html("span", { class: "verdict" }, finderWords.verdicts[verdict]),
      html("small", {}, notes.filter(Boolean).join(", ")),
    );
  });
  const first = html("div", { class: "tile query", style: tiles[0].style }, ...caption(0), own);
  const element = html("div", { class: "tiles" }, first, ...buttons);
  const dancers = tiles.map(({ dancer }) => dancer);
  const spans = shown.map(({ span }) => span);
  const [leader, ...followers] = dancers.map((dancer, rank) => ({ dancer, span: spans[rank] }));
  followers.forEach((follower, place) => faceAlike(leader, follower, matches[place].mirrored));
  const gallery = new Gallery(atlas.framing, element, tiles, outlineOf(dancers, false, spans), onchange);

  return {
    element,
    /** @param {number} time in the query's dance @param {boolean} isMoving */
    draw(time, isMoving) {
      const position = (time - query.span[0]) / (query.span[1] - query.span[0]);
      shown.forEach(({ span, follows }, rank) => dancers[rank].pose(timeAt(span, position, follows), TRIANGLES));
      gallery.draw(store.state.mirror, isMoving);
    },
    dispose: () => dancers.forEach((dancer) => dancer.dispose()),
  };
}
