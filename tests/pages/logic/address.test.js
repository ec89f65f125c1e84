import assert from "node:assert/strict";
import { test } from "node:test";
import { toQuery } from "../../../web/js/address.js";
import { framing, inUnits, panned } from "../../../web/js/camera.js";
import { placeOf } from "../../../web/js/stage/picking.js";
import { collection, DESK, open, PHONE, pictureOf, VIEWS } from "./collection.js";

const linkOf = (app) => String(toQuery(app, app.store.state, ""));

test("a link carries the pose, and nothing that is as it opens", () => {
  const query = "dance=3&enlarged=1&hands=1&map=0.1_-0.2_2_0_0&mirror=1&only=run&overlaid=1&t=12.25&with=4";
  assert.equal(linkOf(open(collection(9), "map", query)), query);
  assert.equal(linkOf(open(collection(9), "map", "layout=faithful&names=english")), "");
});

test("a damaged address opens the plain view", () => {
  const query = "dance=nobody&with=2&color=__proto__&only=x&map=NaN_y_99&names=toString&t=x&clade=326&enlarged=1";
  assert.equal(linkOf(open(collection(9), "map", query)), "map=0_0_4_0_0");
});

test("a clade, opened or filtered, is the same dances after a rebuild that renumbers the tree", () => {
  const before = open(collection(160), "circle", "color=clade&only=B");
  before.store.open(2);
  const after = open(collection(200, -39), "circle", linkOf(before));
  assert.notEqual(after.folds.roots[2], before.folds.roots[2]);
  assert.deepEqual([after.store.state.fold, after.store.state.only], [2, [1]]);
});

for (const view of Object.keys(VIEWS)) {
  test(`a zoomed link to the ${view} has the same dancer in the middle of a wide and a tall window`, () => {
    const app = open(collection(12), view, `${view}=0_0_4`);
    const picture = pictureOf(app);
    const { x, y } = placeOf(picture, 10);
    const shift = inUnits(picture.span, DESK.width / 2 - x, DESK.height / 2 - y);
    app.store.set({ camera: panned(app.store.state.camera, shift.x, shift.y) });
    const { spots } = pictureOf(open(app.atlas, view, linkOf(app)), PHONE);
    const offCenter = ({ x, y }) => Math.hypot(x - PHONE.width / 2, y - PHONE.height / 2);
    assert.equal(spots.sort((a, b) => offCenter(a) - offCenter(b))[0].index, 10);
  });
}

test("framing a dance and its neighbours zooms in, and keeps them all in sight", () => {
  for (const size of [DESK, PHONE]) {
    const app = open(collection(200), "map", "dance=17");
    const { focus, box, span } = pictureOf(app, size);
    app.store.set({ camera: framing(app.store.state.camera, focus, { box, span, deepest: 30 }) });
    assert.ok(app.store.state.camera.zoom > 4);
    for (const { x, y } of pictureOf(app, size).focus) assert.ok(x > 0 && y > 0 && x < size.width && y < size.height);
  }
});
