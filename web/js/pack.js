// Loads from web/data/, and reads the container that src/motion_atlas/preview/pack.py writes.
import { words } from "./language.js";

const TYPES = {
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  float32: Float32Array,
};

/** @param {string} name */
export async function fetchData(name) {
  // Every other file is named by its content, and can stay cached.
  const cache = name === "atlas.json" ? "no-cache" : "default";
  const response = await fetch(`data/${name}`, { cache }).catch(() => null);
  if (!response?.ok) throw new Error(words.missingFile(`data/${name}`));
  return response;
}

/** @typedef {Record<string, any>} Pack the header's fields and the typed arrays, by name */

/**
 * @param {string} name
 * @returns {Promise<Pack>}
 */
export async function loadPack(name) {
  const { body } = await fetchData(name);
  const buffer = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let offset = 4 + new DataView(buffer).getUint32(0, true);
  const { arrays, ...pack } = JSON.parse(new TextDecoder().decode(buffer.slice(4, offset)));
  for (const [key, type, count] of /** @type {[string, keyof TYPES, number][]} */ (arrays)) {
    pack[key] = new TYPES[type](buffer, offset, count);
    offset += Math.ceil(pack[key].byteLength / 4) * 4;
  }
  return pack;
}
