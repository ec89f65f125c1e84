"""Damaging a file's content, for fuzzing its reader."""

from contextlib import suppress

import numpy as np
from hypothesis import strategies as st

from motion_atlas import AtlasError, read_clip

_WORDS = [
    b"",
    b"\n",
    b" ",
    b"nan",
    b"1e308",
    b"-1",
    b"0",
    b"9" * 400,
    b"\xff\xff\xff\x7f",
    b"root",
    b":",
    b"\n7\n",
    b"(",
]
edits = st.lists(
    st.tuples(
        st.integers(0, 10**6), st.sampled_from([0, 1, 4, 30, 10**9]), st.sampled_from(_WORDS) | st.binary(max_size=4)
    ),
    min_size=1,
    max_size=3,
)


def damaged(content, changes):
    for place, removed, added in changes:
        start = place * 7919 % (len(content) + 1)
        content = content[:start] + added + content[start + removed :]
    return content


def assert_read_or_refused(path, **options):
    """Any exception but an AtlasError fails the test."""
    with suppress(AtlasError):
        clip = read_clip(path, **options)
        assert np.isfinite(clip.world_position).all() and np.isfinite(clip.local_rotation_xyzw).all()
