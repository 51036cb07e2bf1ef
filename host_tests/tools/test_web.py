import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

from emulator.by_label import ByLabel
from kazuate.input import LOOK_MS
from kazuate_tools import wasm
from support import eyes
from support.command import KAZUATE, ROOT
from support.moves import add_up, begin_series, series, solve

FRAME = """() => {
    const canvas = document.querySelector("canvas");
    const pixels = canvas.getContext("2d").getImageData(0, 0, 128, 64).data;
    const frame = Array(1024).fill(0);
    for (let y = 0; y < 64; y++) for (let x = 0; x < 128; x++)
        if (pixels[4 * (128 * y + x) + 3]) frame[(y >> 3) * 128 + x] |= 1 << (y & 7);
    return frame;
}"""
WATCH_FOR_TEXT = """() => {
    const text = document.querySelector("#text");
    window.told = new Promise((done) => new MutationObserver(done).observe(text, {childList: true}))
        .then(() => true);
}"""


@pytest.fixture(scope="module")
def site(node, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    quiet = {"env": os.environ | {"BROWSER": "true"}, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        [*KAZUATE, "web", "-o", folder, "--serve"], stdout=subprocess.PIPE, text=True, **quiet
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert sum(path.stat().st_size for path in folder.iterdir()) < 1_000_000
            yield url
        finally:
            server.terminate()


class Visitor(ByLabel):
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.status = page.get_by_role("status")

    def open(self, query=""):
        self.page.goto(self.url + query)
        self.sees("==")

    def sees(self, words):
        expect(self.status).to_contain_text(words, timeout=15_000)

    def type(self, keys):
        for key in keys:
            self.page.evaluate(WATCH_FOR_TEXT)
            self.page.keyboard.press(key)
            self.page.evaluate("told")
            expect(self.status).not_to_contain_text("[y] Skip")

    @property
    def text(self):
        return self.status.text_content()

    def button(self, name):
        """Once there has been time to see the screen."""
        self.page.wait_for_timeout(LOOK_MS + 50)
        return self.page.get_by_role("button", name=name)

    def frame(self):
        return bytes(self.page.evaluate(FRAME))


@pytest.fixture
def visitor(browser, site):
    page, complaints = browser.new_context(has_touch=True).new_page(), []
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("request", lambda request: request.url.startswith(site) or complaints.append(request))
    yield Visitor(page, site)
    assert complaints == []


def test_a_whole_game_by_mouse_read_off_the_canvas(visitor):
    first_cards = []
    for _ in range(2):
        visitor.open()
        visitor.button("Start").click()
        visitor.sees("(1/6)")
        first_cards.append(eyes.numbers(visitor.frame()))
    assert first_cards[0] != first_cards[1]
    for card in range(1, 7):
        visitor.sees(f"({card}/6)")
        visitor.button("Yes" if 42 in eyes.numbers(visitor.frame()) else "No").click()
    visitor.sees("Your number is 42")
    assert eyes.revealed(visitor.frame()) == 42
    visitor.page.get_by_role("button", name="Both").click()
    visitor.sees("(6/6)")
    visitor.page.get_by_role("button", name="Both").click(delay=1300)
    visitor.sees("What shall we play?")


def test_two_fingers_go_back(visitor):
    visitor.open()
    visitor.press("Start", "Yes")
    visitor.sees("(2/6)")
    boxes = [visitor.page.get_by_role("button", name=name).bounding_box() for name in ("No", "Yes")]
    fingers = [{"x": box["x"] + 40, "y": box["y"] + 30, "id": n} for n, box in enumerate(boxes)]
    screen = visitor.page.context.new_cdp_session(visitor.page)
    for kind, points in (("touchStart", fingers[:1]), ("touchStart", fingers), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    visitor.sees("(1/6)")


def test_a_held_enter_answers_once(visitor):
    visitor.open()
    visitor.button("Start").focus()
    for _ in range(40):
        visitor.page.keyboard.down("Enter")
        visitor.page.wait_for_timeout(30)
    visitor.page.keyboard.up("Enter")
    assert "(1/6)" in visitor.text


@pytest.mark.parametrize("ending", ["cancelled", "slid off", "lifted"])
def test_only_a_touch_that_is_lifted_from_its_button_answers(visitor, ending):
    visitor.open()
    box = visitor.button("Start").bounding_box()
    screen = visitor.page.context.new_cdp_session(visitor.page)

    def touch(kind, *points):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
        visitor.page.wait_for_timeout(100)

    touch("touchStart", {"x": box["x"] + 40, "y": box["y"] + 30})
    if ending == "slid off":
        touch("touchMove", {"x": box["x"] + 40, "y": box["y"] - 100})
    touch("touchCancel" if ending == "cancelled" else "touchEnd")
    visitor.page.wait_for_timeout(200)
    assert ("(1/6)" in visitor.text) == (ending == "lifted")


def test_a_round_of_each_other_activity(visitor):
    visitor.open("?game=fibber")
    visitor.press("Start", *["No"] * 11)
    visitor.sees("You told the truth")
    visitor.open("?game=how")
    visitor.read_on_to("Now you know")
    visitor.open("?game=turn")
    visitor.press("Start")
    visitor.dial(add_up(visitor)[1])
    visitor.sees("In a row: 1")
    visitor.open("?game=backwards")
    visitor.read_on_to("Puzzle 1")
    visitor.press("Next")
    solve(visitor)
    visitor.sees("Right!")
    visitor.open("?game=dice&lang=ja")
    visitor.sees("サイコロ")


def test_two_tabs_keep_each_others_series_through_a_reload(visitor):
    other = Visitor(visitor.page.context.new_page(), visitor.url)
    for tab in (visitor, other):
        tab.open("?game=dice")
        tab.press("Start")
    begin_series(other, "A", 50)
    series(visitor, "A", 10)
    other.press("Roll")
    visitor.open("?game=dice")
    visitor.press("Start")
    assert "Finish my series" in visitor.choices()
    visitor.choose("Results", "Luck or skill?")
    visitor.sees("Gaps in 10 rolls")


def test_what_the_first_release_left_in_the_browser_opens(visitor):
    visitor.open()
    for path in (ROOT / "host_tests/released/5c4ce8f/data").iterdir():
        item = [path.name, path.read_text(encoding="utf-8")]
        visitor.page.evaluate("([name, text]) => localStorage.setItem(name, text)", item)
    visitor.open("?game=turn")
    visitor.sees("さいこう 3")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (844, 390), (1920, 1080)])
def test_it_fits_and_fills_the_screen(visitor, width, height):
    visitor.page.set_viewport_size({"width": width, "height": height})
    visitor.open("?game=<b>&lang=../x")
    assert visitor.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [
        width,
        height,
    ]
    panel = visitor.page.locator("canvas").bounding_box()
    assert max(panel["width"] / width, panel["height"] / height) > 0.5
    assert panel["x"] + panel["width"] / 2 == pytest.approx(width / 2, abs=1)


def test_without_npm_it_says_so(desk, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(wasm.platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    assert "npm is needed" in desk.run("web", "-o", tmp_path / "site").err
