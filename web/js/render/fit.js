// Where a camera must stand to have a dancer in its picture.
import { Box3, Vector3 } from "three";

/**
 * For a camera that looks along -z.
 * @param {Vector3[]} points that it must see
 * @param {number} margin round each of them
 * @param {{fov: number, aspect: number}} camera its vertical angle in degrees, and its width over its height
 */
export function fit(points, margin, { fov, aspect }) {
  const target = new Box3().setFromPoints(points).getCenter(new Vector3());
  const slope = Math.tan((fov * Math.PI) / 360);
  let distance = 0;
  for (const { x, y, z } of points) {
    const across = (Math.abs(x - target.x) + margin) / (slope * aspect);
    distance = Math.max(distance, Math.max(across, (Math.abs(y - target.y) + margin) / slope) + z - target.z);
  }
  return { target, distance };
}
