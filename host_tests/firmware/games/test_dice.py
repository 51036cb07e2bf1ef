import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kazuate import records, store
from kazuate.rules.dice import THEORY, decimal
from kazuate.ui.bars import Forecast
from kazuate.ui.gestures import LEFT, RIGHT
from kazuate.ui.screen import STAY
from kazuate.ui.words import t
from support.moves import series
from support.player import Full, Player


def lab(**options):
    player = Player("dice", **options)
    player.type("y")
    return player


def saved(player):
    return Player(files=player.files).app.kit.records["series"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_whole_experiment(language):
    player = lab(settings={"language": language})
    for kind in "ABC":
        for rolls in (10, 50, 200, 1000):
            series(player, kind, rolls)
    rows = saved(player)
    player = lab(files=player.files)
    player.read()
    player.choose("Results")
    while not hasattr(player.app.screen, "choices"):
        player.type("y")
    text = player.read()
    assert len(rows) == 12
    for *_, scores in rows:
        assert f"{decimal(min(scores[::3]))}-{decimal(max(scores[::3]))}" in text
    assert t("Mostly skill") in text and t("A and C differ most") in text
    assert t("I need more trials") not in text


def test_the_theory_is_out_of_sight_until_asked_for_or_earned():
    player = lab()
    for kind in "AB":
        player.choose("C")
        assert "Spoiler" in player.text
        player.type("n")
        series(player, kind, 10)
    player.choose("C")
    assert "36 ways" in player.text


def test_a_hill_takes_one_hold_and_one_press_for_each_sum():
    player = lab()
    player.type("yyyy")
    for total, chips in enumerate(THEORY, 2):
        player.hold(LEFT)
        while f" {total}={chips}" not in player.text:
            player.wait(50)
        player.move(LEFT, 0)
        player.wait(50)
        player.press(RIGHT)
    player.type("yy")
    assert saved(player)[0][4] == list(THEORY)


@settings(max_examples=30)
@given(st.lists(st.integers(0, 10), min_size=100, max_size=100))
def test_any_forecast_can_be_reached_and_none_short_of_100_is_played(places):
    wanted, screen = [places.count(index) for index in range(11)], Forecast()
    screen.press(False)
    assert all(screen.press(True) is STAY for _ in range(11))
    assert screen.back()
    for chips in wanted:
        for _ in range(chips):
            screen.press(False)
        answer = screen.press(True)
    assert answer == wanted


def test_real_dice_with_undo_and_an_unfinished_series_goes_on_after_power_off():
    player = lab()
    player.choose("C")
    player.type("yyyy")
    player.choose("Real dice")
    player.choose("10 rolls")
    player.type("y")
    player.dial(12)
    player.back()
    for total in (7, 7, 6, 8, 5, 9, 2, 7, 10, 11):
        player.dial(total)
    player.type("n")
    player.dial(4)
    player.type("y")
    assert "Gap 50.0, theory 50.0" in player.text and "Missed most: 7" in player.text
    player = lab(files=player.files)
    player.choose("Finish my series")
    player.type("y")
    for _ in range(10):
        player.dial(7)
    player.type("y")
    assert [row[1:] for row in saved(player)] == [
        ["C", 10, True, list(THEORY), [500, 7, 500, 1680, 7, 1680]]
    ]


def test_skipping_10000_rolls_gives_the_same_result_as_watching():
    results = []
    for skip in (False, True):
        player = lab()
        player.type("yyyny")
        player.choose("Another number")
        player.dial(10_000)
        player.app.key("y")
        player.wait(200)
        player.hold(RIGHT * skip)
        player.wait(50)
        player.hold(0)
        player.wait(300)
        assert player.app.screen.moving != skip
        player.settle()
        results.append(player.text)
    assert results[0] == results[1]


def test_a_full_notebook_asks_before_the_oldest_goes_and_fits_its_file():
    rows = [
        [
            999_999_000 + key,
            "A",
            10_000,
            False,
            [10] * 10 + [0],
            [2000, 12, 2000] * records.MOST_TRIALS,
        ]
        for key in range(records.MOST_SERIES)
    ]
    assert len(json.dumps(rows)) < store.MOST_BYTES - 1000
    player = lab()
    player.app.kit.records.set(series=rows)
    player.type("ynyy")
    assert "forget the oldest" in player.text
    player.type("n")
    assert saved(player) == rows
    player.type("yyy")
    assert saved(player)[:-1] == rows[1:]


def test_with_the_flash_full_it_warns_once_a_series_and_still_shows_results():
    player = lab(files=Full())
    series(player, "A", 10)
    assert player.read().count("could not save") == 1
    player.type("myy")
    player.choose("Results")
    assert "Gaps in 10 rolls" in player.text
