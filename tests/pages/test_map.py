import numpy as np
import pytest
from numpy.testing import assert_allclose

from pixels import around, dancers, lit, places, settle


@pytest.mark.parametrize("collection", ["demo", "standard"])
def test_every_dancer_moves_on_its_coordinate_in_one_canvas(request, visit, collection):
    project = request.getfixturevalue(collection)
    page = visit(project)
    assert page.url.endswith("avatar-map.html") and page.locator("canvas").count() == 1
    spots = np.array([places(page)[str(number)] for number in project.movements])
    coordinates = np.array([[each["map"]["x"], 1 - each["map"]["y"]] for each in project.movements.values()])
    assert_allclose((spots - spots.min(axis=0))[:, :2] / np.ptp(spots, axis=0)[:2], coordinates, atol=1e-3)

    before = dancers(page)
    page.wait_for_timeout(2500)
    after = dancers(page)
    stray = lit(before)
    for x, y, size in spots:
        assert around(lit(before), x, y, size).mean() > 0.08
        assert around(lit(before) != lit(after), x, y, 1.5 * size).sum() > 10
        around(stray, x, y, 2.6 * size)[:] = False
    assert not stray.any()


def test_pause_zoom_pan_and_refit(visit, demo):
    page = visit(demo)
    page.get_by_role("button", name="Pause").click()
    fitted, still = places(page), dancers(page)
    page.wait_for_timeout(300)
    assert (dancers(page) == still).all()

    page.mouse.move(700, 400)
    page.mouse.down()
    page.mouse.move(800, 440)
    page.mouse.up()
    assert_allclose(np.subtract(places(page)["1"], fitted["1"]), [100, 40, 0], atol=1)
    for steps, limit in ((-240, "400%"), (240, "50%")):
        for _ in range(7):
            page.mouse.wheel(0, steps)
            settle(page)
        assert page.locator("output").inner_text() == limit
    page.get_by_role("button", name="Refit").click()
    assert places(page) == fitted


def test_the_demo_says_that_it_is_synthetic(visit, demo):
    assert "Synthetic" in visit(demo).locator("header").inner_text()


def test_the_real_collection_is_credited_and_its_doubtful_clips_marked(visit, standard):
    page = visit(standard)
    assert "Pichet Klunchun" in page.inner_text("footer") and "Synthetic" not in page.inner_text("body")
    marked = page.locator(".label:has(.badge)").evaluate_all("labels => labels.map((label) => label.dataset.id)")
    assert sorted(marked) == ["20", "32"]


def test_a_label_stays_text(visit, project):
    project.add_clips(1, 2)
    (project.folder / "data" / "labels.csv").write_text("id,english\n1,<img src=x onerror=alert(1)>\n")
    project.build(title="<i>Mine</i>")
    page = visit(project)
    assert "<img src=x" in page.inner_text(".labels") and page.inner_text("h1") == "<i>Mine</i>"
    assert page.locator("img").count() == 0


def test_a_page_that_cannot_work_says_what_to_do(visit, browser, project, demo):
    assert "snakemake" in visit(project, ready=False).get_by_role("alert").inner_text()
    no_webgl = "HTMLCanvasElement.prototype.getContext = () => null"
    page = visit(demo, ready=False, prepare=lambda page: page.add_init_script(no_webgl))
    assert "hardware acceleration" in page.get_by_role("alert").inner_text()
    with browser.new_page() as page:
        page.goto((demo.web / "index.html").as_uri())
        assert "http.server" in page.get_by_role("alert").inner_text()
