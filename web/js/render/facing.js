// A search ignores which way a dancer faces, so its matches are turned to face as the query does.
import { Matrix4 } from "three";
import { timeAt } from "../span.js";

const POSITIONS = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** @typedef {{dancer: import("./dancer.js").Dancer, span: import("../span.js").Span}} Phrase */

/**
 * Turn the follower about the vertical, by the mean angle between the two dancers' hips.
 * @param {Phrase} leader
 * @param {Phrase} follower
 * @param {boolean} mirrored whether it is to face as the leader's mirror image does
 */
export function faceAlike(leader, follower, mirrored) {
  let [cosine, sine] = [0, 0];
  for (const position of POSITIONS) {
    const [wanted, own] = [leader, follower].map(({ dancer, span }) => dancer.hipLine(timeAt(span, position)));
    if (mirrored) wanted.z *= -1; // left and right change places too
    cosine += own.x * wanted.x + own.z * wanted.z;
    sine += own.z * wanted.x - own.x * wanted.z;
  }
  follower.dancer.upright = new Matrix4().makeRotationY(Math.atan2(sine, cosine)).multiply(follower.dancer.upright);
}
