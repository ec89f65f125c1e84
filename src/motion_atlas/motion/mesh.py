"""The body that a skeleton wears."""

import hashlib
from typing import NamedTuple

from motion_atlas.arrays import Floats, Ints


class Mesh(NamedTuple):
    """Triangles whose vertices each follow up to four bones."""

    positions: Floats  # (vertex, 3)
    triangles: Ints  # (triangle, 3)
    bones: Ints  # (vertex, 4)
    weights: Floats  # (vertex, 4)


class Skin(NamedTuple):
    """A mesh and how it is bound to one clip's joints."""

    mesh: Mesh
    bone_joints: Ints  # (bone,) the joint that moves each bone
    inverse_bind: Floats  # (bone, 4, 4) from the mesh's space to the joint's

    def avatar_id(self, joint_names: list[str]) -> str:
        """Equal for one shape on one list of bones. Weights are left out: exporters refit them to each clip."""
        bones = repr([joint_names[joint] for joint in self.bone_joints]).encode()
        return hashlib.sha256(self.mesh.positions.tobytes() + self.mesh.triangles.tobytes() + bones).hexdigest()[:12]
