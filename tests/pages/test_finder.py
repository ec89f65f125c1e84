"""The search by movement as a visitor uses it. test_worker.py holds its answers to those of the library."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from motion_atlas import Atlas
from pixels import PHONE, VIEWS, body, bright, dancers, go, lit, overlap


def address(page, key):
    return parse_qs(urlsplit(page.url).query)[key][0]


def assert_lists(page, matches):
    starts = matches.start + 1e-6  # a page rounds halves up
    rows = zip(matches.id, starts, matches.verdict, strict=True)
    names = [re.compile(f"^0?{dance} .*{start:.1f}.* s{verdict}") for dance, start, verdict in rows]
    expect(page.locator("button.tile")).to_have_text(names)


def test_a_dragged_phrase_is_found_shown_and_compared(show, standard):
    page, atlas = show(standard, VIEWS[1], "dance=46"), Atlas.open(standard.folder)
    strip = page.locator(".strip").bounding_box()
    page.mouse.move(strip["x"] + 0.3 * strip["width"], strip["y"] + 15)
    page.mouse.down()
    page.mouse.move(strip["x"] + 0.22 * strip["width"], strip["y"] + 15)
    page.mouse.up()
    page.get_by_role("button", name="Find this phrase").click()
    start, end = map(float, address(page, "span").split("-"))
    duration = standard.movements[46]["metrics"]["duration_seconds"]
    assert (start, end) == pytest.approx((0.22 * duration, 0.3 * duration), abs=0.3)
    matches = atlas.find(46, start, end, n=5)
    assert_lists(page, matches)
    assert bright(page) == {46, *matches.id}

    scrubber, figures = page.get_by_label("Position in the dance"), []
    for position in ("0.23", "0.29"):
        scrubber.fill(position)
        figures.append(lit(dancers(page, ".place >> nth=5")))
    assert min(figure.mean() for figure in figures) > 0.03 and overlap(*figures) < 0.9

    page.locator("button.tile").nth(1).click()
    expect(page.locator(".sentence")).to_contain_text("They differ most")
    second = matches.iloc[1]
    assert address(page, "with") == str(second.id)
    assert [float(time) for time in address(page, "withSpan").split("-")] == [second.start, second.end]
    page.get_by_role("button", name="Back to the matches").click()
    page.get_by_label("Part of the body").select_option("arms")
    page.get_by_role("button", name="Either side").click()
    page.get_by_role("button", name="More", exact=True).click()
    assert_lists(page, atlas.find(46, start, end, n=14, part="arms", mirror=True))


def test_a_pose_and_a_phrase_by_keyboard(show, demo):
    page, atlas = show(demo, query="dance=3&t=1.5"), Atlas.open(demo.folder)
    page.get_by_role("button", name="Find this pose").press("Enter")
    assert address(page, "span") == "1.5"
    assert_lists(page, atlas.find(3, 1.5, n=5))

    go(page, "dance=3")
    page.get_by_role("button", name="Drag here").press("Enter")
    for key in ("PageUp", "ArrowLeft", "Tab", "Home", "PageUp"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("span=0.9-2.1"))
    page.get_by_role("button", name="Find this phrase").press("Enter")
    assert_lists(page, atlas.find(3, 0.9, 2.1, n=5))


def test_a_link_opens_two_spans_on_their_own_moments(show, standard):
    page = show(standard, query="dance=10&with=11&span=27.0-30.0&withSpan=3.5-7.9&mirrored=1")
    assert page.locator(".when").all_inner_texts() == ["27.0–30.0 s", "3.5–7.9 s"]  # noqa: RUF001
    expect(page.locator("dl")).to_contain_text(re.compile("1.5 times as slow.*shown mirrored"))

    # A span beside itself is one figure twice, and beside another span it is not.
    def likeness(other):
        page.evaluate("document.querySelector('dl').remove()")  # so that the next card is waited for
        go(page, f"dance=10&with=10&span=20.0-24.0&withSpan={other}")
        shown = body(page)
        return overlap(shown[:, : shown.shape[1] // 2 - 3], shown[:, -(shown.shape[1] // 2 - 3) :])

    assert likeness("20.0-24.0") > 0.9 > likeness("8.0-12.0")


def test_the_nearest_by_a_part_are_compared_by_it(show, demo):
    page = show(demo, query="dance=3")
    whole = page.locator(".nearest .link").all_inner_texts()
    page.get_by_label("Moves most like, by").select_option("legs")
    expect(page.locator(".nearest .figure").first).to_contain_text("%")
    assert address(page, "by") == "legs" and page.locator(".nearest .link").all_inner_texts() != whole
    page.get_by_role("button", name="Compare", exact=True).first.click()
    expect(page.locator(".differences")).to_contain_text("left leg")
    assert "arm" not in page.inner_text(".differences")


def test_a_thai_phone_marks_with_a_tap_and_recovers_from_a_worker_that_did_not_load(visit, demo):
    def block(page):
        page.route("**/worker/worker.js", lambda route: route.fulfill(status=404))

    page = visit(demo, f"{VIEWS[0]}?dance=3&lang=th", viewport=PHONE, has_touch=True, prepare=block)
    page.locator(".strip").tap()
    page.get_by_role("button", name="ค้นหาช่วงนี้").tap()
    expect(page.locator(".finder")).to_contain_text("โหลดการค้นหาไม่สำเร็จ")
    page.unroute("**/worker/worker.js")
    page.get_by_role("button", name="ลองเลย").tap()
    expect(page.locator(".tile").last).to_be_in_viewport(ratio=0.95)
    assert not re.search("close|loose|phrase", page.inner_text(".finder"))
    assert page.evaluate("document.body.scrollWidth") == PHONE["width"]
