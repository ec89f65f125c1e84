import assert from "node:assert/strict";
import { test } from "node:test";
import { toQuery } from "../../../web/js/address.js";
import { GUEST, seatGuests } from "../../../web/js/guests.js";
import { searcher } from "../../../web/js/search.js";
import { danceAt } from "../../../web/js/stage/picking.js";
import { collection, open, pictureOf, VIEWS } from "./collection.js";

/** Three guests are nearest to one dance, and the fourth to another. */
function withGuests(count) {
  const atlas = collection(count);
  const guests = [5, 5, 5, 11].map((host, place) => ({
    id: `guest:Student ${place}`,
    name: `Student ${place}`,
    file: `Student ${place}.bvh`,
    places: atlas.dances[host].places,
    neighbors: [[host, 1]],
  }));
  seatGuests(atlas, guests);
  return atlas;
}

for (const view of Object.keys(VIEWS)) {
  test(`in the ${view}, a guest is marked, stands near its nearest dance, and can be chosen`, () => {
    const picture = pictureOf(open(withGuests(24), view));
    const spot = (dance) => picture.spots.find(({ index }) => index === dance);
    [5, 5, 5, 11].forEach((host, place) => {
      const guest = spot(24 + place);
      assert.ok(guest.guest && Math.hypot(guest.x - spot(host).x, guest.y - spot(host).y) < 9 * guest.size);
      assert.equal(danceAt(picture, guest), 24 + place);
    });
  });
}

for (const view of ["circle", "crown"]) {
  test(`guests move no dancer of the ${view}, whole or folded`, () => {
    for (const count of [24, 200]) {
      const clips = (atlas) =>
        pictureOf(open(atlas, view)).spots.flatMap(({ index, x, y, clade }) =>
          index < count ? [[index, x, y, clade?.count]] : [],
        );
      assert.deepEqual(clips(withGuests(count)), clips(collection(count)));
    }
  });
}

test("a guest is found by name, opens the clade of its nearest dance, and is in a link", () => {
  const app = open(withGuests(200), "circle");
  assert.deepEqual(searcher(app.atlas.dances)("student 3"), [203]);
  app.store.choose(203);
  app.store.set({ only: [GUEST] });
  const { spots } = pictureOf(app);
  assert.ok(spots.some(({ index, clade }) => index === 11 && !clade));
  const { state } = open(app.atlas, "circle", String(toQuery(app, app.store.state, ""))).store;
  assert.deepEqual([state.selected, state.only, state.fold], [203, [GUEST], 1]);
});
