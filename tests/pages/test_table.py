"""The table of clips and its lasso, on the demo with two guests."""

import csv
import io

import pytest
from playwright.sync_api import expect
from test_every_view import AXE

from bvh_writer import to_bvh
from motions import demo_animation, demo_glb
from pixels import DESK, PHONE, VIEWS, body, on_page, places

FORMULA = "=รำ"  # a guest's name, which a spreadsheet would run


@pytest.fixture(scope="module")
def visited(built_once, demo):
    def build(project):
        folder = demo.copy(project.folder).folder / "students"
        folder.mkdir()
        (folder / "3.glb").write_bytes(demo_glb(2))
        (folder / f"{FORMULA}.bvh").write_text(to_bvh(demo_animation(4)))
        rows = (f"{clip},{each['english']},{each['metadata']['family']},Ann" for clip, each in demo.movements.items())
        (project.folder / "labels.csv").write_text("\n".join(["id,english,family,teacher", *rows]))
        return project.build(guests=folder, labels="labels.csv", publish_columns=["family"])

    return built_once("visited", build)


def names(page):
    page.wait_for_selector("tbody", state="attached")
    return page.get_by_role("rowheader").all_inner_texts()


def numbers(page):
    return [int(name[:2]) for name in names(page) if not name.startswith("Guest")]


def test_it_loads_when_opened_and_leads_a_keyboard_to_a_card_and_back(visit, visited):
    page = visit(visited, VIEWS[2])
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [name for name in loaded if "/js/table/" in name or "table.css" in name]
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert numbers(page) == list(visited.movements) and "table=1" in page.url
    name = page.get_by_role("rowheader").nth(6).get_by_role("button")
    name.press("Enter")
    expect(page.locator("#card-title")).to_be_focused()
    page.keyboard.press("Escape")
    expect(name).to_be_focused()


def test_it_sorts_follows_the_filter_and_saves_what_it_lists(show, visited):
    page, movements = show(visited, query="table=1"), visited.movements
    for _ in range(2):
        page.get_by_role("button", name="DTW distance").click()
    assert numbers(page) == sorted(movements, key=lambda clip: -movements[clip]["neighbors"][0]["distance"])
    assert "sort=-distance" in page.url

    family = movements[1]["metadata"]["family"]
    page.locator(".chip", has_text=family).click()
    assert set(numbers(page)) == {clip for clip, each in movements.items() if each["metadata"]["family"] == family}
    page.locator(".chip", has_text="Guests").click(modifiers=["Shift"])
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as CSV").click()
    content = download.value.path().read_bytes()
    rows = {row["id"]: row for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))}
    assert content.startswith(b"\xef\xbb\xbf") and len(rows) == len(names(page))
    assert rows[f"guest:{FORMULA}"]["Clip"] == f"'{FORMULA}"
    assert float(rows["1"]["Duration (s)"]) == movements[1]["metrics"]["duration_seconds"]
    assert rows["1"]["family"] == family and movements[1]["metadata"]["teacher"].encode() not in content


def test_a_lasso_takes_the_dancers_inside_by_mouse_and_by_keyboard(show, visited):
    page = show(visited, query="table=1")
    page.get_by_role("button", name="Lasso", exact=True).click()
    placed, stage = places(page), page.locator(".stage").bounding_box()
    middle = stage["width"] / 2
    page.mouse.move(stage["x"] + 2, stage["y"] + 1)
    page.mouse.down()
    for x, y in ((middle, 1), (middle, stage["height"] - 1), (2, stage["height"] - 1)):
        page.mouse.move(stage["x"] + x, stage["y"] + y)
    page.mouse.up()
    assert set(numbers(page)) == {clip for clip in visited.movements if placed[str(clip)][0] < middle}
    assert places(page) == placed

    page.get_by_role("button", name="Lasso", exact=True).press("Enter")
    page.keyboard.press("ArrowLeft")
    placed = places(page)
    page.keyboard.press("Enter")
    offsets = {name: (x / stage["width"] - 0.5, y / stage["height"] - 0.5) for name, (x, y, _) in placed.items()}
    assert set(numbers(page)) == {clip for clip in visited.movements if max(map(abs, offsets[str(clip)])) < 0.25}
    page.get_by_role("button", name="Clear the lasso").click()
    assert len(names(page)) == len(placed)


def test_a_finger_draws_the_lasso_on_a_phone_in_thai(visit, visited):
    page = visit(visited, f"{VIEWS[0]}?table=1&lang=th", viewport=PHONE, has_touch=True)
    page.get_by_role("button", name="วงเลือก", exact=True).tap()
    (x, y), touch = on_page(page, 5), page.context.new_cdp_session(page)
    for kind, right, down in (("Start", -6, -20), ("Move", 24, 8), ("Move", -6, 8)):
        points = [{"x": x + right, "y": y + down}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.get_by_role("button", name="ล้างวงเลือก")).to_be_in_viewport(ratio=1)
    assert any(name.startswith("05") for name in names(page)) and len(names(page)) < 4
    assert page.evaluate("document.body.scrollWidth") == PHONE["width"]


def test_a_guest_has_a_card_and_is_compared(show, visited):
    page = show(visited, query=f"dance=guest:{FORMULA}")
    assert page.inner_text("#card-title").startswith("Guest") and body(page).mean() > 0.03
    assert page.locator("aside li").first.inner_text().startswith("04")
    page.get_by_role("button", name="Compare", exact=True).nth(1).click()
    expect(page.locator(".sentence")).to_contain_text("They differ most")


@pytest.mark.parametrize("viewport", [DESK, PHONE])
def test_axe_finds_no_barrier(show, visited, require, viewport):
    require(AXE.exists(), "needs `npm ci`")
    page = show(visited, query="table=1&sort=duration&lasso=1&lasso=guest:3", viewport=viewport)
    assert len(names(page)) == 2
    page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
