"""What a page has really drawn."""

import io

import numpy as np
from PIL import Image

VIEWS = ["avatar-map.html", "circular-tree.html", "evolution-tree-3d.html"]
ONLY_DANCERS = ".stage > :not(canvas) { visibility: hidden }"


# Shapes share the dancers' canvas, so a test that looks for dancers gets them noted and not drawn.
NOTE_SHAPES = """addEventListener("DOMContentLoaded", async () => {
  if (!document.documentElement.dataset.view) return;
  const { prototype } = (await import("./js/render/strokes.js")).Strokes;
  const show = prototype.show;
  prototype.show = function (shapes, size) {
    window.shapes = shapes;
    show.call(this, DRAWN ? shapes : [], size);
  };
});"""


def shapes(page, **wanted):
    """The lines and discs on the stage that have the `wanted` fields."""
    settle(page)
    return [shape for shape in page.evaluate("shapes") if wanted.items() <= shape.items()]


def dancers(page, where=".stage"):
    """An element's pixels as (row, column, rgb), with no text on the stage."""
    settle(page)
    picture = page.screenshot(clip=page.locator(where).bounding_box(), style=ONLY_DANCERS)
    return np.asarray(Image.open(io.BytesIO(picture)).convert("RGB")).astype(int)


def lit(pixels):
    return pixels.max(axis=-1) > 75


def around(pixels, x, y, radius):
    return pixels[max(round(y - radius), 0) : round(y + radius), max(round(x - radius), 0) : round(x + radius)]


def settle(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def places(page):
    """Each dancer's (x, y, pixels from head to hips) on the stage, by id."""
    settle(page)
    return page.evaluate(
        """Object.fromEntries([...document.querySelectorAll(".dancer")].map(({ dataset, style }) =>
             [dataset.id, ["--x", "--y", "--size"].map((name) => Number(style.getPropertyValue(name)))]))"""
    )


def assert_dancing_in_place(page):
    """A body is drawn on every place, each moves, and nothing is drawn anywhere else."""
    before = lit(dancers(page))
    page.wait_for_timeout(2500)
    changed, stray = before != lit(dancers(page)), before.copy()
    for x, y, size in places(page).values():
        assert around(before, x, y, size).mean() > 0.06
        assert around(changed, x, y, 1.5 * size).sum() > 3
        around(stray, x, y, 2.6 * size)[:] = False
    assert not stray.any()


def bright(page):
    """The ids of the dancers who are not dimmed. It needs a view in which they do not overlap."""
    pixels = dancers(page)
    return {int(name) for name, (x, y, size) in places(page).items() if around(pixels, x, y, size / 2).max() > 130}


def click_dancer(page, name, **options):
    x, y, _ = places(page)[str(name)]
    page.locator(".stage").click(position={"x": x, "y": y}, **options)
