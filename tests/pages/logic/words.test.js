import assert from "node:assert/strict";
import { test } from "node:test";
import { withinLength } from "../../../web/js/names.js";
import { searcher } from "../../../web/js/search.js";
import { english } from "../../../web/js/strings/english.js";
import { thai } from "../../../web/js/strings/thai.js";
import { closenessOf, differenceSentence, reasonsFor } from "../../../web/js/wording.js";
import { dance } from "./collection.js";

test("search finds what a visitor sees and types, exact matches first", () => {
  const dances = [
    dance("50", "Running start", { metadata: { recorded: "2019-03-04" } }),
    dance("5", "Lulling a Lady to Sleep"),
    dance("12", "จันทร์ทรงกลด"),
    dance("take_7", "Run", { metadata: { year: "2021" } }),
  ];
  const search = searcher(dances);
  const expected = {
    "05 lull": ["5"],
    "05 Lulling a Lady to Sleep": ["5"],
    "05 Lulling…Sleep": ["5"],
    "TAKE_7.glb": ["take_7"],
    2019: ["50"],
    2021: ["take_7"],
    run: ["take_7", "50"],
    5: ["5", "50"],
    "012": ["12"],
    "๑๒": ["12"],
    จันทรทรง: ["12"],
    zzz: [],
    " ": [],
  };
  for (const [query, ids] of Object.entries(expected)) {
    assert.deepEqual(
      search(query).map((index) => dances[index].id),
      ids,
      query,
    );
  }
});

test("a long name keeps its ending, and no Thai mark loses its consonant", () => {
  assert.equal(withinLength("A Kinnorn Walking Around the Cave", 24), "A Kinnorn Walking…Cave");
  assert.equal(withinLength("elbowToKnee1RepsLelbowStart_027", 16), "elbowTo…tart_027");
  for (let most = 12; most < 24; most++) assert.doesNotMatch(withinLength("ที่".repeat(9), most), /…\p{M}|ที?…/u);
});

test("a finding is told in a visitor's terms, or else in its own", () => {
  const atlas = { dances: [dance("21", "Aureole")] };
  const told = (copyOf, ...kinds) =>
    reasonsFor(atlas, { copyOf, findings: kinds.map((kind) => ({ kind, text: "Odd." })) });
  assert.equal(told(0, "missing-animation", "identical-file"), "This is a copy of dance 21.");
  assert.equal(told(null, "motionless", "repaired"), "The dancer does not move.");
  assert.equal(told(null, "unheard-of"), "Odd.");
  assert.deepEqual(Object.keys(thai.reasons), Object.keys(english.reasons));
  for (const kind of ["motionless", "faces-away", "few-landmarks"]) {
    assert.match(thai.finding({ kind, file: "a.bvh", text: "" }), /^a\.bvh \p{Script=Thai}/u);
  }
});

test("a distance is judged against its collection", () => {
  const judged = [1, 1.5, 3, 9].map((distance) => closenessOf({ closeness: [1, 2, 4] }, distance));
  assert.deepEqual(judged, english.closeness);
});

test("an even difference names no moment", () => {
  const alignment = { most: 1, least: 0, percents: [30, 70], third: null };
  const sentence = (more) => differenceSentence({ regions: ["head", "torso"] }, { ...alignment, ...more });
  assert.equal(sentence(), "They differ most in the torso (70% of the difference), and least in the head.");
  assert.match(sentence({ third: 0 }), /\), especially near the start, and least/);
  assert.equal(sentence({ sameMotion: true }), english.sameMotion);
});
