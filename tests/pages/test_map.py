import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.distance import pdist

from pixels import assert_dancing_in_place, dancers, places, settle


@pytest.mark.parametrize("collection", ["demo", "standard"])
def test_every_dancer_moves_on_its_coordinate_in_one_canvas(request, visit, collection):
    project = request.getfixturevalue(collection)
    page = visit(project)
    assert page.url.endswith("avatar-map.html") and page.locator("canvas").count() == 1
    placed = places(page)
    spots = np.array([placed[str(number)] for number in project.movements])
    coordinates = np.array([[each["map"]["x"], 1 - each["map"]["y"]] for each in project.movements.values()])
    assert_allclose((spots - spots.min(axis=0))[:, :2] / np.ptp(spots, axis=0)[:2], coordinates, atol=1e-3)

    assert_dancing_in_place(page)


def test_pause_zoom_pan_and_refit(visit, demo):
    page = visit(demo)
    page.get_by_role("button", name="Pause", exact=True).click()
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


def test_the_faithful_layout_keeps_its_proportions_and_shows_its_figures(still, demo):
    page = still(demo)
    for name, field in (("umap", "map"), ("faithful", "faithful_map")):
        page.get_by_label("Layout").select_option(name)
        assert f"for {demo.embedding['map_fidelity'][field]['nearest_kept']} of 24" in page.inner_text("footer")
    placed = places(page)
    drawn = pdist([placed[str(number)][:2] for number in demo.movements])
    stored = pdist([list(each["faithful_map"].values()) for each in demo.movements.values()])
    assert_allclose(drawn / drawn.max(), stored / stored.max(), atol=1e-3)
