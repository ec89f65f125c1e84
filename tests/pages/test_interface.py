import numpy as np
import pytest
from PIL import Image

from browser import READY
from pixels import PHONE, VIEWS, around, body, bright, click_dancer, dancers, go, lit, overlap, places, settle

BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"


def test_colour_and_filter_by_region_duration_and_column(show, demo):
    page, movements = show(demo, VIEWS[1]), demo.movements
    assert page.get_by_label("Colour by").input_value() == "column:family" and "Synthetic" in page.inner_text("header")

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
    page.get_by_label("Labels").select_option("none")
    page.wait_for_function("!document.querySelector('.label')")


def test_only_filters_look_pressed(show, standard):
    page = show(standard, VIEWS[1], "dance=47")
    assert page.locator(".legend [aria-pressed=true]").all_inner_texts() == ["All"]
    page.get_by_role("button", name="All", exact=True).click()
    assert page.locator("aside").is_visible()


def test_the_address_keeps_the_state_across_views_and_back_works(visit, demo):
    page = visit(demo, VIEWS[1])
    page.get_by_label("Colour by").select_option("region")
    click_dancer(page, 3)
    click_dancer(page, 8, modifiers=["Shift"])
    page.get_by_label("Zoom in").click()
    page.wait_for_url("**/*circle=*")
    page.get_by_role("link", name="3D tree").click()
    page.wait_for_selector(READY)
    assert page.get_by_label("Colour by").input_value() == "region" and "Flowing march" in page.inner_text(".pair")
    assert "circle=" in page.get_by_role("link", name="Circular tree").get_attribute("href")
    page.evaluate("history.go(-2)")
    page.wait_for_selector(f"[data-view=circle]:is({READY})")
    assert page.inner_text("h2") == "03 Gentle turn"
    page.go_back()
    page.wait_for_selector("aside", state="hidden")


@pytest.mark.parametrize("query", ["dance=3&with=8&only=bow", "dance=3&enlarged=1"])
def test_a_png_has_what_the_screen_shows(show, demo, query):
    page = show(demo, VIEWS[1], query, viewport={"width": 900, "height": 600})
    with page.expect_download() as download:
        page.get_by_label("Save as PNG").click()
    image = Image.open(download.value.path())
    assert (image.format, image.width) == ("PNG", 1800)
    saved = np.asarray(image.convert("RGB").reduce(2))[48:]
    top, viewer = page.locator("aside").bounding_box()["y"], page.locator(".viewer").bounding_box()
    shown, (x, y) = body(page), (round(viewer["x"]), round(viewer["y"] - top))
    assert overlap(lit(saved[y : y + shown.shape[0], x : x + shown.shape[1]]), shown) > 0.8
    if "with" in query:
        x, y, size = places(page)["3"]
        assert around(lit(saved), x, y, size).mean() > 0.06
        assert around(lit(saved), x + max(1.65 * size, 22), y, 2).any()  # its ring


def test_everything_by_keyboard(visit, demo):
    page, order = visit(demo), demo.embedding["lineage_tree"]["leaf_order"]
    stops = []
    while "How to read this" not in stops:
        page.keyboard.press("Tab")
        stops.append(page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent"))
        assert len(set(stops)) == len(stops)
    assert {"Search dances", "Colour by", "Refit"} <= set(stops)

    page.locator(".stage").press("+")
    assert page.inner_text("output") == "125%"
    assert dancers(page)[1, 100:200].min(axis=0)[0] > 200  # the focus shows
    for key in ("0", "Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert page.inner_text("h2:focus-visible").startswith(f"{order[1]:02} ")
    page.wait_for_selector("[data-source]")
    page.keyboard.press("+")
    assert page.inner_text("output") == "125%"
    for label in ("Pause", "Play"):
        page.keyboard.press(" ")
        assert page.locator(".controls button").first.get_attribute("aria-label") == label

    page.locator(".pick").focus()
    for _ in range(16):
        page.keyboard.press("Shift+Tab")
        [heading], [focus] = (page.locator(each).evaluate_all(BOXES) for each in (".heading", ":focus"))
        assert focus["top"] >= heading["bottom"]
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.dataset.id") == str(order[1])
    page.keyboard.type("/grand bow\n")
    assert page.inner_text("h2") == "22 Grand bow"


def assert_fits_a_phone(page):
    settle(page)
    assert page.evaluate("document.body.scrollWidth") == PHONE["width"]
    for box in page.locator("a:visible, button:visible, select:visible, input:visible").evaluate_all(BOXES):
        assert min(box["width"], box["height"]) >= 43.9
    # Nothing that holds a name clips it at the top, where the tone marks are.
    names = page.locator(".label, h1, h2, .nameplate > *")
    assert set(names.evaluate_all("all => all.map((each) => getComputedStyle(each).overflowY)")) == {"visible"}
    assert page.locator(".controls button").last.is_visible()  # Refit


@pytest.mark.parametrize("query", ["", "dance=12", "dance=12&with=29"])
def test_a_phone_has_room_for_everything(show, standard, query):
    assert_fits_a_phone(show(standard, query=query, viewport=PHONE))


def test_a_cut_legend_says_so_and_opens(show, standard):
    page = show(standard, viewport=PHONE)
    settle(page)
    more = page.locator(".more")
    assert int(more.inner_text()) > 5
    more.click()
    assert all(box["left"] >= 0 and box["right"] <= 390 for box in page.locator(".chip").evaluate_all(BOXES))
    more.click()


def test_the_picture_is_where_it_was_after_an_enlarged_card(show, standard):
    page = show(standard, viewport=PHONE)
    fitted = places(page)
    go(page, "dance=12")
    for control in (
        page.get_by_label("Enlarge"),
        page.locator("li .link").first,
        page.get_by_role("button", name="Close", exact=True),
    ):
        control.press("Enter")
    assert places(page) == fitted and page.evaluate("document.activeElement !== document.body")


def test_a_thai_phone_taps_and_pinches(visit, standard):
    page = visit(standard, VIEWS[1], viewport=PHONE, has_touch=True, is_mobile=True, locale="th")
    assert "แผนที่" in page.inner_text("nav") and standard.movements[1]["thai"] in page.inner_text(".labels")
    x, y, _ = places(page)["20"]
    page.locator(".stage").tap(position={"x": x, "y": y})
    assert "สำเนาของท่า 21" in page.inner_text(".warning")
    assert page.evaluate("[...document.fonts].every((font) => font.status === 'loaded')")
    assert_fits_a_phone(page)
    page.get_by_label("ปิด", exact=True).tap()
    settle(page)
    touch = page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", None)):
        fingers = [{"x": 195 + side * gap, "y": 400} for side in (-1, 1)] if gap else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    settle(page)
    assert page.inner_text("output") == "200%"
