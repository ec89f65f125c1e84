// How a card's dancers are shared out among its panes, and what each pane must hold.

// Body sizes round the joints. The top of a head is about a third of one from its joint.
const [BODY_MARGIN, HAND_MARGIN] = [0.36, 0.1];
const HAND_REACH = 0.2; // from its middle; the close-up is never tighter, so it holds still as fingers move

/** @typedef {import("./dancer.js").Dancer} Dancer */

/**
 * One outline for all gives them one scale, and holds their mirror images. Measuring it moves the dancers.
 * @param {Dancer[]} dancers
 * @param {boolean} fromHips
 * @param {number[][]} [spans] that they play, if not their whole dances
 */
export const outlineOf = (dancers, fromHips, spans) =>
  dancers
    .flatMap((dancer, place) => dancer.outline(fromHips, spans?.[place]))
    .flatMap((point) => [point, point.clone().setX(-point.x)]);

/**
 * @param {Dancer[]} dancers
 * @param {number[][]} [spans] that they play, if not their whole dances
 * @returns {(state: {overlaid: boolean, hands: boolean, mirror: boolean}) => import("./showcase.js").Shot[]} for
 *   dancers who are posed. They keep their order, so that each stays under its name
 */
export function shotsOf(dancers, spans) {
  const [apart, atHips] = [false, dancers.length > 1].map((fromHips) => outlineOf(dancers, fromHips, spans));
  return ({ overlaid, hands, mirror }) => {
    const together = overlaid && dancers.length > 1;
    for (const dancer of dancers) {
      dancer.root.position.set(0, 0, 0);
      // Overlaid at the hips, as the distance compares them.
      if (together) dancer.root.position.sub(dancer.locate(dancer.motion.hips));
    }
    const groups = together ? [dancers] : dancers.map((dancer) => [dancer]);
    if (!hands)
      return groups.map((group) => ({ dancers: group, points: together ? atHips : apart, margin: BODY_MARGIN }));
    return groups.flatMap((group) =>
      (mirror ? [1, 0] : [0, 1]).map((side) => ({
        dancers: group,
        points: group.flatMap((dancer) => aroundHand(dancer, dancer.root.scale.x < 0 ? 1 - side : side)),
        margin: HAND_MARGIN,
      })),
    );
  };
}

/** @type {(dancer: Dancer, side: number) => import("three").Vector3[]} */
function aroundHand(dancer, side) {
  const joints = dancer.motion.hands[side].map((joint) => dancer.locate(joint));
  const middle = joints.reduce(
    (sum, joint) => sum.addScaledVector(joint, 1 / joints.length),
    joints[0].clone().setScalar(0),
  );
  return [...joints, ...[-HAND_REACH, HAND_REACH].map((reach) => middle.clone().addScalar(reach))];
}
