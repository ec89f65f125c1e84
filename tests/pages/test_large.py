"""A collection with too many dances to show at once."""

import re

import pytest
from playwright.sync_api import expect

from large_collections import short_bvh
from pixels import VIEWS, around, body, click_dancer, dancers, go, lit, places
from project import Project

COUNT = 510


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("large"))
    short_bvh(project.clips, COUNT)
    rows = (f"{number},{('walk', 'run')[number % 2]}" for number in range(1, COUNT + 1))
    (project.folder / "data" / "labels.csv").write_text("\n".join(["id,label", *rows]))
    project.first_build = project.build()
    return project


def test_the_build_is_in_batches_and_says_what_it_cut_short(large):
    assert large.first_build.jobs["extract_batch"] == 16
    phrases, support = large.embedding["approximations"]
    assert "its 10 nearest" in phrases and "20 trees, not 100" in support
    assert phrases in large.first_build.output and support in large.first_build.output


def motions_loaded(page):
    return page.evaluate(
        "performance.getEntriesByType('resource').filter(({ name }) => name.includes('/motion/')).length"
    )


def clade_sizes(page):
    """For each dancer, how many dances it stands for."""
    places(page)
    names = page.locator(".dancer").evaluate_all("all => all.map((each) => [each.dataset.id, each.ariaLabel])")
    return {name: int((re.findall(r"clade of (\d+)", label) or [1])[0]) for name, label in names}


def test_the_map_has_dots_far_out_and_more_dancers_close_up(show, large):
    page = show(large, query="names=none", with_shapes=True)
    far = places(page)
    assert 20 < len(far) == motions_loaded(page) < 120

    # The faithful layout has one scale, so any two dancers tell where every dance lies.
    stored = {
        str(number): complex(*each["faithful_map"].values()).conjugate() for number, each in large.movements.items()
    }
    a, b = min(far, key=far.get), max(far, key=far.get)
    scale = (far[b][0] - far[a][0]) / (stored[b] - stored[a]).real
    drawn = {name: complex(*far[a][:2]) + (point - stored[a]) * scale for name, point in stored.items()}
    room = {name: min(abs(point - drawn[other]) for other in far) for name, point in drawn.items()}
    pixels = dancers(page)
    for name in drawn.keys() - far.keys():
        assert around(pixels, drawn[name].real, drawn[name].imag, 2).max() > 75

    dot = max(room, key=room.get)
    page.locator(".stage").hover(position={"x": drawn[dot].real, "y": drawn[dot].imag})
    assert page.get_by_role("tooltip").inner_text().startswith(f"{int(dot):02} ")
    for _ in range(8):
        page.mouse.wheel(0, -240)
    expect(page.locator(f".dancer[data-id='{dot}']")).to_have_count(1)
    assert int(page.locator("output").inner_text()[:-1]) > 400
    assert any(around(lit(dancers(page)), *places(page)[dot]).mean() > 0.06 for _ in range(20))  # once it has loaded


def test_a_tree_opens_clade_by_clade_and_back(show, large):
    page = show(large, VIEWS[2])
    top = clade_sizes(page)
    assert sum(top.values()) == COUNT and len(top) == motions_loaded(page) <= 60
    medoids = {(str(node["medoid"]), node.get("count", 1)) for node in large.embedding["lineage_tree"]["nodes"]}
    assert set(top.items()) <= medoids

    medoid = max(top, key=top.get)
    page.locator(f".dancer[data-id='{medoid}']").focus()
    counts = page.locator(".part small").all_inner_texts()
    assert sum(map(int, counts)) == top[medoid]
    page.keyboard.press("Enter")
    assert sum(clade_sizes(page).values()) == top[medoid] and clade_sizes(page)[medoid] == 1
    trail = page.get_by_role("group", name="Opened clades").bounding_box()
    assert trail["y"] + trail["height"] <= page.locator(".stage").bounding_box()["y"]
    page.get_by_role("button", name="Whole tree").click()
    assert clade_sizes(page) == top
    page.go_back()
    assert sum(clade_sizes(page).values()) == top[medoid]


@pytest.mark.parametrize("view", VIEWS[::2])
def test_search_the_card_and_comparison_reach_any_dance(show, large, view):
    page = show(large, view)
    wanted = next(number for number in range(COUNT, 0, -1) if str(number) not in places(page))
    page.get_by_role("combobox", name="Search").fill(str(wanted))
    page.keyboard.press("Enter")
    expect(page.locator("#card-title")).to_contain_text(f"{wanted} ")
    assert clade_sizes(page)[str(wanted)] == 1
    assert body(page).mean() > 0.03
    if view == VIEWS[0]:
        placed, stage = places(page), page.locator(".stage").bounding_box()
        for x, y, _ in (placed[str(each["id"])] for each in large.movements[wanted]["neighbors"]):
            assert 0 < x < stage["width"] and 0 < y < stage["height"]
        page.keyboard.press("+")
        assert places(page)[str(wanted)][:2] == pytest.approx(placed[str(wanted)][:2], abs=1)

    page.get_by_role("button", name="Compare", exact=True).first.click()
    expect(page.locator(".sentence")).to_contain_text("They differ most")
    neighbor = large.movements[wanted]["neighbors"][0]
    assert f"{neighbor['distance']:.2f}" in page.inner_text("aside")


def test_two_far_dances_are_shown_where_they_meet(show, large):
    first, *_, last = large.embedding["lineage_tree"]["leaf_order"]
    page = show(large, VIEWS[2])
    go(page, f"dance={first}&with={last}")
    assert sum(clade_sizes(page).values()) == COUNT and "Common ancestor" in page.inner_text(".stage")
    expect(page.locator("aside")).to_contain_text("They differ most")
    assert page.locator("dd").first.inner_text().startswith(f"{large.matrix[first - 1, last - 1]:.2f}, ")
    top = clade_sizes(page)
    assert {str(first), str(last)} <= set(top)
    click_dancer(page, max(top, key=top.get))
    assert sum(clade_sizes(page).values()) == max(top.values())
