import sys

import pytest

from kazuate.ticks import PERIOD, since
from kazuate.ui.gestures import BOTH, LEFT, RIGHT
from support import eyes
from support.player import Player


@pytest.mark.parametrize("seed", range(4))
def test_every_number_through_bouncing_pins_and_read_from_the_pixels(seed):
    player = Player(seed=seed, now=PERIOD - 60_000)
    first_cards = set()
    for secret in range(1, 65):
        player.answer(True)
        first_cards.add(tuple(eyes.numbers(player.frame)))
        for _ in range(6):
            card = eyes.numbers(player.frame)
            assert len(set(card)) == 32
            assert card == sorted(card)
            player.answer(secret in card)
        assert eyes.revealed(player.frame) == secret
        player.answer(True)
    assert len(first_cards) == 64


def test_back_undoes_one_answer_at_a_time_down_to_the_first_screen():
    player = Player()
    frames = []
    for yes in (True, True, False, True, False, False, True):
        frames.append(player.frame)
        player.answer(yes)
    for frame in reversed(frames):
        player.back()
        assert player.frame == frame


def test_an_answer_can_be_changed():
    player = Player()
    player.answer(True)
    player.answer(42 not in eyes.numbers(player.frame))
    player.back()
    for _ in range(6):
        player.answer(42 in eyes.numbers(player.frame))
    assert eyes.revealed(player.frame) == 42


def test_the_drum_roll_is_short_and_a_press_begun_in_it_answers_nothing():
    player = Player()
    player.type("yyyyyy")
    player.app.key("y")
    began = player.now
    player.wait(1000)
    player.hold(RIGHT)
    while "Your number" not in player.text:
        player.step()
    assert since(player.now, began) <= 2000
    player.hold(0)
    player.wait(60_000)
    assert "Your number" in player.text


@pytest.mark.parametrize(("button", "side"), [(LEFT, range(64)), (RIGHT, range(64, 128))])
def test_a_press_shows_at_once_on_its_own_label(button, side):
    player = Player()
    before = player.frame
    player.hold(button)
    player.step()
    changed = [index for index in range(1024) if player.frame[index] != before[index]]
    assert changed
    assert all(index - 128 in side for index in changed)


def test_the_menu_is_reached_by_no_by_back_and_by_holding_both():
    player = Player()
    for leave in (lambda: player.answer(False), player.back):
        leave()
        player.choose("Mind reader")
    player.type("yy")
    player.press(BOTH, 1100)
    assert "> Mind reader" in player.text


def test_a_game_is_let_go_when_left():
    sys.modules.pop("kazuate.games.mind", None)
    player = Player()
    assert "kazuate.games.mind" in sys.modules
    player.type("m")
    assert "kazuate.games.mind" not in sys.modules
    assert not hasattr(sys.modules.get("kazuate.games"), "mind")


@pytest.mark.parametrize("size", [8, 16, 32])
def test_every_number_of_the_smaller_sizes(size):
    player = Player(settings={"size": size})
    for secret in range(1, size + 1):
        player.type("y")
        player.answer_cards(secret)
        assert eyes.revealed(player.frame) == secret
        player.type("y")


@pytest.mark.parametrize("slips", [(0,), (1, 4), (0, 1, 2, 3, 4, 5)])
def test_no_shows_each_card_that_was_answered_wrongly(slips):
    player = Player()
    player.read()
    player.type("y")
    player.answer_cards(42, slips)
    cards = eyes.text_cards(player.read())
    player.type("n")
    player.dial(42)
    for index in slips:
        player.type("y")
        assert f"({index + 1}/6)" in player.text
        assert ("42 is here" in player.text) == (42 in cards[index])
        # Its highlight is what hides 42 from a reader of light digits.
        assert eyes.numbers(player.frame) == [number for number in cards[index] if number != 42]
    player.type("y")
    assert "Think of a number" in player.text


def test_a_spark_on_a_wire_answers_nothing():
    player = Player()
    before = player.text
    player.wait(100)
    player.hold(RIGHT)
    player.wait(2)
    player.hold(0)
    player.wait(100)
    assert player.text == before
