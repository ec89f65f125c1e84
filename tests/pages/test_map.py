import numpy as np
from numpy.testing import assert_allclose
from scipy.spatial.distance import pdist

from pixels import go, places, settle


def test_it_opens_on_the_faithful_map_by_clades_and_in_english(show, standard):
    page = show(standard)
    menus = [page.get_by_label(name).input_value() for name in ("Layout", "Colour by", "Labels")]
    assert menus == ["faithful", "clade", "english"] and page.locator("canvas").count() == 1


def test_zoom_pan_and_refit(show, standard):
    page = show(standard)
    fitted = places(page)
    page.mouse.move(700, 400)
    page.mouse.down()
    page.mouse.move(800, 440)
    page.mouse.up()
    assert_allclose(np.subtract(places(page)["1"], fitted["1"]), [100, 40, 0], atol=1)
    for steps, limit in ((-240, "400%"), (240, "50%")):
        page.locator(".stage").evaluate(
            "(stage, deltaY) => { for (const _ of Array(7)) stage.dispatchEvent(new WheelEvent('wheel', { deltaY })) }",
            steps,
        )
        assert page.locator("output").inner_text() == limit
    page.get_by_role("button", name="Refit").click()
    assert places(page) == fitted


def test_dancers_stand_by_their_coordinates_and_the_figures_are_told(show, standard):
    page = show(standard)
    for name, field in (("umap", "map"), ("faithful", "faithful_map")):
        go(page, f"layout={name}")
        placed = places(page)
        drawn = np.array([placed[str(number)] for number in standard.movements])
        stored = np.array([[each[field]["x"], each[field]["y"], 1] for each in standard.movements.values()])
        fit = np.linalg.lstsq(stored, drawn[:, :2])[0]
        aside = np.linalg.norm(stored @ fit - drawn[:, :2], axis=1) / drawn[:, 2]
        assert fit[0, 0] > 0 > fit[1, 1] and np.median(aside) < 0.6 and aside.max() < 2.5

        page.get_by_role("button", name="How to read this").click()
        kept = standard.embedding["map_fidelity"][field]["nearest_kept"]
        assert f"for {kept} of {len(stored)}" in page.inner_text("dialog")
        page.keyboard.press("Escape")
        settle(page)
    assert np.corrcoef(pdist(drawn[:, :2]), pdist(stored))[0, 1] > 0.995  # the faithful map has one scale
