from contextlib import ExitStack
from functools import cache

import pytest

from browser import CHROMIUM, READY, chromium, serve
from pixels import DESK, NOTE_SHAPES, VIEWS, go


@pytest.fixture(scope="package")
def browser(require):
    require(CHROMIUM, "needs Chromium on PATH, or its path in CHROMIUM")
    with chromium() as browser:
        yield browser


class Visitor:
    """Opens pages paused, under a URL prefix, and notes console errors and requests to other servers."""

    def __init__(self, browser, stack):
        self.browser, self.stack, self.problems, self.shared = browser, stack, [], {}
        self.site = cache(lambda project: stack.enter_context(serve(project.folder)) + "/web/")

    def open(self, project, path, *, ready=True, prepare=None, **options):
        site, note = self.site(project), self.problems.append
        page = self.browser.new_page(**{"viewport": DESK, "reduced_motion": "reduce", **options})
        page.set_default_timeout(20_000)
        page.on("request", lambda request: request.url.startswith((site, "blob:", "data:")) or note(request.url))
        if ready:
            page.add_init_script(NOTE_SHAPES)
            page.on("pageerror", lambda error: note(error.stack))
            if not prepare:  # which may make downloads fail
                page.on("console", lambda message: message.type == "error" and note(message.text))
        if prepare:
            prepare(page)
        page.goto(site + path)
        if ready:
            page.wait_for_selector(READY, state="attached")
        return page


@pytest.fixture(scope="package")
def visitor(browser):
    with ExitStack() as stack:
        yield Visitor(browser, stack)


@pytest.fixture
def checked(visitor):
    yield visitor
    problems, visitor.problems[:] = visitor.problems[:], []
    assert not problems


@pytest.fixture
def visit(checked):
    """Open a page of the test's own."""
    with ExitStack() as stack:
        yield lambda project, path="", **options: stack.enter_context(checked.open(project, path, **options))


@pytest.fixture
def show(checked):
    """Take a page that tests share to an address, which is several times quicker than opening one."""

    def show(project, view=VIEWS[0], query="", *, viewport=DESK, with_shapes=False):
        if (project, view) not in checked.shared:
            checked.shared[project, view] = checked.open(project, view)
        page = checked.shared[project, view]
        page.set_viewport_size(viewport)
        page.evaluate("drawn => { window.drawShapes = drawn }", with_shapes)
        go(page, "")
        if query:
            go(page, query)
        return page

    return show
