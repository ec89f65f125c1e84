import numpy as np
import pytest
from tslearn.metrics import dtw_path_from_metric

from pixels import VIEWS, click_dancer, dancers, lit, places, settle, shapes


def overlap(a, b):
    return (a & b).sum() / (a | b).sum()


def test_search_by_any_name_as_you_type(still, standard):
    page = still(standard)
    box = page.get_by_role("combobox", name="Search dances")
    for query in ("จันทร์ทรง", "จันทรทรง", "jan song", "JANSONGKLOD", "halo moon", "12", "012", "๑๒"):
        box.fill(query)
        assert page.locator("#matches li").first.inner_text().startswith("12 "), query
    box.fill("zzz")
    assert page.inner_text("#matches") == "No dance matches"
    box.fill("3")
    box.press("ArrowDown")
    box.press("Enter")
    assert page.inner_text("h2").startswith("30 ")


def test_the_card_has_the_facts_and_links_the_true_neighbours(still, standard):
    page, dance = still(standard), standard.movements[12]
    click_dancer(page, 12)
    text = page.inner_text("aside")
    assert all(dance[field] in text for field in ("thai", "english", "pronounce", "animation_name"))
    shares = sorted(dance["metrics"]["body_energy"].values(), reverse=True)
    shown = [float(each[:-1]) for each in page.locator(".energy .figure").all_inner_texts()]
    assert shown == pytest.approx(np.multiply(shares, 100), abs=0.6)

    placed, links = places(page), shapes(page, light=0.7)
    for row, link, neighbor in zip(page.locator("aside li").all(), links, dance["neighbors"], strict=True):
        assert standard.movements[neighbor["id"]]["thai"] in row.inner_text()
        assert float(row.locator(".figure").inner_text()) == pytest.approx(neighbor["distance"], abs=0.006)
        assert link["points"][-1] == pytest.approx(placed[str(neighbor["id"])][:2], abs=0.1)


def test_the_player_shows_the_original_and_obeys_its_controls(still, standard):
    page = still(standard, "?dance=17")  # a file with several animations
    page.wait_for_selector("[data-source=original]")
    scrubber = page.get_by_label("Position in the dance")

    def body():
        return lit(dancers(page, ".viewer"))

    opening = body()
    scrubber.fill("0.5")
    middle = body()
    assert middle.mean() > 0.04 and overlap(opening, middle) < 0.8
    page.get_by_role("button", name="Mirror").click()
    assert overlap(body(), middle[:, ::-1]) > 0.75 > overlap(body(), middle)
    page.get_by_role("button", name="Mirror").click()

    # The light preview, on a page where the source file is missing, strikes the same pose.
    light = still(
        standard, "?dance=17", prepare=lambda page: page.route("**/*.glb", lambda route: route.fulfill(body=""))
    )
    light.wait_for_selector("[data-source=preview]")
    light.get_by_label("Position in the dance").fill("0.5")
    assert overlap(lit(dancers(light, ".viewer"))[..., :400], middle[..., :400]) > 0.7

    page.locator(".viewer").press("ArrowLeft")
    assert overlap(body(), middle) < 0.85
    page.get_by_role("button", name="Hands").click()
    assert all(half.mean() > 0.08 for half in np.array_split(body(), 2, axis=1))

    page.get_by_label("Speed").select_option("3")
    page.get_by_role("button", name="Loop").click()
    scrubber.fill("0.98")
    page.locator("aside").get_by_label("Play").click()
    page.locator("aside").get_by_label("Play").wait_for()
    assert scrubber.input_value() == "1"


def test_the_original_takes_over_when_drawn_large(still, demo):
    asked = []
    page = still(demo, VIEWS[1], prepare=lambda page: page.on("request", lambda request: asked.append(request.url)))
    assert not any(url.endswith((".glb", ".wasm")) or "comparisons/" in url for url in asked)
    x, y, _ = places(page)["1"]
    page.mouse.move(x, y + page.locator(".stage").bounding_box()["y"])
    with page.expect_response("**/*.glb"):
        for _ in range(4):
            page.mouse.wheel(0, -240)
    page.wait_for_load_state("networkidle")
    x, y, size = places(page)["1"]
    assert lit(dancers(page))[int(y - size) : int(y + size), int(x - size) : int(x + size)].mean() > 0.1


def test_two_dances_play_along_their_path(still, standard):
    page = still(standard, f"{VIEWS[1]}?dance=35")
    page.get_by_role("button", name="Compare with another").click()
    click_dancer(page, 12)
    sentence = page.inner_text(".sentence")
    top_region, top_share = (
        page.locator(f".differences > div:{end}-child > div").first.inner_text() for end in ("first", "last")
    )
    assert sentence.startswith(f"They differ most in the {top_region} ({top_share} ")
    assert float(page.locator("dd").first.inner_text()) == pytest.approx(standard.matrix[34, 11], abs=0.006)

    def sides():
        red, _, blue = dancers(page, ".viewer").transpose(2, 0, 1)
        return [np.nonzero(mask)[1].mean() / red.shape[1] for mask in (red > blue + 50, blue > red + 50)]

    assert sides() == pytest.approx([0.25, 0.75], abs=0.08)
    page.get_by_role("button", name="Overlaid").click()
    assert sides() == pytest.approx([0.5, 0.5], abs=0.08)
    page.locator(".plot").click()
    settle(page)
    assert float(page.get_by_label("Position in the dance").input_value()) == pytest.approx(0.5, abs=0.01)

    phases = page.evaluate(
        """async () => {
          const { loadAtlas } = await import("./js/data.js");
          const { loadAlignment } = await import("./js/alignment.js");
          return (await loadAlignment(await loadAtlas(), 34, 11)).phases;
        }"""
    )
    sequences = np.load(standard.results / "work" / "sequences.npz")["sequences"].astype(float)
    path, _ = dtw_path_from_metric(sequences[34], sequences[11], global_constraint="sakoe_chiba", sakoe_chiba_radius=9)
    assert np.rint(np.multiply(phases, 63)).tolist() == np.array(path).tolist()


def test_a_copy_is_explained_and_can_be_reached_under_its_original(still, standard):
    page, seen = still(standard), set()
    for _ in range(2):
        click_dancer(page, 20)
        seen.add(page.inner_text("h2")[:2])
    assert seen == {"20", "21"}
    page.goto(page.url.split("?")[0] + "?dance=32")
    assert "repeats the motion of 31.glb" in page.inner_text(".warning")
    page.get_by_role("button", name="Compare", exact=True).first.click()
    assert page.inner_text(".sentence") == "These two clips hold the same motion."
