from logging import Logger
from pathlib import Path

from motion_atlas.clip import sample_clip
from motion_atlas.demo import demo_clips
from motion_atlas.demo.glb import to_glb
from motion_atlas.demo.puppet import perform, standing
from motion_atlas.export.preview.figure import solid_figure
from motion_atlas.files import write_bytes


def run(log: Logger, *, clips: list[Path], labels: Path) -> None:
    skin = solid_figure(sample_clip(standing()))
    for path, clip in zip(clips, demo_clips(), strict=True):
        write_bytes(path, to_glb([perform(clip)], skin))
    rows = (f"{clip.id},{clip.english},{clip.family}\n" for clip in demo_clips())
    write_bytes(labels, "".join(["id,english,family\n", *rows]).encode())
    log.info("Generated %d synthetic clips.", len(clips))
