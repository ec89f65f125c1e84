"""Animations and GLB files for tests, all generated."""

import json
import struct
from dataclasses import replace
from functools import cache

import numpy as np

from motion_atlas.clip import sample_clip
from motion_atlas.demo import demo_clips
from motion_atlas.demo.glb import to_glb
from motion_atlas.demo.puppet import perform, standing
from motion_atlas.export.preview.figure import solid_figure
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.tracks import Track


@cache
def demo_skin():
    clip = sample_clip(standing())
    return solid_figure(clip)


@cache
def demo_animation(number):
    return perform(demo_clips()[number - 1])


@cache
def demo_glb(number):
    return to_glb([demo_animation(number)], demo_skin())


def retimed(animation, change):
    return replace(animation, tracks=[track._replace(times=change(track.times)) for track in animation.tracks])


def after_rest_pose(animation, gap=1 / 24):
    """With one key of the rest pose in front, as the CyberSubin exporter writes."""
    tracks = [
        track._replace(
            times=np.append(0, track.times + gap),
            values=np.vstack([getattr(animation.rest, track.property)[track.node], track.values]),
        )
        for track in animation.tracks
    ]
    return replace(animation, tracks=tracks)


def chain(*tracks, count=3):
    """Joints one unit apart along x, with tracks given as (node, property, times, values[, interpolation])."""
    offsets = np.outer(np.arange(count) > 0, [1.0, 0, 0])
    return Animation(
        name="chain",
        node_parents=np.arange(count) - 1,
        rest=Transforms(offsets, np.tile([0.0, 0, 0, 1], (count, 1)), np.ones((count, 3))),
        tracks=[Track(a, b, np.array(c, float), np.array(d, float), *rest) for a, b, c, d, *rest in tracks],
        joint_nodes=np.arange(count),
        joint_names=[f"joint{index}" for index in range(count)],
        end_site_parents=np.zeros(0, int),
        end_site_offsets=np.zeros((0, 3)),
    )


def split_glb(content):
    size = struct.unpack_from("<I", content, 12)[0]
    return json.loads(content[20 : 20 + size]), bytearray(content[28 + size :])


def join_glb(document, binary):
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN\0") + binary
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def append_view(document, binary, values, **view):
    """Store an array and return its buffer view."""
    document["bufferViews"].append({"buffer": 0, "byteOffset": len(binary), "byteLength": values.nbytes, **view})
    binary += values.tobytes() + bytes(-values.nbytes % 4)
    return len(document["bufferViews"]) - 1
