"""Downloads that fail, a site that changes, and browsers that fall short."""

from playwright.sync_api import expect

from pixels import VIEWS, around, body, click_dancer, dancers, go, lit, overlap, places

COUNT_DRAWING = """() => new Promise((done) => {
  const { prototype } = WebGL2RenderingContext, draw = prototype.drawElements;
  let [draws, frames] = [0, 0];
  prototype.drawElements = function (...rest) { draws++; draw.apply(this, rest); };
  (function wait() {
    if (frames++ < 10) return requestAnimationFrame(wait);
    prototype.drawElements = draw;
    done(draws);
  })();
})"""
LOSE_AND_RESTORE = """(canvases) => Promise.all(canvases.map((canvas) => new Promise((done) => {
  const switcher = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  canvas.addEventListener("webglcontextlost", () => setTimeout(() => switcher.restoreContext()), { once: true });
  canvas.addEventListener("webglcontextrestored", () => done(), { once: true });
  switcher.loseContext();
})))"""


def test_failed_downloads_spoil_nothing_else_and_recover(visit, demo):
    lost, is_down = [], True

    def lose_one(route):
        lost[:] = lost or [route.request.url]
        return route.abort() if is_down and route.request.url in lost else route.continue_()

    page = visit(demo, VIEWS[1], prepare=lambda page: page.route("**/motion/*", lose_one))
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("could not be loaded")
    assert page.locator("#status").is_hidden()

    def absent():
        pixels = lit(dancers(page))
        return [name for name, place in places(page).items() if around(pixels, *place).mean() < 0.03]

    page.wait_for_function("performance.getEntriesByType('resource').filter((e) => /motion/.test(e.name)).length > 23")
    page.add_style_tag(content=".trouble { opacity: 0 }")
    [name] = absent()
    page.route("**/*.glb", lambda route: route.abort())
    click_dancer(page, name)
    is_down = False
    with page.expect_event("requestfailed", lambda request: request.url.endswith(".glb")):
        alert.get_by_role("button").click()
    page.get_by_label("Position in the dance").fill("0.5")
    preview = body(page)
    page.unroute("**/*.glb")
    page.wait_for_selector("[data-source=original]")
    expect(alert).to_have_count(0)
    assert overlap(body(page), preview) > 0.7  # the light preview struck the same pose

    # A rebuild takes the files away, and turns the entry to others.
    page.route("**/features/*", lambda route: route.fulfill(status=404))
    page.route("**/atlas.json", lambda route: route.fulfill(json={"index": "index/another.bin"}))
    page.get_by_role("button", name="Compare", exact=True).first.click()
    expect(alert).to_have_text("This atlas has been updated since you opened it.Reload")


def test_a_paused_page_draws_nothing_but_comes_back_with_its_context(show, demo):
    page = show(demo, VIEWS[1])
    go(page, "dance=2")
    before = dancers(page), body(page)
    assert page.evaluate(COUNT_DRAWING) == 0
    page.locator("canvas").evaluate_all(LOSE_AND_RESTORE)
    assert (dancers(page) == before[0]).all() and overlap(body(page), before[1]) > 0.98


def test_a_page_that_cannot_work_says_why(visit, browser, demo):
    def told(prepare):
        return visit(demo, VIEWS[0], ready=False, prepare=prepare).get_by_role("alert").inner_text()

    unbuilt = told(lambda page: page.route("**/atlas.json", lambda route: route.fulfill(status=404)))
    assert "could not be loaded" in unbuilt and "snakemake" not in unbuilt
    assert "Firefox 125" in told(lambda page: page.add_init_script("delete Intl.Segmenter"))
    no_webgl = "HTMLCanvasElement.prototype.getContext = () => null"
    assert "hardware acceleration" in told(lambda page: page.add_init_script(no_webgl))
    with browser.new_page() as page:
        page.goto((demo.web / "index.html").as_uri())
        assert "http.server" in page.get_by_role("alert").inner_text()
