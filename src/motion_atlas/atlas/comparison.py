"""The answer to "how do these two clips differ?"."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from motion_atlas.arrays import Floats, rounded
from motion_atlas.model.alignment import Alignment
from motion_atlas.skeleton import REGIONS

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class Comparison:
    """What `Atlas.compare` returns. Times are seconds from a clip's start, and are the first clip's unless said."""

    names: tuple[str, str]
    durations: tuple[float, float]
    distance: float
    same_motion: bool
    on_common_body: bool  # true if a clip is on another rig, so that the distance is not on the matrix's scale
    alignment: Alignment

    @property
    def mirrored(self) -> bool:
        """Whether the second clip's mirror image was the closer, under `mirror_invariant`."""
        return self.alignment.mirrored

    @property
    def path(self) -> Floats:
        """(step, 2): the moments of the first and the second clip that DTW pairs."""
        return self.alignment.steps / self.alignment.steps[-1] * self.durations

    @property
    def times(self) -> Floats:
        """(frame,): the moments at which the difference is measured."""
        return np.linspace(0, self.durations[0], len(self.alignment.by_frame))

    @property
    def difference(self) -> "pd.DataFrame":
        """Each region's part in the distance, with a row for each of `times` and a column for each region."""
        import pandas as pd

        return pd.DataFrame(self.alignment.by_frame, pd.Index(self.times, name="time"), list(REGIONS))

    @property
    def percents(self) -> dict[str, int]:
        """Each region's share of the whole difference."""
        return dict(zip(REGIONS, self.alignment.percents, strict=True))

    @property
    def region(self) -> str | None:
        """The one that differs most, such as "left-arm"; None for the same motion."""
        return None if self.same_motion else REGIONS[self.alignment.most]

    @property
    def interval(self) -> tuple[float, float] | None:
        """When that region differs most; None if it differs evenly."""
        if self.same_motion or not (frames := self.alignment.stretch):
            return None
        start, end = np.clip(np.add(frames, (-0.5, 0.5)) * self.times[1], 0, self.durations[0]).tolist()
        return start, end

    @property
    def sentence(self) -> str:
        first, second = self.names
        if not self.region:
            return f"{first} and {second} are the same motion{', mirrored' * self.mirrored}."
        when = "evenly throughout"
        if self.interval:
            when = f"above all from {self.interval[0]:.1f} to {self.interval[1]:.1f} s of {first}"
        most, least = (REGIONS[region].replace("-", " ") for region in (self.alignment.most, self.alignment.least))
        return (
            f"{first} and {'the mirror image of ' * self.mirrored}{second} differ most in the {most} "
            f"({self.percents[self.region]}% of the difference), {when}. They differ least in the {least}."
        )

    def __str__(self) -> str:
        return f"{self.sentence}\nDistance: {self.distance:.3f}{', on the common body' * self.on_common_body}"

    def to_json(self) -> dict[str, Any]:
        """Everything as plain values."""
        fields = ("distance", "same_motion", "on_common_body", "mirrored", "region", "interval", "percents", "sentence")
        return {
            **dict(zip(("first", "second"), self.names, strict=True)),
            **{field: getattr(self, field) for field in fields},
            "path": rounded(self.path, 3),
            "times": rounded(self.times, 3),
            "difference": dict(zip(REGIONS, rounded(self.alignment.by_frame.T, 4), strict=True)),
        }

    def plot(self, path: str | Path | None = None) -> "Figure":
        """Draw the difference by region and time, and the path. With a `path`, also save it as .png, .svg or .pdf."""
        from motion_atlas.atlas.comparison_plot import plot_comparison  # matplotlib is slow to load

        return plot_comparison(self, None if path is None else Path(path))
