"""Clips as the items of a PyTorch DataLoader. Nothing here imports torch."""

import multiprocessing
from collections.abc import Sequence
from multiprocessing.context import get_spawning_popen
from typing import Any

import numpy as np

from motion_atlas.arrays import Ints
from motion_atlas.tensors.arrays import MotionArrays
from motion_atlas.tensors.augmentation import AugmentationPipeline, Prepared
from motion_atlas.tensors.checks import at_least_one, one_of
from motion_atlas.tensors.layout import DEFAULT_STREAMS, DERIVED, check_streams
from motion_atlas.tensors.packing import LAYOUTS, pack
from motion_atlas.tensors.sequences import kept_frames, uniform_temporal_sample


def _at(clip: MotionArrays, frames: Ints | slice) -> MotionArrays:
    return clip.replace(**{name: getattr(clip, name)[frames] for name in clip.present_streams})


class MotionDataset:
    """Each item is augmented, then its streams are derived, and only then is its length fitted."""

    def __init__(
        self,
        clips: Sequence[MotionArrays],
        *,
        labels: Sequence[Any] | None = None,
        names: Sequence[str] | None = None,
        layout: str = "flat",
        streams: Sequence[str] = DEFAULT_STREAMS,
        augmentation: AugmentationPipeline | None = None,
        temporal: str = "pad",
        target_length: int | None = None,
        seed: int | None = None,
    ) -> None:
        one_of("layout", layout, LAYOUTS)
        one_of("temporal", temporal, ("pad", "crop", "resample", "resample_deterministic"))
        if target_length is not None:
            at_least_one(target_length=target_length)
        elif temporal != "pad":
            raise ValueError(f"temporal={temporal!r} needs target_length")
        self.clips, self.labels, self.names = clips, labels, names
        self.layout, self.streams, self.augmentation = layout, check_streams(streams), augmentation
        self.temporal, self.target_length, self.seed = temporal, target_length, seed
        for clip in clips[:1]:
            pack(_at(clip, slice(1)), False, streams, layout)  # refuses here, not later in a worker
        self._prepared: dict[int, Prepared] = {}
        # Shared, so that `set_epoch` reaches persistent workers too.
        self._epoch = multiprocessing.RawValue("q", 0)

    @classmethod
    def from_preprocessed(cls, loaded: dict[str, Any], **options: Any) -> "MotionDataset":
        """From what `load_preprocessed` returns. `options` are those of the constructor."""
        clips = [MotionArrays(**clip, position_centering=loaded["position_centering"]) for clip in loaded["clips"]]
        return cls(clips, labels=loaded["labels"], names=loaded["filenames"], **options)

    def set_epoch(self, epoch: int) -> None:
        self._epoch.value = epoch

    def __getstate__(self) -> dict[str, Any]:
        # Shared memory can go only to a process that is being started; any other copy gets its own.
        return vars(self) | {"_prepared": {}, "_epoch": self._epoch if get_spawning_popen() else self._epoch.value}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if isinstance(state["_epoch"], int):
            self._epoch = multiprocessing.RawValue("q", state["_epoch"])

    def __len__(self) -> int:
        return len(self.clips)

    def __getitem__(self, index: int) -> dict[str, Any]:
        index = range(len(self))[index]
        rng = np.random.default_rng(None if self.seed is None else [self.seed, self._epoch.value, index])
        clip = self.clips[index]
        draw = self.augmentation.draw(clip.frame_count, rng) if self.augmentation else None
        frames = self._fit(draw.frame_count if draw else clip.frame_count, rng)

        # A difference needs only the frames just before those that are kept, so only those are made.
        depth = max(DERIVED.get(stream, ("", 0))[1] for stream in self.streams)
        needed = np.unique((frames[:, None] - np.arange(depth + 1)).clip(min=0))
        if self.augmentation and draw:
            if index not in self._prepared:
                self._prepared[index] = self.augmentation.prepare(clip).in_single_precision()
            clip = self.augmentation.vary(self._prepared[index], draw, needed)
        else:
            clip = _at(clip, needed)
        rows, time_axis = np.searchsorted(needed, frames), int(self.layout == "ctv")
        packed = pack(clip, False, self.streams, self.layout).take(rows, axis=time_axis)

        shape = list(packed.shape)
        shape[time_axis] = self.target_length or len(frames)
        data = np.zeros(shape, np.float32)
        data.swapaxes(0, time_axis)[: len(frames)] = packed.swapaxes(0, time_axis)
        extras = {
            key: values[index] for key, values in (("label", self.labels), ("name", self.names)) if values is not None
        }
        return {"data": data, "length": len(frames), **extras}

    def _fit(self, frame_count: int, rng: np.random.Generator) -> Ints:
        length = self.target_length or frame_count
        if self.temporal in ("pad", "crop"):
            return kept_frames(frame_count, length, self.temporal)
        sampling = ("train", rng) if self.temporal == "resample" else ("test", None)
        return uniform_temporal_sample(frame_count, length, *sampling) % frame_count
