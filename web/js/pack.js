// Reads the container that src/motion_atlas/export/preview/pack.py writes.
import { download } from "./downloads.js";

const TYPES = {
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  float32: Float32Array,
};

/** @typedef {Record<string, any>} Pack the header's fields and the typed arrays, by name */

/**
 * @param {string} name of a file; where several packs share one, "#" and the range of this one's bytes follow
 * @returns {Promise<Pack>}
 */
export async function loadPack(name) {
  const [file, range] = name.split("#");
  const buffer = await download(file, async (response) => {
    const [start, end] = range?.split("-").map(Number) ?? [];
    const bytes = range ? new Response((await response.arrayBuffer()).slice(start, end)).body : response.body;
    return new Response(bytes?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  });
  let offset = 4 + new DataView(buffer).getUint32(0, true);
  const { arrays, ...pack } = JSON.parse(new TextDecoder().decode(buffer.slice(4, offset)));
  for (const [key, type, count] of /** @type {[string, keyof TYPES, number][]} */ (arrays)) {
    pack[key] = new TYPES[type](buffer, offset, count);
    offset += Math.ceil(pack[key].byteLength / 4) * 4;
  }
  return pack;
}
