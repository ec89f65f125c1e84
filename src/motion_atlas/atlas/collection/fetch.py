"""Downloading a published collection, without ever replacing a file that is already there."""

import os
import shutil
from collections.abc import Mapping
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

import pooch
from tqdm import tqdm

from motion_atlas.errors import AtlasError
from motion_atlas.files import sha256, write_bytes

RETRIES = 5  # pooch waits a second longer before each, so 15 s in all

_TRY_LATER = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_EARLY, HTTPStatus.TOO_MANY_REQUESTS)


class Download(NamedTuple):
    url: str
    sha256: str


def _stop_if_refused(response: Any, **_: Any) -> None:
    """Keep pooch from retrying an answer that waiting will not change, such as 404."""
    status = response.status_code
    if HTTPStatus.BAD_REQUEST <= status < HTTPStatus.INTERNAL_SERVER_ERROR and status not in _TRY_LATER:
        response.close()
        raise AtlasError(f"{response.url}: the download failed ({status} {response.reason})")


def fetch(downloads: Mapping[Path, Download], staging: Path) -> list[Path]:
    """Download the missing files, and return those that exist with other content and were left alone.

    Files wait in `staging` until all have arrived, so that an interrupted download can be resumed
    and is never mistaken for a small collection. A busy server, a broken connection or a damaged download
    is tried again, up to `RETRIES` times.
    """
    pooch.get_logger().setLevel("ERROR")
    missing = {path: download for path, download in downloads.items() if not os.path.lexists(path)}
    urls = {download.sha256: download.url for download in missing.values()}
    store = pooch.Pooch(staging, "", registry={digest: digest for digest in urls}, urls=urls, retry_if_failed=RETRIES)
    downloader = pooch.HTTPDownloader(hooks={"response": _stop_if_refused})
    for download in tqdm(missing.values(), desc="Downloading", unit="file"):
        try:
            store.fetch(download.sha256, downloader=downloader)
        except OSError as error:
            raise AtlasError(f"{download.url}: the download failed ({error}); run it again to resume") from error
        except ValueError as error:
            raise AtlasError(f"{download.url}: the download does not match its checksum") from error
    for path, download in missing.items():
        if not os.path.lexists(path):
            write_bytes(path, (staging / download.sha256).read_bytes())
    shutil.rmtree(staging, ignore_errors=True)
    return [path for path, download in downloads.items() if not path.is_file() or sha256(path) != download.sha256]
