// What the workflow wrote to web/data/. Dances and tree nodes refer to each other by index.
import { loadEntry } from "./downloads.js";
import { seatGuests } from "./guests.js";
import { language } from "./language.js";
import { loadPack } from "./pack.js";

/** @typedef {"umap" | "faithful"} MapLayout */
/** @typedef {"thai" | "pronounce" | "english"} NameKind */
/** @typedef {{number: string, name: string, others: string[]}} Title either of the first two may be empty */

/**
 * @typedef {object} Dance
 * @property {string} id
 * @property {string} shortId
 * @property {string} file the name of its source file
 * @property {Record<NameKind, Title>} titles
 * @property {Title} title the one in the interface's language
 * @property {Record<string, string>} metadata
 * @property {boolean} verified
 * @property {Record<string, string>[]} findings of the audit: a `kind`, its English `text`, and its facts
 * @property {number | null} copyOf the dance whose motion it repeats
 * @property {string} animation
 * @property {string} upAxis
 * @property {number} duration
 * @property {number} speed of the average joint, in body sizes a second
 * @property {number} symmetry
 * @property {Record<MapLayout, [number, number]>} places 0 to 1, y upwards
 * @property {[number, number][]} neighbors the nearest dances, with their distances
 * @property {string} motion
 * @property {string} avatar
 * @property {[string, number] | null} original the source file, and the index of the animation in it
 * @property {{onCommonBody: boolean}} [guest] only a guest has it. On the common body, distances have another scale
 */

/**
 * @typedef {object} TreeNode the leaves come first, in the order of the dances, and the root last
 * @property {number[]} children
 * @property {number} height the distance at which they merge
 * @property {number | null} support the share of resampled trees that hold this clade
 * @property {number} medoid
 * @property {number[]} energy by region, in whole percent
 * @property {number} [host] for a guest, which is in no clade, its nearest leaf
 */

/**
 * @typedef {object} Fold a piece of the tree that fits a screen; a small tree is one piece
 * @property {number[]} nodes its tips, then its merges. The other fields count in this list
 * @property {number[]} leafOrder
 * @property {number[][][]} curves the four points of each node's branch in the 3D tree
 * @property {number[]} trunk
 */

/**
 * @typedef {object} Coloring
 * @property {string[]} classes
 * @property {number[]} classOf by dance; -1 for none, and GUEST for a guest
 * @property {boolean} ordered
 * @property {number[]} [numbers] by dance, for a column of numbers
 */

/**
 * @typedef {object} Opening how the pages look until the visitor chooses otherwise
 * @property {MapLayout} layout
 * @property {string} coloring
 * @property {Record<typeof language, NameKind>} names
 * @property {boolean} spreadMerges whether the circle's scale stretches where merges crowd
 */

/**
 * @typedef {object} Atlas
 * @property {{title: string, credit: string, synthetic: boolean, excluded: number}} collection
 * @property {{playbackSpeed: number, cameraDistance: number, fieldOfView: number}} framing
 * @property {Opening} opening
 * @property {NameKind[]} nameKinds
 * @property {number[]} closeness the greatest distances that are very close, close, and ordinary
 * @property {Record<string, number[][]>} upright by up axis, the rows of the turn that makes y point up
 * @property {string[]} regions
 * @property {string[]} features the files that lead to what the worker searches and aligns
 * @property {Dance[]} dances the collection's clips, then any guests
 * @property {number} clipCount without the guests
 * @property {TreeNode[]} nodes
 * @property {Record<MapLayout, {nearest_kept: number, neighbor_recall: number}>} fidelity
 * @property {number[]} leafOrder
 * @property {Fold[]} folds
 * @property {string} phrases the file of the Phrases view
 * @property {Record<string, Coloring>} colorings
 */

/** @returns {Promise<Atlas>} */
export async function loadAtlas() {
  const entry = await loadEntry();
  const [index, guests] = await Promise.all([loadPack(entry.index), entry.guests ? loadPack(entry.guests) : null]);
  const atlas = /** @type {Atlas} */ (index);
  for (const dance of atlas.dances) dance.title = dance.titles[atlas.opening.names[language]];
  if (guests) {
    seatGuests(atlas, guests.dances);
    atlas.features.push(guests.features);
  }
  return atlas;
}

/** Whether there are too many dances to show all at once. @param {Atlas} atlas */
export const isLarge = ({ folds }) => folds.length > 1;

/** Whether a colouring's classes are parts of the tree, whose letters change with it. @param {string} key */
export const isOfTree = (key) => key === "branch" || key === "clade";
