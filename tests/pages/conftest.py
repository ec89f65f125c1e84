from contextlib import ExitStack
from functools import partial

import pytest

from browser import CHROMIUM, READY, chromium, serve
from pixels import NOTE_SHAPES


@pytest.fixture(scope="package")
def browser(require):
    require(CHROMIUM, "needs Chromium on PATH, or its path in CHROMIUM")
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Open a project's page under a URL prefix. Any console error or outside request fails the test."""
    problems = []
    with ExitStack() as stack:

        def visit(project, path="", *, ready=True, prepare=None, viewport=None, with_shapes=False, **options):
            site = stack.enter_context(serve(project.folder)) + "/web/"
            viewport = viewport or {"width": 1440, "height": 900}
            page = stack.enter_context(browser.new_context(viewport=viewport, **options)).new_page()
            page.set_default_timeout(20_000)
            page.on(
                "request",
                lambda request: request.url.startswith((site, "blob:", "data:")) or problems.append(request.url),
            )
            if ready:
                page.add_init_script(NOTE_SHAPES.replace("DRAWN", str(with_shapes).lower()))
                page.on("console", lambda message: message.type == "error" and problems.append(message.text))
                page.on("pageerror", lambda error: problems.append(error.stack))
            if prepare:
                prepare(page)
            page.goto(site + path)
            if ready:
                page.wait_for_selector(READY)
            return page

        yield visit
    assert not problems


@pytest.fixture
def still(visit):
    """Open a page paused, which is quicker and gives the same picture every time."""
    return partial(visit, reduced_motion="reduce")
