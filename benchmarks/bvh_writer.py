"""Writing an animation as BVH text, for benchmarks and tests alike."""

from collections.abc import Callable

import numpy as np
from scipy.spatial.transform import Rotation

from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import children_of


def to_bvh(
    animation: Animation,
    rename: Callable[[str], str] = str,
    unit: float = 1.0,
    reverse: bool = False,
    tilt: Rotation | None = None,
) -> str:
    """With other joint names, another unit, the children in reverse order, or the whole turned."""
    times, lines, columns = animation.key_times, ["HIERARCHY"], []
    local, children = animation.pose(times).local, children_of(animation.joint_parents)

    def write(joint: int, is_root: bool) -> None:
        offset = animation.rest.translation[joint] * unit
        turn = Rotation.from_quat(local.rotation[:, joint])
        lines.append(f"{'ROOT' if is_root else 'JOINT'} {rename(animation.joint_names[joint])}\n{{")
        lines.append("OFFSET {} {} {}".format(*offset))
        lines.append(f"CHANNELS {'6 Xposition Yposition Zposition' if is_root else 3} Zrotation Xrotation Yrotation")
        if is_root:
            columns.append((tilt or Rotation.identity()).apply(local.translation[:, joint].copy()) * unit)
            turn = tilt * turn if tilt else turn
        columns.append(turn.as_euler("ZXY", degrees=True, suppress_warnings=True))
        for child in children[joint][:: -1 if reverse else 1]:
            write(child, False)
        lines.append("}")

    write(children[-1][0], True)
    lines += ["MOTION", f"Frames: {len(times)}", f"Frame Time: {times[1] - times[0]}"]
    return "\n".join(lines + [" ".join(f"{value:.6f}" for value in row) for row in np.hstack(columns)]) + "\n"
