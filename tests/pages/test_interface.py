import itertools

import numpy as np
import pytest
from PIL import Image

from browser import READY
from pixels import VIEWS, around, bright, click_dancer, lit, places, settle

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def test_colour_and_filter_by_region_duration_and_column(still, demo):
    page, movements = still(demo, VIEWS[1]), demo.movements

    def first_class(coloring):
        page.get_by_label("Colour by").select_option(coloring)
        page.locator(".chip").first.click()
        return page.locator(".chip").first.inner_text().rpartition(" ")[0], bright(page)

    name, shown = first_class("region")
    assert shown == {n for n, each in movements.items() if each["metrics"]["dominant_group"] == name.replace(" ", "-")}
    name, shown = first_class("duration")
    longest = float(name.split("\N{EN DASH}")[-1])
    assert shown == {n for n, each in movements.items() if round(each["metrics"]["duration_seconds"], 1) <= longest}
    assert first_class("column:family") == ("bow", {4, 10, 16, 22})
    page.locator(".chip").last.click(modifiers=["Shift"])
    assert bright(page) == {4, 10, 16, 22, 1, 7, 13, 19}


def test_the_address_keeps_the_state_across_views_and_back_works(still, demo):
    page = still(demo, VIEWS[1])
    page.get_by_label("Colour by").select_option("column:family")
    click_dancer(page, 3)
    click_dancer(page, 8, modifiers=["Shift"])
    page.get_by_label("Zoom in").click()
    page.wait_for_url("**/*circle=*")
    placed = places(page)

    for tab in ("3D tree", "Circular tree"):
        page.get_by_role("link", name=tab).click()
        page.wait_for_selector(READY)
        assert page.get_by_label("Colour by").input_value() == "column:family"
        assert "Flowing march" in page.inner_text(".pair")
    assert places(page) == placed

    for _ in range(3):
        page.go_back()
    page.wait_for_selector(READY)
    assert page.inner_text("h2") == "03 Gentle turn"
    page.go_back()
    page.wait_for_selector("aside", state="hidden")


def test_a_damaged_address_opens_the_plain_view(still, demo):
    page = still(demo, "?dance=nobody&with=2&color=__proto__&only=x&map=NaN_y_99&names=toString")
    assert page.locator("aside").is_hidden() and page.inner_text("output") == "400%"


@pytest.mark.parametrize("view", VIEWS)
def test_export_gives_the_view_as_a_png(still, demo, view):
    page = still(demo, view)
    with page.expect_download() as download:
        page.get_by_label("Save as PNG").click()
    image = Image.open(download.value.path())
    assert (image.format, image.width) == ("PNG", 2880)
    pixels = lit(np.asarray(image.convert("RGB"))[96:])
    assert all(around(pixels, 2 * x, 2 * y, 2 * size).mean() > 0.06 for x, y, size in places(page).values())


def test_everything_by_keyboard(still, demo):
    page, order = still(demo), demo.embedding["lineage_tree"]["leaf_order"]
    stops = []
    for _ in range(page.locator("a, input, select, button:not([tabindex='-1']), .stage").count()):
        page.keyboard.press("Tab")
        stops.append(page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent"))
    assert len(set(stops)) == len(stops) and stops[-1] == "Refit"

    page.locator(".stage").press("+")
    assert page.inner_text("output") == "125%"
    for key in ("0", "Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert page.inner_text("h2").startswith(f"{order[1]:02} ")
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.dataset.id") == str(order[1])
    page.keyboard.type("/grand bow\n")
    assert page.inner_text("h2") == "22 Grand bow"


@pytest.mark.parametrize("address", [*VIEWS, "?dance=12", "?dance=12&with=29&lang=th"])
def test_a_phone_has_room_for_everything(still, standard, address):
    page = still(standard, address, **PHONE)
    settle(page)
    assert page.evaluate("document.body.scrollWidth") == 390
    boxes = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
    for box in page.locator("a:visible, button:visible, select:visible, input:visible").evaluate_all(boxes):
        assert min(box["width"], box["height"]) >= 43.9
    for a, b in itertools.combinations(page.locator(".label").evaluate_all(boxes) * (address != VIEWS[1]), 2):
        assert min(a["right"] - b["left"], b["right"] - a["left"], a["bottom"] - b["top"], b["bottom"] - a["top"]) < 1
    # Nothing that holds a name clips it at the top, where the tone marks are.
    names = page.locator(".label, h1, h2, .nameplate > *")
    assert set(names.evaluate_all("all => all.map((each) => getComputedStyle(each).overflowY)")) == {"visible"}


def test_pinch_and_tap(still, demo):
    page = still(demo, VIEWS[1], **PHONE)
    x, y, _ = places(page)["5"]
    page.locator(".stage").tap(position={"x": x, "y": y})
    assert page.inner_text("h2") == "05 Gentle lunge"
    page.get_by_label("Close").tap()
    touch = page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", None)):
        fingers = [{"x": 195 + side * gap, "y": 400} for side in (-1, 1)] if gap else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    settle(page)
    assert page.inner_text("output") == "200%"


def test_the_interface_in_thai(still, standard):
    page = still(standard, "?dance=20")
    page.get_by_role("link", name="ไทย").click()
    page.wait_for_selector("html[lang=th][data-ready]")
    assert "แผนที่" in page.inner_text("nav") and "เหมือนกับ 21.glb" in page.inner_text(".warning")
    assert page.evaluate("[...document.fonts].every((font) => font.status === 'loaded')")
