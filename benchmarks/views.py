"""Each view in headless Chromium with software rendering, beside an empty canvas in the same run."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from browser import READY, chromium, serve
from harness import Bench, Figure

VIEWS = {
    "Map": "avatar-map.html",
    "UMAP map": "avatar-map.html?layout=umap",
    "Circular tree": "circular-tree.html",
    "3D tree": "evolution-tree-3d.html",
    "Phrases": "phrases.html",
    "Map with a card": "avatar-map.html?dance=3",
    "3D tree with a comparison": "evolution-tree-3d.html?dance=3&with=4",
}

EMPTY_CANVAS = """<!doctype html><body style="margin:0"><main><canvas width="1440" height="900"></canvas></main><script>
const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false });
gl.clearColor(0, 0, 0, 1);
(function draw() { gl.clear(gl.COLOR_BUFFER_BIT); requestAnimationFrame(draw); })();
document.documentElement.dataset.ready = "true";
</script>"""

NOTE_WHEN_READY = """new MutationObserver(() => {
  const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  window.loaded ??= [performance.now() / 1e3, entries.reduce((sum, entry) => sum + entry.transferSize, 0) / 1e6];
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""

# With `move`, every frame gets a key that pans or turns and a turn of the wheel: in for two seconds, then out.
FRAME_RATE = """(move) => new Promise((resolve) => {
  let [frames, before] = [0, 0];
  const [start, stage] = [performance.now(), document.querySelector("main")];
  (function count() {
    const seconds = (performance.now() - start) / 1e3;
    if (move) {
      const deltaY = (seconds < 2 ? -600 : 600) * (seconds - before);
      stage.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: 720, clientY: 430 }));
      stage.dispatchEvent(new KeyboardEvent("keydown", { key: frames % 16 < 8 ? "ArrowLeft" : "ArrowRight" }));
    }
    before = seconds;
    seconds < 4 ? (frames++, requestAnimationFrame(count)) : resolve(frames / seconds);
  })();
})"""


def measure(bench: Bench) -> Iterator[Figure]:
    return measure_site(bench.project / "web", "", bench.repeats)


def measure_site(web: Path, name: str, repeats: int) -> Iterator[Figure]:
    (web / "empty.html").write_text(EMPTY_CANVAS)
    with serve(web) as site, chromium() as browser:

        def medians(page: str) -> list[float]:
            return list(map(median, zip(*(_visit(browser, f"{site}/{page}") for _ in range(repeats)), strict=True)))

        empty = medians("empty.html")[2]
        for view, page in VIEWS.items():
            seconds, megabytes, at_rest, moving = medians(page)
            remark = f"{at_rest:.0f} at rest; opens in {seconds:.2f} s, {megabytes:.2f} MB"
            yield Figure(f"{view}{name}, pan and zoom", "frames/s", (moving, empty), "empty canvas", remark)


def _visit(browser: Browser, url: str) -> list[float]:
    """Seconds and megabytes until the dancers move, with an empty cache; then frames a second, at rest and moving."""
    with browser.new_page(viewport={"width": 1440, "height": 900}) as page:
        page.add_init_script(NOTE_WHEN_READY)
        page.goto(url)
        page.wait_for_selector(READY)
        page.wait_for_timeout(500)
        return [*page.evaluate("loaded"), *(page.evaluate(FRAME_RATE, move) for move in (False, True))]
