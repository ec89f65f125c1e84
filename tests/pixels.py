"""What a page has really drawn."""

import io

import numpy as np
from PIL import Image

VIEWS = ["avatar-map.html", "circular-tree.html", "evolution-tree-3d.html"]
DESK, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 844}
ONLY_DANCERS = ".stage > :not(canvas) { visibility: hidden }"


# Shapes share the dancers' canvas, so a test that looks for dancers gets them noted and not drawn.
NOTE_SHAPES = """addEventListener("DOMContentLoaded", async () => {
  if (!document.documentElement.dataset.view) return;
  const { prototype } = (await import("./js/render/strokes.js")).Strokes;
  const show = prototype.show;
  prototype.show = function (shapes, size) {
    window.shapes = shapes;
    show.call(this, window.drawShapes ? shapes : [], size);
  };
});"""

# Plays for two frames, between which the page's clock jumps.
PLAY_FOR = """async (milliseconds) => {
  const [request, button] = [requestAnimationFrame, document.querySelector(".controls button")];
  let frames = 0;
  await new Promise((done) => request(() => request(done)));
  await new Promise((done) => {
    window.requestAnimationFrame = (draw) => request(() => (draw(frames++ ? milliseconds : 0), frames > 1 && done()));
    button.click();
  });
  window.requestAnimationFrame = request;
  button.click();
}"""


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
    """A body is drawn on every place, each moves, and nothing is drawn anywhere else. The page is paused."""
    before = lit(dancers(page))
    page.evaluate(PLAY_FOR, 2500)
    changed, stray = before != lit(dancers(page)), before.copy()
    for x, y, size in places(page).values():
        assert around(before, x, y, size).mean() > 0.06
        assert around(changed, x, y, 1.5 * size).sum() > 3
        around(stray, x, y, 2.6 * size)[:] = False
    assert not stray.any()


def overlap(a, b):
    return (a & b).sum() / (a | b).sum()


def body(page):
    """Where the card's dancers are."""
    return lit(dancers(page, ".viewer"))


def go(page, query):
    """To another address of the same view, as Back would."""
    page.evaluate("url => { history.pushState(null, '', url); dispatchEvent(new Event('popstate')) }", f"?{query}")
    if "dance=" in query:
        page.wait_for_selector("dd" if "with=" in query else "[data-source]", state="attached")


def bright(page):
    """The ids of the dancers who are not dimmed. It needs a view in which they do not overlap."""
    pixels = dancers(page)
    return {int(name) for name, (x, y, size) in places(page).items() if around(pixels, x, y, size / 2).max() > 130}


def click_dancer(page, name, **options):
    x, y, _ = places(page)[str(name)]
    page.locator(".stage").click(position={"x": x, "y": y}, **options)


def on_page(page, name):
    """A dancer's (x, y) in the window."""
    (x, y, _), stage = places(page)[str(name)], page.locator(".stage").bounding_box()
    return x + stage["x"], y + stage["y"]
