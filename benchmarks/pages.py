"""Measure each page in headless Chromium with software rendering, beside an empty canvas in the same run."""

from statistics import median

from playwright.sync_api import Browser

from browser import READY, chromium, serve
from harness import arguments, print_table, scratch_project

EMPTY_CANVAS = """<!doctype html><body style="margin:0"><canvas width="1440" height="900"></canvas><script>
const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false });
gl.clearColor(0, 0, 0, 1);
(function draw() { gl.clear(gl.COLOR_BUFFER_BIT); requestAnimationFrame(draw); })();
document.documentElement.dataset.ready = "true";
</script>"""

NOTE_WHEN_READY = """new MutationObserver(() => {
  const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  window.loaded ??= [performance.now() / 1e3, entries.reduce((sum, entry) => sum + entry.transferSize, 0) / 1e6];
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""

FRAME_RATE = """new Promise((resolve) => {
  let frames = 0;
  const start = performance.now();
  (function count() {
    const seconds = (performance.now() - start) / 1e3;
    seconds < 3 ? (frames++, requestAnimationFrame(count)) : resolve(frames / seconds);
  })();
})"""


def visit(browser: Browser, url: str) -> list[float]:
    """Seconds and megabytes until all dancers move, with an empty cache, then frames a second."""
    with browser.new_page(viewport={"width": 1440, "height": 900}) as page:
        page.add_init_script(NOTE_WHEN_READY)
        page.goto(url)
        page.wait_for_selector(READY)
        page.wait_for_timeout(1000)
        return [*page.evaluate("loaded"), page.evaluate(FRAME_RATE)]


def main() -> None:
    options = arguments(__doc__)
    with scratch_project(options.clips, options.labels) as project, serve(project / "web") as site:
        pages = sorted(page.name for page in (project / "web").glob("*.html") if page.stem != "index")
        (project / "web" / "empty-canvas.html").write_text(EMPTY_CANVAS)
        with chromium() as browser:
            results = {
                page: [
                    median(figures)
                    for figures in zip(*(visit(browser, f"{site}/{page}") for _ in range(options.repeats)), strict=True)
                ]
                for page in ("empty-canvas.html", *pages)
            }
    empty_rate = results["empty-canvas.html"][2]
    rows = [
        [page, f"{seconds:.2f}", f"{megabytes:.2f}", f"{rate:.1f}", f"{rate / empty_rate:.2f}"]
        for page, (seconds, megabytes, rate) in results.items()
    ]
    print_table([["Page", "Seconds to move", "MB to move", "Frames a second", "Share of empty canvas"], *rows])


if __name__ == "__main__":
    main()
