import assert from "node:assert/strict";
import { test } from "node:test";
import { toQuery } from "../../../web/js/address.js";
import { caughtBy } from "../../../web/js/lasso.js";
import { sortedBy } from "../../../web/js/table/columns.js";
import { toCsv } from "../../../web/js/table/csv.js";
import { classColumns, disputesOver } from "../../../web/js/table/disputes.js";
import { collection, open } from "./collection.js";

test("in a spreadsheet, text stays text and numbers stay numbers", () => {
  const row = ["=1+1", " @a", "-b", "-1.5", -2, 'say "รำ", twice', "a;=b", "two\nlines"];
  assert.equal(toCsv([row]), `\ufeff'=1+1,' @a,'-b,-1.5,-2,"say ""รำ"", twice","a;=b","two\nlines"\r\n`);
});

test("a column sorts as a person would, with the empty cells last either way", () => {
  const order = (cells, descending) =>
    sortedBy([...cells.keys()], { value: (dance) => cells[dance] }, descending).map((dance) => cells[dance]);
  assert.deepEqual(order(["take 10", "", "Take 9", "bow"], false), ["bow", "Take 9", "take 10", ""]);
  assert.deepEqual(order([0, "", -1, 0.25, 0.5], true), [0.5, 0.25, 0, -1, ""]);
});

test("a label is disputed when most neighbours that have one have another", () => {
  const cells = ["run", "walk", "walk", "jump", "", "run"];
  const neighbors = [[3, 1, 2], [2, 0], [1, 4], [4], [0, 1], [0, 4, 1, 3]];
  const dances = cells.map((cell, dance) => ({
    metadata: { note: `note ${dance}`, ...(cell && { constructor: cell }) },
    neighbors: neighbors[dance].map((other) => [other, 1]),
  }));
  const coloring = { classes: ["jump", "run", "walk"], classOf: [] };
  const atlas = { dances, colorings: { "column:constructor": coloring, "column:note": coloring } };
  assert.deepEqual(classColumns(atlas), ["constructor"]);
  assert.deepEqual(Object.fromEntries(disputesOver(atlas, "constructor")), {
    0: { against: 3, voters: 3, instead: "walk" },
    5: { against: 2, voters: 3, instead: "walk" },
  });
});

test("a link holds a few caught dances by id, and many by their outline", () => {
  const atlas = collection(400);
  for (const [right, field] of [
    [0.1, "lasso"],
    [0.7, "outline"],
  ]) {
    const app = open(atlas, "map", "table=1");
    const loop = [
      [-1, -1],
      [right, -1],
      [right, 2],
      [-1, 2],
    ];
    const lasso = caughtBy(atlas.dances, loop, [], { layout: "umap", locate: (point) => point });
    assert.equal(lasso.dances.size, atlas.dances.filter(({ places }) => places.umap[0] < right).length);
    app.store.set({ lasso });
    const query = toQuery(app, app.store.state, "");
    assert.deepEqual(new Set(query.keys()), new Set([field, "table"]));
    assert.deepEqual(open(atlas, "circle", String(query)).store.state.lasso, lasso);
  }
  assert.equal(open(atlas, "map", "table=1&outline=umap_0_0_1_x_1_1&lasso=nobody").store.state.lasso, null);
});
