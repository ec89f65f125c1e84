"""What one motion file holds, and what would keep it out of an atlas."""

import sys
from pathlib import Path

from motion_atlas.clip import sample_clip
from motion_atlas.errors import AtlasError, blame
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import children_of
from motion_atlas.readers import open_source
from motion_atlas.rig import find_rig, read_rig


def inspect(file: Path) -> None:
    with blame(file):
        source = open_source(file)
    problems, skeleton = [], None
    print(f"Animations ({len(source.animation_names)}):")
    for index, name in enumerate(source.animation_names):
        try:
            skeleton = source.animation(index)
            clip = sample_clip(skeleton)
            remarks = [*clip.notes, *["opens with a rest pose"] * clip.rest_pose_trimmed]
            facts = "; ".join([f"{clip.duration:.2f} s, {len(skeleton.key_times)} keys", *remarks])
        except AtlasError as error:
            facts = "cannot be read"
            problems.append(str(error))
        print(f"  {index}  {name or '(unnamed)'}: {facts}")

    try:
        skin = source.skin()
        print(f"Mesh: {f'{len(skin.mesh.triangles):,} triangles' if skin else 'none; drawn as a figure'}")
        if skeleton:
            _print_joints(skeleton)
            find_rig(skeleton.joint_names, skeleton.joint_parents)
    except AtlasError as error:
        problems.append(str(error))
    print("Problems:", *(dict.fromkeys(problems) or ["none"]), sep="\n  ")
    if problems:
        sys.exit(1)


def _print_joints(skeleton: Animation) -> None:
    names, children = skeleton.joint_names, children_of(skeleton.joint_parents)
    rig = read_rig(names, skeleton.joint_parents)
    landmarks = {joint: landmark for landmark, joint in rig.landmarks().items()}
    print(f"Joints ({len(names)}), with their regions and landmarks:")
    waiting = [(root, 1) for root in reversed(children[-1])]
    while waiting:
        joint, depth = waiting.pop()
        waiting += [(child, depth + 1) for child in reversed(children[joint])]
        region = rig.regions[joint] if joint in rig.body else "-" if rig.missing else "helper"
        print(f"{' ' * min(depth, 24) + ' ' + names[joint]:<44} {region:<10} {landmarks.get(joint, '')}".rstrip())
