// What the workflow wrote to web/data/.

/**
 * @typedef {object} Dance
 * @property {string} id
 * @property {string} thai
 * @property {string} english
 * @property {string} pronounce
 * @property {Record<string, string>} metadata
 * @property {boolean} verified
 * @property {string[]} issues
 * @property {[number, number]} map 0 to 1, y upwards
 * @property {string} dominantRegion
 * @property {number} calibrationTime seconds into the clip at which playback starts
 * @property {number} bodySize head to hips, in the clip's units
 * @property {number[]} centerTrack xyz of the body's centre at evenly spaced phases
 * @property {string} motion
 * @property {string} avatar
 */

/**
 * @typedef {object} Atlas
 * @property {{title: string, credit: string, synthetic: boolean}} collection
 * @property {{playbackSpeed: number, cameraDistance: number, fieldOfView: number}} framing
 * @property {string[]} regions
 * @property {Dance[]} dances
 */

/** @param {string} name */
export async function fetchData(name) {
  // Every other file is named by its content, and can stay cached.
  const response = await fetch(`data/${name}`, { cache: name === "atlas.json" ? "no-cache" : "default" });
  if (!response.ok) {
    throw new Error(`The file data/${name} is missing. Build the atlas with “snakemake --cores 8”, then reload.`);
  }
  return response;
}

/** @returns {Promise<Atlas>} */
export async function loadAtlas() {
  return (await fetchData("atlas.json")).json();
}
