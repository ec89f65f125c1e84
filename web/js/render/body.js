// An avatar's mesh, bent to a pose. Skinning here in JavaScript is several times faster than a software GPU's.
import { BufferAttribute, BufferGeometry, DynamicDrawUsage } from "three";

/**
 * @typedef {object} Level
 * @property {Float32Array} positions
 * @property {Int8Array} normals
 * @property {Uint16Array} bones four a vertex, strongest first
 * @property {Uint8Array} weights
 * @property {Uint16Array | Uint32Array} triangles
 */

/**
 * @param {import("../pack.js").Pack} pack
 * @returns {Level[]} coarsest first
 */
export function avatarLevels(pack) {
  return Array.from({ length: pack.levels }, (_, level) => ({
    positions: pack[`positions${level}`],
    normals: pack[`normals${level}`],
    bones: pack[`bones${level}`],
    weights: pack[`weights${level}`],
    triangles: pack[`triangles${level}`],
  }));
}

export class Body extends BufferGeometry {
  /** @param {Level} level */
  constructor(level) {
    super();
    this.level = level;
    this.setIndex(new BufferAttribute(level.triangles, 1));
    for (const name of ["position", "normal"]) {
      this.setAttribute(
        name,
        new BufferAttribute(new Float32Array(level.positions.length), 3).setUsage(DynamicDrawUsage),
      );
    }
  }

  /** @param {import("three").Matrix4[]} matrices one a bone */
  bend(matrices) {
    const { positions, normals, bones, weights } = this.level;
    const { position, normal } = this.attributes;
    const [bentPositions, bentNormals] = [position.array, normal.array];
    for (let at = 0, slots = 0; at < positions.length; at += 3, slots += 4) {
      // prettier-ignore
      const x = positions[at], y = positions[at + 1], z = positions[at + 2];
      // prettier-ignore
      const a = normals[at], b = normals[at + 1], c = normals[at + 2];
      // prettier-ignore
      let px = 0, py = 0, pz = 0, nx = 0, ny = 0, nz = 0, total = 0;
      for (let slot = slots; slot < slots + 4 && weights[slot]; slot++) {
        const weight = weights[slot];
        const m = matrices[bones[slot]].elements;
        px += weight * (m[0] * x + m[4] * y + m[8] * z + m[12]);
        py += weight * (m[1] * x + m[5] * y + m[9] * z + m[13]);
        pz += weight * (m[2] * x + m[6] * y + m[10] * z + m[14]);
        nx += weight * (m[0] * a + m[4] * b + m[8] * c);
        ny += weight * (m[1] * a + m[5] * b + m[9] * c);
        nz += weight * (m[2] * a + m[6] * b + m[10] * c);
        total += weight;
      }
      bentPositions[at] = px / total;
      bentPositions[at + 1] = py / total;
      bentPositions[at + 2] = pz / total;
      bentNormals[at] = nx;
      bentNormals[at + 1] = ny;
      bentNormals[at + 2] = nz;
    }
    position.needsUpdate = normal.needsUpdate = true;
  }
}
