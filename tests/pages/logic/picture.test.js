import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { fit } from "../../../web/js/render/fit.js";
import { danceAt } from "../../../web/js/stage/picking.js";
import { mergeScale } from "../../../web/js/views/merge-scale.js";
import { clearances } from "../../../web/js/views/thinning.js";
import { collection, DESK, open, PHONE, pictureOf, seeded, VIEWS } from "./collection.js";

for (const view of Object.keys(VIEWS)) {
  test(`in the ${view}, a click on any dancer, even a copy, finds that one`, () => {
    for (const count of [1, 2, 24, 70]) {
      for (const size of [DESK, PHONE]) {
        const picture = pictureOf(open(collection(count), view, "dance=1"), size);
        assert.equal(picture.spots.length, count);
        for (const spot of picture.spots) assert.equal(danceAt(picture, spot), spot.index);
      }
    }
  });
}

test("a dancer is found before a label that lies on it", () => {
  const label = { index: 7, x: 100, y: 100, width: 200, angle: 0 };
  const picture = { spots: [{ index: 31, x: 100, y: 100, size: 20 }], dots: [], labels: [label] };
  assert.deepEqual(
    [100, 180].map((x) => danceAt(picture, { x, y: 100 })),
    [31, 7],
  );
});

test("the circle spreads crowded merges, in their order, and its rings are true", () => {
  const heights = Array.from({ length: 50 }, (_, rank) => 8 + rank / 25);
  const { depth, ticks } = mergeScale(heights, true);
  assert.ok(depth(heights[0]) < 0.25 && Math.abs(depth(heights[49]) - 1) < 1e-9);
  assert.ok(heights.slice(1).every((height, rank) => depth(height) > depth(heights[rank])));
  ticks(5).forEach((tick, ring) => assert.ok(Math.abs(depth(tick) - ring / 5) < 0.05));
  assert.equal(mergeScale([2, 10], false).depth(5), 0.5);
});

test("the 3D tree shows no knot of another branch on its trunk", () => {
  const atlas = collection(4);
  const [{ curves }, branch] = [atlas.folds[0], 4];
  const supports = (x) => {
    curves[branch][3] = [x, 3, -2];
    curves[5][3] = [8, 9, 0];
    return pictureOf(open(atlas, "crown", "crown=0_0_2")).notes.map(({ text }) => text);
  };
  const own = `${Math.round(100 * atlas.nodes[branch].support)}%`;
  assert.deepEqual(
    [6, 0].map((x) => supports(x).includes(own)),
    [true, false],
  );
});

test("in a large map, a chosen dance's neighbours all dance, clear of it", () => {
  const { spots } = pictureOf(open(collection(200), "map", "dance=1&only=run"));
  const [chosen, ...neighbors] = [0, 1, 2, 3, 4, 5].map((dance) => spots.find(({ index }) => index === dance));
  for (const { x, y, size } of neighbors) assert.ok(Math.hypot(x - chosen.x, y - chosen.y) > 3 * size);
});

test("lit dots lie on top, and a dot is left out only where another covers it", () => {
  const { dots, painted } = pictureOf(open(collection(200), "map", "only=run"));
  const lights = painted.map(({ paint }) => paint.light);
  assert.ok(lights[0] < 1 && painted.length < dots.length);
  assert.deepEqual(lights, lights.toSorted());
  for (const { index, x, y, radius } of dots) {
    const over = painted.filter((dot) => Math.hypot(dot.x - x, dot.y - y) < 2 * radius);
    assert.ok(over.some(({ paint }) => index % 5 > 1 || paint.light === 1));
  }
});

test("a dance's room is its distance from the nearest that comes before it", () => {
  const random = seeded(1);
  const points = Array.from({ length: 300 }, () => [Math.floor(40 * random()), Math.floor(40 * random())]);
  const order = [...points.keys()].reverse();
  const gap = ([x, y], [a, b]) => Math.max(Math.abs(x - a), Math.abs(y - b));
  const wanted = points.map((point, index) => Math.min(...points.slice(index + 1).map((other) => gap(point, other))));
  assert.deepEqual([...clearances(points, order)], wanted);
});

test("a folded clade is labelled by its mixture, and never by one member's name", () => {
  const labels = (query) => pictureOf(open(collection(200), "circle", query)).labels.map(({ name }) => name);
  assert.deepEqual(labels(""), ["×100 walk 60, run 40", "×100 walk 60, run 40"]);
  assert.deepEqual(labels("color=clade").sort(), ["×100 like 01", "×100 like 101"]);
});

test("a card's camera has every point in its picture, and no room to spare", () => {
  const random = seeded(5);
  for (const aspect of [0.4, 1, 2.5]) {
    const points = Array.from({ length: 30 }, () => new Vector3(3 * random(), 4 * random(), random()));
    const { target, distance } = fit(points, 0, { fov: 90, aspect });
    const reaches = points.map((point) => {
      const { x, y, z } = point.clone().sub(target);
      return Math.max(Math.abs(x) / aspect, Math.abs(y)) / (distance - z);
    });
    assert.ok(Math.abs(Math.max(...reaches) - 1) < 1e-9);
  }
});
