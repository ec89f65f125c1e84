import sys
from logging import Logger, StreamHandler
from pathlib import Path
from typing import Any

from motion_atlas.atlas.collection.fetch import Download, fetch


def run(log: Logger, *, collection: dict[str, Any], folder: str, fetch_url: str | None) -> None:
    base, data = (fetch_url or collection["url"]).rstrip("/"), Path(folder)
    downloads = {
        data / name: Download(f"{base}/{file['source']}", file["sha256"]) for name, file in collection["files"].items()
    }
    log.addHandler(StreamHandler(sys.stderr))
    for path in fetch(downloads, staging=data / ".download"):
        log.warning("Kept your %s, which differs from the published file.", path)
    log.info("%s is in %s. %s", collection["title"], data, collection["credit"])
