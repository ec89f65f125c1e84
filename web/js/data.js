// What the workflow wrote to web/data/. Dances and tree nodes refer to each other by index.
import { words } from "./language.js";

/** @typedef {"umap" | "faithful"} MapLayout */

/**
 * @typedef {object} Dance
 * @property {string} id
 * @property {string} shortId
 * @property {string} thai
 * @property {string} english
 * @property {string} pronounce
 * @property {Record<string, string>} metadata
 * @property {boolean} verified
 * @property {Record<string, string>[]} findings of the audit: a `kind`, its English `text`, and its facts
 * @property {string} animation
 * @property {number} duration
 * @property {number} symmetry
 * @property {Record<MapLayout, [number, number]>} places 0 to 1, y upwards
 * @property {[number, number][]} neighbors the nearest dances, with their distances
 * @property {number} calibrationTime seconds into the clip at which playback starts
 * @property {number} bodySize head to hips, in the clip's units
 * @property {number[]} centerTrack xyz of the body's centre at evenly spaced phases
 * @property {string} motion
 * @property {string} avatar
 * @property {string} comparisons
 * @property {[string, number] | null} original the source file, and the index of the animation in it
 */

/**
 * @typedef {object} TreeNode the leaves come first, in the order of the dances, and the root last
 * @property {number[]} children
 * @property {number} height the distance at which they merge
 * @property {number | null} support the share of resampled trees that hold this clade
 * @property {number} medoid
 * @property {number[]} energy by region
 * @property {number[][]} curve the four points of its branch in the 3D tree
 */

/**
 * @typedef {object} Coloring
 * @property {string[]} classes
 * @property {number[]} classOf by dance; -1 for none
 * @property {boolean} ordered
 */

/**
 * @typedef {object} Atlas
 * @property {{title: string, credit: string, synthetic: boolean, excluded: string[]}} collection
 * @property {{playbackSpeed: number, cameraDistance: number, fieldOfView: number}} framing
 * @property {number[][]} upright the rows of the turn that makes y point up
 * @property {string[]} regions
 * @property {Dance[]} dances
 * @property {TreeNode[]} nodes
 * @property {Record<MapLayout, {nearest_kept: number, neighbor_recall: number}>} fidelity
 * @property {number[]} leafOrder
 * @property {number[]} trunk
 * @property {Record<string, Coloring>} colorings
 */

/** @param {string} name */
export async function fetchData(name) {
  // Every other file is named by its content, and can stay cached.
  const cache = name === "atlas.json" ? "no-cache" : "default";
  const response = await fetch(`data/${name}`, { cache }).catch(() => null);
  if (!response?.ok) throw new Error(words.missingFile(`data/${name}`));
  return response;
}

/** @returns {Promise<Atlas>} */
export async function loadAtlas() {
  return (await fetchData("atlas.json")).json();
}
