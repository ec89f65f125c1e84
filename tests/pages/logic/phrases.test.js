import assert from "node:assert/strict";
import test from "node:test";
import { castOf } from "../../../web/js/phrases/cast.js";
import { footOf, skein, ties } from "../../../web/js/phrases/curves.js";
import { figuresOn, layOut } from "../../../web/js/phrases/layout.js";
import { Score } from "../../../web/js/phrases/score.js";
import { comparedSpans, isChosen } from "../../../web/js/phrases/selection.js";
import { collection, DESK, PHONE, seeded } from "./collection.js";

const STATE = { order: "number", selected: null, other: null, coloring: "clade", only: [] };

/** Clips of 20 to 100 s, or as given, each with ten poses. Links are in seconds. */
function scored(count, { phrases = [], handovers = [], takes = [], durationOf } = {}) {
  const [atlas, random] = [collection(count), seeded(count)];
  atlas.dances.forEach((dance, index) => (dance.duration = durationOf?.(index) ?? 20 + Math.round(80 * random())));
  const poseMoments = atlas.dances.flatMap(({ duration }) =>
    Array.from({ length: 10 }, (_, at) => (duration * at) / 9),
  );
  const score = new Score({
    ...{ rate: 1, units: 1, points: [], takes, poseMoments, poseInterest: poseMoments.map(() => 0) },
    poseCounts: atlas.dances.map(() => 10),
    phrases: Uint32Array.from(phrases.flat()),
    handovers: Uint32Array.from(handovers.flat()),
  });
  const cast = (state) => castOf(atlas, score, { ...STATE, ...state });
  const layout = (whole, size = whole, zoom = 1) => layOut(cast(), { ...atlas, score }, { whole, size, zoom });
  return { atlas, score, cast, layout };
}

const chain = (count) => Array.from({ length: count - 1 }, (_, row) => [row, 20, row + 1, 0]);
const linesOf = ({ ribbons }) => [...ribbons.values()].map(({ line }) => line);

test("every ribbon is on the sheet, in order and clear of the others, with figures that follow its time", () => {
  for (const count of [1, 2, 7, 59, 150])
    for (const durationOf of [undefined, () => 0, (index) => (index % 9 ? 0.5 : 3600)])
      for (const [size, zoom] of [DESK, PHONE].flatMap((size) => [0.5, 1, 4].map((zoom) => [size, zoom]))) {
        const { layout, score } = scored(count, { durationOf });
        const { ribbons, figure, slot, height } = layout(size, size, zoom);
        assert.deepEqual([...ribbons.keys()], [...Array(count).keys()]);
        for (const [dance, ribbon] of ribbons) {
          const [{ x, y, width, line }, next] = [ribbon, ribbons.get(dance + 1)];
          assert.ok(x > 0 && width > 0 && x + width < size.width && y > figure && y + 30 < height);
          assert.ok(!next || (next.line === line ? next.x > x + width : next.y > y + figure + 30));
          const times = figuresOn(ribbon, score.posesOf(dance), slot).map(({ pose }) => pose.time);
          assert.ok(
            times.length && times.every((time, place) => !place || time > times[place - 1] || !ribbon.duration),
          );
        }
      }
});

test("sixty clips fit a desk's screen, and keep their lines when a card opens", () => {
  const { layout } = scored(60, { handovers: chain(60) });
  assert.equal(layout(DESK).height, DESK.height);
  assert.deepEqual(linesOf(layout(DESK, { width: 840, height: 600 })), linesOf(layout(DESK)));
});

test("a hand-over is tied between neighbours, at both ends of a line break, and not between others", () => {
  const { layout, score } = scored(30, { handovers: [...chain(29), [29, 20, 0, 0]] });
  const [sheet, lines] = [layout(DESK), linesOf(layout(DESK))];
  const expected = chain(29).map(([row]) => 1 + lines[row + 1] - lines[row]);
  assert.ok(expected.includes(2));
  assert.deepEqual(
    score.links.map((link) => ties(sheet, link).length),
    [...expected, 0],
  );
});

test("strands join the same moments of the two spans", () => {
  const { layout, score } = scored(30, {
    phrases: [
      [2, 5, 10, 25, 3, 15, 0],
      [4, 0, 5, 4, 5, 12, 0],
    ],
  });
  for (const { spans } of score.links) {
    const [from, to] = spans.map((span) => footOf(layout(DESK), span));
    const strands = skein([from, to], 50, 1).slice(1).split("M");
    const ends = (strand) =>
      strand
        .split(/[ A-Z]/)
        .map(Number)
        .filter((_, at, all) => at < 2 || at >= all.length - 2);
    assert.deepEqual(ends(strands[0]), [from.left, from.y, to.left, to.y]);
    assert.deepEqual(ends(strands.at(-1)).map(Math.round), [from.right, from.y, to.right, to.y].map(Math.round));
  }
});

test("a take's segments are one ribbon by number, and go their own ways by the tree", () => {
  const { atlas, cast, layout } = scored(6, { takes: [{ name: "take", rows: [4, 1, 3], starts: [0, 30, 60] }] });
  atlas.leafOrder = [5, 4, 3, 2, 1, 0];
  assert.deepEqual(cast().parts, [[0, 4, 1, 3, 2, 5]]);
  assert.deepEqual(
    [...layout(DESK).ribbons.values()].flatMap(({ joined, dance }) => (joined ? dance : [])),
    [1, 3],
  );
  assert.deepEqual(cast({ order: "tree" }).parts, [atlas.leafOrder]);
});

test("a large collection is shown around the selected clip, or else the one with most partners", () => {
  const phrases = [...Array.from({ length: 30 }, (_, at) => [7, 0, 5, 50 - at, 0, 5, 0]), [50, 6, 9, 150, 0, 5, 0]];
  const { cast } = scored(200, { phrases });
  assert.deepEqual(cast().center, { dance: 7, partners: 30, shown: 24 });
  assert.deepEqual(cast().links, cast({ selected: 7 }).links);
  assert.deepEqual(cast({ selected: 50 }).parts, [[7], [50], [150]]);
  assert.deepEqual(cast({ selected: 100 }).parts, [[101, 102], [100], [103, 104, 105]]);
  assert.equal(cast({ only: [1] }).center.dance, 150);
});

test("of thousands of phrases, every clip keeps its best and the selected one keeps all", () => {
  const phrases = [...Array(100).keys()].flatMap((one) =>
    [...Array(one).keys()].map((other) => [other, 0, 5, one, 0, 5, 0]),
  );
  const { links, leftOut } = scored(100, { phrases }).cast({ selected: 60 });
  const dances = links.flatMap(({ spans }) => spans.map(({ dance }) => dance));
  assert.deepEqual([links.length, leftOut], [200, phrases.length - 200]);
  assert.deepEqual([new Set(dances).size, dances.filter((dance) => dance === 60).length], [100, 99]);
});

test("choosing a link chooses it alone, from either of its clips", () => {
  const phrases = [
    [0, 2, 6, 1, 3, 9, 1],
    [0, 10, 14, 1, 3, 9, 0],
    [0, 2, 6, 0, 10, 14, 0],
  ];
  const { atlas, score } = scored(3, { phrases, handovers: chain(3) });
  for (const leader of [null, 0, 1])
    for (const link of score.links) {
      const [first, second] = comparedSpans(atlas, link, leader);
      const state = { selected: first.dance, other: second.dance, span: first.span, withSpan: second.span };
      assert.deepEqual(
        score.links.filter((each) => isChosen(atlas, state, { link: each })),
        [link],
      );
    }
});
