"""From named positions to keyframes, whose forward kinematics give those positions back."""

from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats, unit
from motion_atlas.clip.positions.body import build_body, is_mirrored
from motion_atlas.clip.positions.gaps import ever_seen, fill_gaps, long_gaps, seen_span, with_gaps_marked
from motion_atlas.clip.positions.orientation import standing_along, world_rotations
from motion_atlas.errors import AtlasError, abridged
from motion_atlas.motion import rotations
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.tracks import Track

_NOT_BONES = ("nose", "Ear", "Heel")


def frame_times(frames: np.ndarray, frame_rate: float | None) -> Floats:
    """Frame numbers as seconds."""
    if frame_rate is None:
        raise AtlasError("it does not state its frames a second. Set `frame_rate` (in Python, `fps=`)")
    if not 1e-3 <= frame_rate <= 1e4:
        raise AtlasError(f"{frame_rate:g} is not a possible number of frames a second")
    return frames / frame_rate


def animate_positions(
    positions: np.ndarray, names: Sequence[str], times: Floats, name: str = "", notes: Sequence[str] = ()
) -> Animation:
    """Keyframes for (time, joint, xyz) positions, in which NaN marks a gap. Rotations are estimates."""
    positions = with_gaps_marked(positions)
    span, span_notes = seen_span(positions, times)
    (positions, seen), times = ever_seen(positions[span], names), times[span]
    if unseen := [each for each in names if each not in seen]:
        notes = [*notes, f"has no positions for {abridged(unseen)}, which are left out"]
    notes = [*notes, *span_notes, *long_gaps(positions, seen, times)]
    body = build_body(fill_gaps(positions), seen)
    up = unit(body.at("head") - body.middle("Foot")).mean(axis=0)
    if is_mirrored(body):
        depth = 1 if np.abs(up).argmax() == 2 else 2
        body.positions[..., depth] *= -1
        notes.append(f"has left-handed axes, in which the body is its own mirror image, so {'xyz'[depth]} is reversed")

    world, count = world_rotations(body), len(body.names)
    rest = Transforms(np.zeros((count, 3)), np.tile(rotations.IDENTITY, (count, 1)), np.ones((count, 3)))
    rest.rotation[body.roles["hips"]] = standing_along(up)
    tracks = []
    for joint, parent in enumerate(body.parents.tolist()):
        translation, rotation = body.positions[:, joint], world[:, joint]
        if parent >= 0:
            back = world[:, parent] * [-1, -1, -1, 1]
            translation = np.einsum("tij,tj->ti", rotations.to_matrix(back), translation - body.positions[:, parent])
            rotation = rotations.multiply(back, rotation)
            rest.translation[joint] = np.median(translation, axis=0)
        tracks += [Track(joint, "translation", times, translation), Track(joint, "rotation", times, rotation)]
    return Animation(
        name=name,
        node_parents=body.parents,
        rest=rest,
        tracks=tracks,
        joint_nodes=np.arange(count),
        joint_names=body.names,
        end_site_parents=np.zeros(0, int),
        end_site_offsets=np.zeros((0, 3)),
        notes=tuple(notes),
        human_bones={role: joint for role, joint in body.roles.items() if not role.endswith(_NOT_BONES)},
        has_rotations=False,
    )
