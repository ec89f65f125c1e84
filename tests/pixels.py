"""What a page has really drawn."""

import io

import numpy as np
from PIL import Image

ONLY_DANCERS = ".stage > :not(canvas) { visibility: hidden }"


def dancers(page):
    """The stage's pixels as (row, column, rgb), with nothing but the dancers showing."""
    picture = page.screenshot(clip=page.locator(".stage").bounding_box(), style=ONLY_DANCERS)
    return np.asarray(Image.open(io.BytesIO(picture)).convert("RGB")).astype(int)


def lit(pixels):
    return pixels.max(axis=-1) > 60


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
