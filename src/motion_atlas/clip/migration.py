"""Archives of earlier formats, brought up to the present one."""

import numpy as np

from motion_atlas.skeleton import read_rig


def from_version_1(archive: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """It kept no rig, and every source had rotations."""
    rig = read_rig(archive["joint_names"], archive["parents"])
    return archive | {"has_rotations": np.array(True), "rig": np.array(rig.to_json())}
