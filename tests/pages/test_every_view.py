import pytest

from pixels import VIEWS, assert_dancing_in_place, dancers, places

COUNT_DRAWING = """window.draws = 0;
const draw = WebGL2RenderingContext.prototype.drawElements;
WebGL2RenderingContext.prototype.drawElements = function (...rest) { draws++; draw.apply(this, rest); };"""


@pytest.mark.parametrize("view", VIEWS)
def test_the_real_collection_dances_with_its_credit_and_warnings(visit, standard, view):
    page = visit(standard, view)
    assert_dancing_in_place(page)
    loaded = page.evaluate("performance.getEntriesByType('resource').reduce((sum, each) => sum + each.transferSize, 0)")
    assert loaded < 3e6
    assert "Pichet Klunchun" in page.inner_text("footer") and "Synthetic" not in page.inner_text("body")
    assert ("axes mean nothing" if view == VIEWS[0] else "not history") in page.inner_text("footer")
    marked = page.locator(".label:has(.badge)").evaluate_all("labels => labels.map((label) => label.dataset.id)")
    assert sorted(marked) == ["20", "32"]
    page.locator(".label[data-id='20']").hover(force=True)
    assert "byte-identical to 21.glb" in page.get_by_role("tooltip").inner_text()


@pytest.mark.parametrize("view", VIEWS)
def test_with_reduced_motion_the_demo_starts_paused_and_draws_nothing(visit, demo, view):
    page = visit(demo, view, reduced_motion="reduce", prepare=lambda page: page.add_init_script(COUNT_DRAWING))
    assert "Synthetic" in page.inner_text("header")
    assert len(places(page)) == 24 and dancers(page).max() > 200
    drawn = page.evaluate("draws")
    page.wait_for_timeout(400)
    assert page.evaluate("draws") == drawn > 0
    page.get_by_label("Labels").select_option("none")
    page.wait_for_function("!document.querySelector('.label')")


def test_a_label_stays_text(visit, project):
    project.add_clips(1, 2)
    (project.folder / "data" / "labels.csv").write_text("id,english\n1,<img src=x onerror=alert(1)>\n")
    project.build(title="<i>Mine</i>")
    page = visit(project, "?dance=1")
    assert "<img src=x" in page.inner_text(".labels") and page.inner_text("h1") == "<i>Mine</i>"
    assert "<img src=x onerror=alert(1)>" in page.inner_text("aside")
    assert page.locator("img").count() == 0


def test_a_page_that_cannot_work_says_what_to_do(visit, browser, project, demo):
    assert "snakemake" in visit(project, ready=False).get_by_role("alert").inner_text()
    no_webgl = "HTMLCanvasElement.prototype.getContext = () => null"
    page = visit(demo, ready=False, prepare=lambda page: page.add_init_script(no_webgl))
    assert "hardware acceleration" in page.get_by_role("alert").inner_text()
    with browser.new_page() as page:
        page.goto((demo.web / "index.html").as_uri())
        assert "http.server" in page.get_by_role("alert").inner_text()
