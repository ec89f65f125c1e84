"""What one motion file holds, and what would keep it out of an atlas."""

import sys
from pathlib import Path

from motion_atlas.clip import Clip, sample_clip
from motion_atlas.errors import AtlasError, blame
from motion_atlas.motion.kinematics import children_of
from motion_atlas.readers import ReadOptions, open_source


def inspect(file: Path, fps: float | None = None, layout: list[str] | None = None) -> None:
    with blame(file):
        source = open_source(file, options=ReadOptions(fps, layout))
    problems, clip = [], None
    print(f"Animations ({len(source.animation_names)}):")
    for index, name in enumerate(source.animation_names):
        try:
            skeleton = source.animation(index)
            clip = sample_clip(skeleton)
            remarks = [*clip.notes, *["opens with a rest pose"] * clip.rest_pose_trimmed]
            remarks += ["positions only"] * (not clip.has_rotations)
            facts = "; ".join([f"{clip.duration:.2f} s, {len(skeleton.key_times)} keys", *remarks])
        except AtlasError as error:
            facts = "cannot be read"
            problems.append(str(error))
        print(f"  {index}  {name or '(unnamed)'}: {facts}")

    try:
        skin = source.skin()
        print(f"Mesh: {f'{len(skin.mesh.triangles):,} triangles' if skin else 'none; drawn as a figure'}")
        if clip:
            _print_joints(clip)
            clip.rig.require_human()
    except AtlasError as error:
        problems.append(str(error))
    print("Problems:", *(dict.fromkeys(problems) or ["none"]), sep="\n  ")
    if problems:
        sys.exit(1)


def _print_joints(clip: Clip) -> None:
    names, children, rig = clip.joint_names.tolist(), children_of(clip.parents), clip.rig
    landmarks = {joint: landmark.replace("_", " ") for landmark, joint in rig.landmarks.items()}
    print(f"Joints ({len(names)}), with their regions and landmarks:")
    waiting = [(root, 1) for root in reversed(children[-1])]
    while waiting:
        joint, depth = waiting.pop()
        waiting += [(child, depth + 1) for child in reversed(children[joint])]
        region = rig.regions[joint] if joint in rig.body else "-" if rig.problem else "helper"
        print(f"{' ' * min(depth, 24) + ' ' + names[joint]:<44} {region:<10} {landmarks.get(joint, '')}".rstrip())
