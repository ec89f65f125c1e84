import itertools
from pathlib import Path

import pytest

from pixels import DESK, PHONE, VIEWS, assert_dancing_in_place, go, on_page, places, settle

AXE = Path(__file__).resolve().parents[2] / "node_modules" / "axe-core" / "axe.min.js"
OPENING_BYTES = """performance.getEntriesByType("resource")
  .filter(({ name }) => !/clips|features|worker|jsm|original|export|screenshot/.test(name))
  .reduce((sum, each) => sum + each.transferSize, 0)"""
# For each label, the others that are under points along its middle, however it is turned.
LABELS_UNDER = """(labels) => labels.flatMap((label) => {
  const { x, y, width, height } = label.getBoundingClientRect();
  const angle = parseFloat(label.style.rotate) || 0;
  return [-0.48, -0.24, 0, 0.24, 0.48].flatMap((share) => [-6, 6].flatMap((aside) => {
    const [along, cos, sin] = [share * label.offsetWidth, Math.cos(angle), Math.sin(angle)];
    const point = [x + width / 2 + along * cos - aside * sin, y + height / 2 + along * sin + aside * cos];
    const others = document.elementsFromPoint(...point).filter((each) => each !== label && each.matches(".label"));
    return others.map((other) => [label.dataset.id, other.dataset.id]);
  }));
})"""


def labelled(page, selector=".label"):
    settle(page)
    return sorted(page.locator(selector).evaluate_all("labels => labels.map((label) => Number(label.dataset.id))"))


@pytest.mark.parametrize("view", VIEWS)
def test_the_real_collection_dances_with_its_credit_and_warnings(show, standard, view):
    page = show(standard, view)
    assert_dancing_in_place(page)
    assert 1e6 < page.evaluate(OPENING_BYTES) < 3e6
    assert "Pichet Klunchun" in page.inner_text("footer") and "Synthetic" not in page.inner_text("body")
    assert labelled(page, ".label:has(.badge)") == [20, 32]
    page.mouse.move(*on_page(page, 20))
    assert "a copy of dance 21" in page.get_by_role("tooltip").inner_text()
    page.get_by_role("button", name="How to read this").click()
    told = page.inner_text("dialog")
    page.keyboard.press("Escape")
    assert "red mark" in told and ("axes mean nothing" if view == VIEWS[0] else "hollow knot") in told


@pytest.mark.parametrize("view", VIEWS)
def test_no_dancer_or_label_hides_another(show, standard, view):
    for viewport in (DESK, PHONE):
        page = show(standard, view, viewport=viewport)
        for (x, y, size), (right, down, _) in itertools.combinations(places(page).values(), 2):
            assert abs(x - right) > 0.8 * size or abs(y - down) > 1.4 * size
        assert len(labelled(page)) >= len(standard.movements) - (0 if viewport is DESK else 6)
        with_pointer = page.add_style_tag(content=".label { pointer-events: auto !important }")
        assert page.locator(".label").evaluate_all(LABELS_UNDER) == []
        with_pointer.evaluate("style => style.remove()")
    go(page, "dance=3")
    assert "Four-Faced Brahma" in page.inner_text(".label[data-id='3']")


@pytest.mark.parametrize("view", VIEWS)
def test_a_double_click_leaves_the_dancer_under_the_pointer(show, standard, view):
    for end in (min, max):  # the card has to open on the other side for one of them
        page = show(standard, view)
        placed = places(page)
        name = end(placed, key=placed.get)
        point = on_page(page, name)
        page.mouse.dblclick(*point, delay=40)
        assert page.inner_text("h2").startswith(f"{int(name):02} ")
        assert on_page(page, name) == pytest.approx(point, abs=1)
        assert page.evaluate("([x, y]) => Boolean(document.elementFromPoint(x, y).closest('.stage'))", point)


@pytest.mark.parametrize(
    ("view", "query", "viewport"),
    [
        (VIEWS[0], "dance=20&span=3.0-7.0&find=1", DESK),
        (VIEWS[1], "dance=3&with=4", PHONE),
        ("phrases.html", "dance=16&with=28", DESK),
    ],
)
def test_axe_finds_no_barrier(show, standard, require, view, query, viewport):
    require(AXE.exists(), "needs `npm ci`")
    page = show(standard, view, query, viewport=viewport)
    page.wait_for_selector(".tiles, .differences")
    page.evaluate(AXE.read_text())
    page.get_by_role("combobox", name="Search").fill("moon")
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")["violations"]
    page.get_by_role("combobox", name="Search").fill("")
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
