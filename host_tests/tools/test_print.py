import re
from xml.etree import ElementTree

import pytest

from kazuate import wiring
from kazuate_tools.printing import pages
from support.command import ROOT

SHEETS = {"build": 2, "cards": 4, "teacher": 1}


@pytest.mark.parametrize("language", pages.LANGUAGES)
def test_each_sheet_is_one_page_on_a4_and_on_letter(desk, browser, tmp_path, language):
    desk.run("print", "--lang", language, "-o", tmp_path)
    page = browser.new_page()
    for name in pages.PAGES:
        path = tmp_path / f"{name}-{language}.html"
        assert not re.search(r"src=|href=|url\(", path.read_text(encoding="utf-8"))
        page.goto(path.as_uri())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == SHEETS.get(
                name, 2
            ), name


def test_the_paper_cards_and_their_keys_find_every_number():
    sheets = pages.render("cards.html", "en").split("<section>")[1:]
    for cards, key in (sheets[:2], sheets[2:]):
        cards = [re.findall(r"<span>(\d+)", card) for card in cards.split('class="card"')[1:]]
        key = dict(re.findall(r"([■□]{6}) <b>(\d+)", key))
        for number in map(str, range(1, 65)):
            assert key["".join("□■"[number in card] for card in cards)] == number


def test_the_generated_wiring_picture_has_the_firmwares_pins_and_the_readme_shows_it(request):
    picture = pages.render("wiring.svg", "en")
    wires = {
        wire.get("data-wire"): "".join(wire[-1].itertext())
        for wire in ElementTree.fromstring(picture)
        if wire.get("data-wire")
    }
    assert wires == {
        "SDA": f"pin 6 GP{wiring.DISPLAY_SDA}",
        "SCL": f"pin 7 GP{wiring.DISPLAY_SCL}",
        "VCC": "pin 36 3V3",
        "GND": "pin 8 GND",
        "left": f"pin 19 GP{wiring.LEFT_BUTTON}",
        "left ground": "pin 18 GND",
        "right": f"pin 22 GP{wiring.RIGHT_BUTTON}",
        "right ground": "pin 23 GND",
    }
    if request.config.getoption("--update"):
        (ROOT / "docs/wiring.svg").write_text(picture)
    assert (ROOT / "docs/wiring.svg").read_text() == picture
    assert "docs/wiring.svg" in (ROOT / "README.md").read_text(encoding="utf-8")
