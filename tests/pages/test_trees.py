import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist

from pixels import VIEWS, around, bright, click_dancer, dancers, go, places, settle, shapes

CIRCLE, CROWN = VIEWS[1:]
TRACE = "#ece7de"


def lines(page, **wanted):
    return [shape for shape in shapes(page, **wanted) if len(shape["points"]) > 1]


def ancestry(project, number):
    nodes = {node["id"]: node for node in project.embedding["lineage_tree"]["nodes"]}
    line = [nodes[f"m{number}"]]
    while line[-1]["parent"]:
        line.append(nodes[line[-1]["parent"]])
    return line


def test_the_ring_is_in_leaf_order_and_the_navigator_walks_its_groups(show, standard):
    page, order = show(standard, CIRCLE, "color=branch"), standard.embedding["lineage_tree"]["leaf_order"]
    stage, placed = page.locator(".stage").bounding_box(), places(page)
    x, y = (np.array([placed[str(number)][:2] for number in order]) - [stage["width"] / 2, stage["height"] / 2]).T
    steps = np.diff(np.arctan2(x, -y) % (2 * np.pi))
    assert steps[0] > 0
    assert_allclose(steps, steps[0], atol=0.01)

    assert page.locator(".chip").all_inner_texts() == ["A 9", "B 10", "C 10", "D 10", "E 10", "F 10"]
    page.get_by_label("Next group").click()
    assert bright(page) == set(order[:9])
    page.get_by_label("Previous group").click()
    assert bright(page) == set(order[-10:])
    # One unbroken path: every branch above the group's dancers takes its colour.
    on_path = {node["id"] for number in order[-10:] for node in ancestry(standard, number)[:-1]}
    assert len(lines(page, color="#f2cf6f", light=1)) == len(on_path)
    page.get_by_role("button", name="All", exact=True).click()
    assert bright(page) == set(order)


def test_selecting_lights_its_group_and_traces_its_path_to_the_root(show, standard):
    page, order = show(standard, CIRCLE, "color=branch"), standard.embedding["lineage_tree"]["leaf_order"]
    click_dancer(page, order[12])
    page.locator("#card-title").hover()  # the picture refits once the mouse has left it
    assert bright(page) == set(order[9:19])
    assert len(lines(page, color=TRACE)) == len(ancestry(standard, order[12])) - 1


@pytest.mark.parametrize("view", [CIRCLE, CROWN])
def test_well_supported_clades_have_a_white_knot(show, standard, view):
    sure = sum(node["support"] >= 0.7 for node in standard.embedding["lineage_tree"]["nodes"][59:-1])
    page = show(standard, view)
    # The crown hides those that are behind a thick limb.
    assert sure >= len(shapes(page, color=TRACE)) >= sure * (1 if view == CIRCLE else 0.7)
    go(page, "dance=47&with=44")
    assert ancestry(standard, 47)[2]["support"] >= 0.7
    largest = max((each for each in shapes(page) if len(each["points"]) == 1), key=lambda each: each["radius"])
    assert [each["color"] for each in shapes(page, points=largest["points"])][-1] == TRACE


@pytest.mark.parametrize("view", [CIRCLE, CROWN])
def test_every_branch_is_painted_where_the_view_puts_it(show, standard, view):
    page = show(standard, view, with_shapes=True)
    branches, painted = [line for line in lines(page) if line.get("light", 0) > 0.4], dancers(page).max(axis=-1) > 40
    assert len(branches) >= 116 and painted.mean() < 0.15
    middles = np.vstack([np.add(line["points"][1:], line["points"][:-1])[:, :2] / 2 for line in branches])
    hollow_knots = [knot["points"][0][:2] for knot in shapes(page, color="#08080b")]
    assert all(around(painted, *point, 1.5).any() for point in middles[cdist(middles, hollow_knots).min(axis=1) > 6])


def test_real_clades_can_colour_the_tree(show, demo):
    page = show(demo, CIRCLE)
    page.get_by_label("Colour by").select_option("clade")
    page.locator(".chip").first.click()
    assert bright(page) in [set(node["members"]) for node in demo.embedding["lineage_tree"]["nodes"][24:]]


def test_the_crown_turns_about_its_trunk_and_counts_steps(show, standard):
    page = show(standard, CROWN)
    before = np.array(list(places(page).values()))
    page.mouse.move(200, 700)
    page.mouse.down()
    page.mouse.move(200 + np.pi * 160, 700)
    page.mouse.up()
    after = np.array(list(places(page).values()))
    assert np.corrcoef(before[:, 0], after[:, 0])[0, 1] < -0.95
    assert np.corrcoef(before[:, 1], after[:, 1])[0, 1] > 0.8
    go(page, "dance=12")
    settle(page)
    assert page.inner_text(".note") == f"{len(ancestry(standard, 12)) - 1} steps"


def test_shift_click_compares_with_the_dancer_under_the_pointer(show, standard):
    page = show(standard, CROWN, "dance=30")
    click_dancer(page, 31, modifiers=["Shift"])
    assert "with=31" in page.url


def test_the_root_has_no_support(show, standard):
    first, *_, last = standard.embedding["lineage_tree"]["leaf_order"]
    card = show(standard, CIRCLE, f"dance={first}&with={last}").inner_text("aside")
    assert f"{len(standard.movements)} movements" in card and "Support" not in card


@pytest.mark.parametrize("view", [CIRCLE, CROWN])
def test_the_common_ancestor_of_two(show, standard, view):
    page = show(standard, view, "dance=42&with=35")
    ancestor = next(node for node in ancestry(standard, 42) if 35 in node["members"])
    settle(page)
    assert "Common ancestor" in page.inner_text(".labels")
    card = page.locator("section", has_text="Common ancestor")
    clade, distance, support, archetype = card.locator("dd").all_inner_texts()
    assert support.startswith(f"{100 * ancestor['support']:.0f}% ")
    assert clade.splitlines() == [f"{ancestor['count']} movements", ", ".join(map(str, sorted(ancestor["members"])))]
    assert float(distance) == pytest.approx(ancestor["height"], abs=0.006)
    assert standard.movements[ancestor["medoid"]]["english"] in archetype
    assert card.locator(".energy span").first.inner_text() == ancestor["dominant_group"].replace("-", " ")
    if view == CIRCLE:
        assert bright(page) == set(ancestor["members"])
