"""The Phrases view."""

import io
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from motion_atlas import Atlas
from pixels import PHONE, lit

PAGE = "phrases.html"
CHOSEN = ".tie[aria-pressed=true]"
FETCHED = "performance.getEntriesByType('resource').map(({ name, transferSize }) => [name, transferSize])"
# A point of the link at which nothing lies over it.
POINT_ON = """(link) => {
  const path = link.querySelector(".reach");
  const points = Array.from({ length: 99 }, (_, step) =>
    path.getPointAtLength((path.getTotalLength() * step) / 99).matrixTransform(path.getScreenCTM()));
  const clear = points.filter(({ x, y }) => link.contains(document.elementFromPoint(x, y)));
  return ["x", "y"].map((axis) => clear[clear.length >> 1][axis]);
}"""


def linked(page, kind):
    return [
        tuple(ids.split())
        for ids in page.locator(f".{kind}[data-ids]").evaluate_all("all => all.map((each) => each.dataset.ids)")
    ]


def names(page):
    return page.locator(".caption").evaluate_all("all => all.map((each) => each.dataset.id)")


def address(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def motions(page):
    return [name for name, _ in page.evaluate(FETCHED) if "/motion/" in name]


def phrases(project):
    return Atlas.open(project.folder).shared_phrases.astype({"id": str, "other_id": str}).set_index(["id", "other_id"])


def test_the_real_collection_is_a_chain_that_fits_the_screen_and_loads_no_motion(visit, standard):
    page = visit(standard, PAGE)
    assert sum(size for _, size in page.evaluate(FETCHED)) < 3e6 and not motions(page)
    assert names(page) == [str(number) for number in range(1, 60)]
    assert page.locator(".scroller").evaluate("each => each.scrollHeight <= each.clientHeight")
    steps = [int(opener) - int(closer) for closer, opener in linked(page, "handover")]
    assert steps.count(1) >= 45 and len(steps) - steps.count(1) <= 2
    assert sorted(linked(page, "shared") + linked(page, "repeat")) == sorted(phrases(standard).index)

    with page.expect_download() as download:
        page.get_by_role("button", name="Save as PNG").click()
    picture = np.asarray(Image.open(download.value.path()).convert("RGB")).astype(int)
    gold = (np.abs(picture - (255, 201, 92)).max(axis=-1) < 12).sum()
    assert picture.shape[1] == 2560 and gold > 45 * 600

    page.get_by_label("Order").select_option("tree")
    by_tree = names(page)
    assert address(page) == {"order": "tree"} and abs(by_tree.index("20") - by_tree.index("21")) == 1
    assert abs(by_tree.index("16") - by_tree.index("28")) < 4
    page.go_back()
    expect(page.locator(".caption").first).to_have_attribute("data-id", "1")


def test_pointing_at_a_link_plays_its_two_dancers_and_choosing_it_compares_them(visit, standard):
    page = visit(standard, PAGE, reduced_motion="no-preference")
    link = page.locator("[data-ids='16 28']")
    page.mouse.move(*link.evaluate(POINT_ON))
    page.wait_for_selector(".duet canvas")
    assert "shared by 16 and 28" in page.get_by_role("tooltip").inner_text() and len(motions(page)) == 2
    box = page.locator(".floor").bounding_box()

    def halves():
        return np.split(lit(np.asarray(Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB"))), [150], 1)

    before = halves()
    page.wait_for_timeout(500)
    assert all(half.mean() > 0.03 and (half != later).any() for half, later in zip(before, halves(), strict=True))

    page.keyboard.press("Space")
    page.mouse.click(*link.evaluate(POINT_ON))
    [phrase] = phrases(standard).loc[[("16", "28")], ["start", "end", "other_start", "other_end"]].to_numpy()
    query = address(page)
    assert (query["dance"], query["with"]) == ("16", "28")
    times = [float(time) for key in ("span", "withSpan") for time in query[key].split("-")]
    assert times == pytest.approx(phrase, abs=0.06)
    page.wait_for_selector("aside .viewer")
    assert page.get_attribute(CHOSEN, "data-ids") == "16 28"


def test_the_keyboard_reaches_a_repeat_and_comes_back_to_it(visit, standard):
    page = visit(standard, PAGE)
    assert page.locator(".sheet [tabindex='0']").count() == 1
    page.locator(".sheet [tabindex='0']").focus()
    for key in ("ArrowDown", "ArrowUp", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.get_by_role("tooltip")).to_contain_text("A phrase that 01 repeats")
    page.keyboard.press("Enter")
    assert (address(page)["dance"], address(page)["with"]) == ("1", "1")
    assert page.get_attribute(CHOSEN, "data-ids") == "1 1"
    page.wait_for_selector("aside .viewer")
    for _ in range(2):
        page.keyboard.press("Escape")
    assert page.get_attribute(":focus", "data-ids") == "1 1"
    page.go_back()
    page.go_back()
    assert page.get_attribute(CHOSEN, "data-ids") == "1 1"


def test_on_a_phone_in_thai_it_scrolls_keeps_its_place_and_takes_a_tap(visit, standard):
    page = visit(standard, f"{PAGE}?lang=th&phrases=0_0.25_1_0_0", viewport=PHONE, has_touch=True, is_mobile=True)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert "วลีร่วม" in page.inner_text(".key")
    expect(page.locator(".caption[data-id='1']")).not_to_be_in_viewport()
    page.touchscreen.tap(*page.locator(".handover[data-ids='40 41']").evaluate(POINT_ON))
    page.wait_for_selector("aside .viewer")
    assert (address(page)["dance"], address(page)["with"]) == ("40", "41")
    expect(page.locator(".caption[data-id='40']")).to_be_in_viewport()


def test_the_demo_has_phrases_and_no_handovers_and_follows_the_filter(visit, demo):
    page = visit(demo, PAGE)
    assert len(names(page)) == 24 and linked(page, "shared") and not linked(page, "handover")
    page.locator(".chip").first.click()
    assert page.locator(".caption:not(.dim)").count() == 4
