"""The audit's findings on clips whose place in the atlas would mislead."""

from collections.abc import Iterator, Sequence

import numpy as np

from motion_atlas.atlas.method import Method, facings
from motion_atlas.atlas.records import Record
from motion_atlas.settings import Settings
from motion_atlas.skeleton import Rig
from motion_atlas.skeleton.common import missing_landmarks

_STILL = 0.01  # body sizes, which is under a centimetre
_FACING_AWAY = np.cos(np.radians(100))
_MANY_TIMES, _LONG_TAKE = 5, 60  # the median duration, and seconds


def oddities(
    records: Sequence[Record], method: Method, settings: Settings
) -> Iterator[tuple[int, str, dict[str, str]]]:
    """The clip's row, the kind of finding, and its facts. `settings` are settled."""
    facing, durations = facings(records, method.up_axes), [each["metrics"]["duration_seconds"] for each in records]
    usual, ordered = len(records) // 2, sorted(durations)
    for row, record in enumerate(records):
        if record["largest_move"] < _STILL:
            yield row, "motionless", {}
        if facing[row] < _FACING_AWAY and not settings["remove_facing"] and method.preset != "published":
            yield row, "faces-away", {}
        if method.compare == "landmarks" and (missing := missing_landmarks(Rig.from_json(record["rig"]))):
            yield row, "few-landmarks", {"missing": ", ".join(missing).replace("_", " ")}
        if durations[row] > max(_MANY_TIMES * ordered[max(usual - 1 + len(records) % 2, 0)], _LONG_TAKE):
            yield row, "long-take", {"seconds": f"{durations[row]:.0f}"}
