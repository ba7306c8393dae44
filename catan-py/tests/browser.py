"""A record's page in Chromium. `make test-browser` runs this."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import catan
from test_pictures import play

NAMES = ["<script>x()</script>", "<img src=x onerror=x()>", "\"'&amp;<!--"]
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def game():
    return play(catan.Game(3, seed=4), 5000)


@pytest.fixture(scope="module")
def analysis(game):
    return game.record().analyze(budget=50)


@pytest.fixture
def page(browser, analysis, tmp_path):
    file = tmp_path / "game.html"
    file.write_text(analysis.to_html(names=NAMES), encoding="utf-8")
    page, faults, requests = browser.new_page(), [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    yield page
    page.close()
    assert (faults, requests) == ([], [file.as_uri()])


def assert_shows(page, game, step):
    expect(page.locator("#step")).to_have_text(f"{step} / {game.step}")
    expect(page.locator("#slider")).to_have_value(str(step))
    line = page.locator("#log li").nth(step)
    expect(line).to_have_attribute("aria-current", "step")
    expect(line).to_be_in_viewport()
    then = game.copy()
    while then.step > step:
        then.undo()
    drawn = page.locator("#picture title").all_text_contents()
    assert sorted(drawn) == sorted(piece.kind for piece in then.pieces())
    points = page.locator("#picture text[text-anchor=end]").all_text_contents()
    assert sorted(map(int, points)) == sorted(map(then.victory_points, then.seats))


def test_the_keys_step_through_the_game(page, game):
    assert_shows(page, game, 0)
    keys = {"ArrowLeft": 0, "ArrowRight": 1, "PageDown": 11, "End": game.step}
    for key, step in {**keys, "PageUp": game.step - 10, "Home": 0}.items():
        page.keyboard.press(key)
        assert_shows(page, game, step)


def test_slider_buttons_and_log(page, game):
    page.locator("#slider").fill("300")
    assert_shows(page, game, 300)
    page.locator("#slider").press("ArrowRight")
    assert_shows(page, game, 301)
    page.get_by_label("Previous step").click()
    assert_shows(page, game, 300)
    page.locator("#log li").nth(7).click()
    assert_shows(page, game, 7)


def test_space_plays_and_pauses(page):
    page.keyboard.press("Space")
    page.wait_for_function("document.getElementById('slider').value >= 2")
    page.keyboard.press("Space")
    paused = page.locator("#step").text_content()
    page.wait_for_timeout(900)
    assert page.locator("#step").text_content() == paused


def test_the_chart_has_the_winner_on_top_and_a_cursor(page, game):
    tops = [disc.bounding_box()["y"] for disc in page.locator("#chart circle").all()]
    assert (len(tops), tops.index(min(tops))) == (3, game.winner)
    start = page.locator("#cursor").bounding_box()["x"]
    page.keyboard.press("End")
    assert page.locator("#cursor").bounding_box()["x"] > start + 200


def test_the_curve_follows_the_step_and_takes_clicks(page, game, analysis):
    box = page.locator("#curve").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    step = int(page.locator("#slider").input_value())
    assert step == pytest.approx(game.step / 2, abs=2)
    assert_shows(page, game, step)
    now = page.locator("#now").bounding_box()["x"]
    assert now == pytest.approx(box["x"] + box["width"] / 2, abs=4)
    shown = page.locator("#chances output").all_text_contents()
    percents = [100 * chance for chance in analysis.chances[step]]
    assert [int(it[:-1]) for it in shown] == pytest.approx(percents, abs=0.51)


def test_a_mark_leads_to_its_step(page, game, analysis):
    page.locator("#curve .mark").get_by_text("1").click()
    assert_shows(page, game, analysis.turning_points[0]["step"] + 1)
    page.locator(".remark:has(.cost)").first.click()
    assert_shows(page, game, analysis.costliest_moves[0]["step"])
    page.locator("#log .mark").get_by_text("A").click()
    assert_shows(page, game, analysis.costliest_moves[0]["step"] + 1)


def test_names_stay_text(page, game):
    page.keyboard.press("End")
    assert page.title() == f"Catan: {', '.join(NAMES)}"
    assert set(NAMES) <= set(page.locator("#picture text").all_text_contents())
    expect(page.locator("#log li").last).to_contain_text(f"{NAMES[game.winner]} wins")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
