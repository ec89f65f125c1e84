"""Downloading a published collection, without ever replacing a file that is already there."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import pooch
from tqdm import tqdm

from motion_atlas.errors import AtlasError
from motion_atlas.files import sha256, write_bytes


class Download(NamedTuple):
    url: str
    sha256: str


def fetch(downloads: Mapping[Path, Download], staging: Path) -> list[Path]:
    """Download the missing files, and return those that exist with other content and were left alone.

    Files wait in `staging` until all have arrived, so that an interrupted download can be resumed
    and is never mistaken for a small collection.
    """
    pooch.get_logger().setLevel("ERROR")
    missing = {path: download for path, download in downloads.items() if not os.path.lexists(path)}
    for download in tqdm(missing.values(), desc="Downloading", unit="file"):
        try:
            pooch.retrieve(download.url, download.sha256, fname=download.sha256, path=staging)
        except OSError as error:
            raise AtlasError(f"{download.url}: the download failed ({error}); run it again to resume") from error
        except ValueError as error:
            raise AtlasError(f"{download.url}: the download does not match its checksum") from error
    for path, download in missing.items():
        if not os.path.lexists(path):
            write_bytes(path, (staging / download.sha256).read_bytes())
    shutil.rmtree(staging, ignore_errors=True)
    return [path for path, download in downloads.items() if not path.is_file() or sha256(path) != download.sha256]
