"""Archives of earlier formats, brought up to the present one."""

from dataclasses import replace

import numpy as np

from motion_atlas.motion.kinematics import Transforms, forward_kinematics, parents_first
from motion_atlas.skeleton import REGIONS, Shape, read_rig
from motion_atlas.skeleton.overrides import EVERY_CLIP


def from_version_1(archive: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """It kept no rig but the regions, which hold what its config had set. Every source had rotations."""
    names, parents, regions = archive["joint_names"].tolist(), archive["parents"], archive["joint_groups"].tolist()
    at_rest = Transforms(archive["rest_offsets"], archive["rest_rotation_xyzw"], archive["local_scale"][0])
    rest = forward_kinematics(at_rest.to_matrices(), parents)
    carriers = archive["end_site_parents"]
    tips = np.einsum("nij,nj->ni", rest[carriers, :3, :3], archive["end_site_offsets"])
    shape = Shape(rest[:, :3, 3], archive["world_position"], carriers, tips)
    rig = read_rig(names, parents, shape=shape)
    # Regions that lack a limb are those of a rig that was not understood, and say nothing.
    if rig.regions != regions and set(regions) >= set(REGIONS):
        keys = {region: "neck" if region == "head" else region.replace("-", "_") for region in REGIONS[:-1]}
        starts = {keys[regions[j]]: names[j] for j in reversed(parents_first(parents)) if regions[j] in keys}
        rig = replace(read_rig(names, parents, {EVERY_CLIP: starts}, shape), regions=regions, settings_used=[])
    return archive | {"has_rotations": np.array(True), "rig": np.array(rig.to_json())}
