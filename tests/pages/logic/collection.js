// Made-up collections, and the pages' pictures of them.
import { fromQuery } from "../../../web/js/address.js";
import { Folds } from "../../../web/js/folds.js";
import { compose } from "../../../web/js/stage/picture.js";
import { Store } from "../../../web/js/state.js";
import { Tree } from "../../../web/js/tree.js";
import * as circle from "../../../web/js/views/circle.js";
import * as crown from "../../../web/js/views/crown.js";
import * as map from "../../../web/js/views/map.js";

export const VIEWS = { map, circle, crown };
export const DESK = { width: 1280, height: 660 };
export const PHONE = { width: 390, height: 600 };

/** Numbers from 0 to 1, the same ones every time. */
export function seeded(seed) {
  return () => (seed = (seed * 48271 + 11) % 2147483647) / 2147483647;
}

export function dance(id, name, more = {}) {
  const title = { number: /^\d+$/.test(id) ? id.padStart(2, "0") : "", name, others: [] };
  const facts = { metadata: {}, verified: true, findings: [], copyOf: null, neighbors: [] };
  return { id, shortId: title.number || id, file: `${id}.glb`, title, titles: { english: title }, ...facts, ...more };
}

/**
 * Dances in tight clusters of eight, where the second is a copy of the first, under a balanced tree whose merges crowd
 * near its root. With over 150 it is folded: into the two halves, and those. `from` is the first id.
 */
export function collection(count, from = 1) {
  const random = seeded(count);
  const centers = Array.from({ length: count }, () => [random(), random()]);
  const dances = centers.map((_, index) => {
    const place = centers[index >> 3].map((center) => 0.9 * center + (index < 2 ? 0 : 0.04 * random()));
    const neighbors = [1, 2, 3, 4, 5].filter((step) => step < count).map((step) => [(index + step) % count, step]);
    const places = { umap: place, faithful: place };
    return dance(String(index + from), `A dance with the name ${index + from}`, { places, neighbors });
  });
  const nodes = dances.map((_, medoid) => ({ children: [], height: 0, support: null, medoid }));
  const grow = (first, end) => {
    if (end - first === 1) return first;
    const children = [grow(first, (first + end) >> 1), grow((first + end) >> 1, end)];
    return nodes.push({ children, height: 8 + nodes.length / count, support: random(), medoid: first }) - 1;
  };
  const root = grow(0, count);
  const tree = new Tree(nodes);
  const foldOf = (members, tips) => ({
    nodes: members,
    leafOrder: [...Array(tips).keys()],
    trunk: [members.length - 1],
    curves: members.map((_, place) => {
      const end = place === members.length - 1 ? [0, 6, 0] : [20 * random() - 10, 3 + 12 * random(), 8 * random() - 4];
      return [0, 1 / 3, 2 / 3, 1].map((share) => end.map((value) => value * share));
    }),
  });
  const whole = (node) =>
    foldOf(
      tree.clade(node).sort((a, b) => a - b),
      tree.sizes[node],
    );
  const halves = nodes[root].children;
  return {
    dances,
    clipCount: count,
    nodes,
    folds: count > 150 ? [foldOf([...halves, root], 2), ...halves.map(whole)] : [whole(root)],
    leafOrder: [...dances.keys()],
    nameKinds: ["english"],
    closeness: [1, 2, 4],
    opening: { layout: "faithful", coloring: "column:label", names: { en: "english" }, spreadMerges: true },
    colorings: {
      "column:label": { classes: ["run", "walk"], classOf: dances.map((_, index) => Number(index % 5 > 1)) },
      clade: { classes: ["A", "B"], classOf: dances.map((_, index) => Number(index >= count >> 1)) },
    },
  };
}

export function open(atlas, viewName, query = "") {
  const tree = new Tree(atlas.nodes);
  const shared = { atlas, tree, folds: new Folds(atlas.folds, tree) };
  const page = { ...shared, viewName, view: VIEWS[viewName].createView(shared) };
  return { ...page, store: new Store(fromQuery(page, new URLSearchParams(query)), page.folds, page.view.isTree) };
}

export const pictureOf = (app, size = DESK) => compose(app, size, { left: 0, top: 0, ...size });
