import sys
from logging import Logger, StreamHandler

from motion_atlas.atlas.collection.fetch import Download, fetch
from runtime.plan import DATA, FETCHABLE


def run(log: Logger, *, fetch_url: str | None) -> None:
    base = (fetch_url or FETCHABLE["url"]).rstrip("/")
    downloads = {
        DATA / name: Download(f"{base}/{file['source']}", file["sha256"]) for name, file in FETCHABLE["files"].items()
    }
    log.addHandler(StreamHandler(sys.stderr))
    for path in fetch(downloads, staging=DATA / ".download"):
        log.warning("Kept your %s, which differs from the published file.", path)
    log.info("%s is in %s. %s", FETCHABLE["title"], DATA, FETCHABLE["credit"])
