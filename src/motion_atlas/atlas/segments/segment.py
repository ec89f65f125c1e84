"""A stretch of a take, as its table gives it."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from motion_atlas.atlas.labels import Label
from motion_atlas.errors import AtlasError

ELAN_SUFFIX = ".eaf"
_DECIMALS = 2  # in ids; always as many, or 3.9 would sort before 3.15
_MOMENT = 2.0  # seconds: more than rounding to whole seconds, or a video that ran on, adds to a take


class Segment(NamedTuple):
    """One row of a table of segments. `Segment(*json.loads(json.dumps(segment)))` is the same segment."""

    table: str  # the file, for messages
    line: int  # from 1; in an ELAN file, the annotation's number
    start: float  # from the take's start
    end: float | None  # None is the take's end
    in_frames: bool  # otherwise in seconds
    label: Label
    id: str = ""  # the clip's whole id, where the table gives one

    @property
    def is_whole(self) -> bool:
        """Such a row only labels its take."""
        return self.start == 0 and self.end is None

    @property
    def suffix(self) -> str:
        """What tells this clip from the take's others: `3.90-10.10`, `31.70-end`, or in frames `f468-1212`."""
        mark, decimals = ("f", 0) if self.in_frames else ("", _DECIMALS)
        end = "end" if self.end is None else f"{self.end:.{decimals}f}"
        return f"{mark}{max(0, self.start):.{decimals}f}-{end}"

    @property
    def place(self) -> str:
        """Where the user finds the row."""
        if not self.line:
            return f"a row of {self.table}"
        return f"{self.table}: {'annotation' if self.table.lower().endswith(ELAN_SUFFIX) else 'line'} {self.line}"

    def only_span(self) -> "Segment":
        """Without what changes when other rows come or a label is mended, which must not redo a clip."""
        return self._replace(line=0, label={})

    def span(self, first_key: float, last_key: float, frame_rate: float) -> tuple[float, float]:
        """The start and end in seconds on the file's own clock. What overshoots the take by a moment is clipped.

        Args:
            first_key: When the take starts on that clock, which is the table's second 0 and frame 0.
            last_key: When it ends.
            frame_rate: The file's own frames a second.

        Example:
            A row from 2 to 9.2 in a take that runs from 1 s to 10 s gives `(3.0, 10.0)`.
        """
        duration, rate = last_key - first_key, frame_rate if self.in_frames else 1.0
        start, end = self.start / rate, duration if self.end is None else self.end / rate
        inside = min(end, duration) - max(start, 0)
        if inside <= 0 or max(-start, end - duration) > min(_MOMENT, inside):
            raise AtlasError(f"{self.place} {self._how_outside(duration, frame_rate)}")
        return first_key + max(start, 0), min(first_key + end, last_key)

    def _how_outside(self, duration: float, frame_rate: float) -> str:
        unit, length = ("frames", round(duration * frame_rate)) if self.in_frames else ("s", round(duration, 2))
        end = "the end" if self.end is None else f"{self.end:.10g}"
        cause = f"runs from {self.start:.10g} to {end} ({unit}), outside its take, which lasts {length:.10g} {unit}"
        if not self.in_frames and self.end and self.start % 60 == self.end % 60 == 0:
            return f"{cause}; a spreadsheet takes 1:15 for hours and minutes, so type 0:01:15 or 75"
        return cause


def segments_between(duration: float, cuts: Iterable[float]) -> list[Segment]:
    """The segments into which `cuts` divide a take, all in seconds, rounded as a table of cuts holds them.

    Example:
        `[each.suffix for each in segments_between(9.0, [4.25])]` is `["0.00-4.25", "4.25-9.00"]`.
    """
    edges = sorted({round(float(edge), _DECIMALS) for edge in (0, *cuts, duration)})
    return [Segment("the cuts", line, *span, False, {}) for line, span in enumerate(pairwise(edges), 1)]
