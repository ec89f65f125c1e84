import numpy as np
import pytest
from playwright.sync_api import expect

from pixels import VIEWS, body, click_dancer, dancers, go, lit, overlap, places, settle, shapes


def sides(page):
    """How far across the viewer the first dancer and the second are."""
    red, _, blue = dancers(page, ".viewer").transpose(2, 0, 1)
    return [np.nonzero(mask)[1].mean() / red.shape[1] for mask in (red > blue + 50, blue > red + 50)]


def test_search_as_you_type(show, standard):
    page = show(standard)
    box = page.get_by_role("combobox", name="Search dances")
    for query in ("จันทร์ทรง", "jan song", "halo moon", "12.glb"):
        box.fill(query)
        assert page.locator("#matches li").first.inner_text().startswith("12 "), query
    box.fill("zzz")
    assert page.inner_text(".matches") == "No dance matches"
    box.fill("a")
    assert "The first 30 of 59" in page.inner_text(".matches")
    for _ in range(2):  # the second time, its card is open already
        box.fill("3")
        box.press("ArrowDown")
        box.press("Enter")
        assert page.inner_text("#card-title:focus").startswith("30 ")


def test_the_card_has_the_facts_and_links_the_true_neighbours(show, standard):
    page, dance = show(standard, query="dance=3"), standard.movements[3]
    text = page.inner_text("aside")
    assert all(dance[field] in text for field in ("thai", "english", "pronounce", "animation_name"))
    shares = sorted(dance["metrics"]["body_energy"].values(), reverse=True)
    assert page.locator(".energy .figure").all_inner_texts() == [f"{share:.0%}" for share in shares]

    placed, links = places(page), shapes(page, light=0.7)
    for row, link, neighbor in zip(page.locator("aside li").all(), links, dance["neighbors"], strict=True):
        assert standard.movements[neighbor["id"]]["english"] in row.inner_text()
        assert row.locator(".figure").inner_text() == f"{standard.matrix[2, neighbor['id'] - 1]:.2f}"
        assert link["points"][-1] == pytest.approx(placed[str(neighbor["id"])][:2], abs=0.1)
    assert page.locator(".distance small").last.inner_text() in ("not close", "far apart")


def test_the_player_obeys_its_controls_and_a_link_sends_the_pose(show, standard):
    page = show(standard, query="dance=17")  # a file with several animations
    assert page.get_attribute(".player", "data-source") == "original"
    scrubber = page.get_by_label("Position in the dance")
    opening = body(page)
    scrubber.fill("0.5")
    middle = body(page)
    assert middle.mean() > 0.04 and overlap(opening, middle) < 0.8
    page.get_by_role("button", name="Mirror").click()
    mirrored = body(page)
    assert overlap(mirrored, middle[:, ::-1]) > 0.75 > overlap(mirrored, middle)
    page.get_by_role("button", name="Hands").click()
    page.get_by_label("Enlarge").click()
    hands, query = body(page), page.url.partition("?")[2]
    assert all(half.mean() > 0.05 for half in np.array_split(hands, 2, axis=1))
    assert overlap(body(show(standard, query=query)), hands) > 0.98

    go(page, "dance=17&t=1")
    before = body(page)
    page.locator(".viewer").press("ArrowLeft")
    assert overlap(body(page), before) < 0.9
    page.get_by_label("Speed").select_option("3")
    page.get_by_role("button", name="Loop").click()
    scrubber.fill("0.996")
    page.locator("aside").get_by_label("Play").click()
    expect(scrubber).to_have_value("1")


def test_a_dancer_with_raised_arms_is_framed(show, standard):
    page = show(standard)
    for query in ("dance=4", "dance=4&t=12", "dance=3&with=4&overlaid=1"):
        go(page, query)
        shown = body(page)
        assert shown.mean() > 0.03 and shown.sum() == shown[3:-3, 3:-3].sum()


def test_the_original_takes_over_when_drawn_large(visit, demo):
    asked = []
    page = visit(demo, VIEWS[1], prepare=lambda page: page.on("request", lambda request: asked.append(request.url)))
    assert not any(url.endswith((".glb", ".wasm")) or "features/" in url for url in asked)
    x, y, _ = places(page)["1"]
    page.mouse.move(x, y + page.locator(".stage").bounding_box()["y"])
    with page.expect_response("**/*.glb"):
        for _ in range(4):
            page.mouse.wheel(0, -240)
    page.wait_for_load_state("networkidle")
    x, y, size = places(page)["1"]
    assert lit(dancers(page))[int(y - size) : int(y + size), int(x - size) : int(x + size)].mean() > 0.1


def test_two_dances_play_in_step_each_under_its_name(show, standard):
    page = show(standard, VIEWS[1], "dance=35")
    page.get_by_role("button", name="Compare with another").click()
    click_dancer(page, 12)
    sentence = page.inner_text(".sentence")
    region, share = (page.locator(f".differences > div:nth-child({n}) > div").first.inner_text() for n in (1, 3))
    assert sentence.startswith(f"They differ most in the {region} ({share} ")
    assert page.locator("dd").first.inner_text().startswith(f"{standard.matrix[34, 11]:.2f}, ")
    assert "Time in dance 35" in page.inner_text(".differences")

    page.get_by_role("button", name="Mirror").click()
    assert sides(page) == pytest.approx([0.25, 0.75], abs=0.08)
    page.locator(".plot").click()
    settle(page)
    assert float(page.get_by_label("Position in the dance").input_value()) == pytest.approx(0.5, abs=0.01)

    go(page, "dance=35&with=12&overlaid=1")
    assert sides(page) == pytest.approx([0.5, 0.5], abs=0.08)
    page.go_back()
    expect(page.get_by_role("button", name="Overlaid")).to_have_attribute("aria-pressed", "false")
    assert sides(page) == pytest.approx([0.25, 0.75], abs=0.08)


def test_a_copy_is_explained_in_a_visitors_terms(show, standard):
    page = show(standard, query="dance=32")
    assert "a copy of dance 31" in page.inner_text(".warning") and ".glb" not in page.inner_text(".warning")
    assert page.locator(".distance small").first.inner_text() == "very close"
    page.get_by_text("About the file").click()
    assert "repeats the motion of 31.glb" in page.inner_text(".warning")
    page.get_by_role("button", name="Compare", exact=True).first.click()
    assert page.inner_text(".sentence") == "These two clips hold the same motion."
