import pytest

from support import eyes
from support.player import Player


@pytest.mark.parametrize(("size", "count"), [(8, 7), (16, 8), (32, 10), (64, 11)])
def test_names_the_number_and_shows_the_card_that_was_lied_about(size, count):
    player = Player("fibber", settings={"size": size})
    for lie in range(count):
        player.press("Start")
        player.answer_cards(size - lie % size, [lie])
        cards = eyes.text_cards(player.read())[-count:]
        assert eyes.revealed(player.frame) == size - lie % size
        assert f"You lied on card {lie + 1}!" in player.text
        player.press("Next")
        assert eyes.text_cards(player.text) == [cards[lie]]
        player.press("Next")


def test_three_lies_can_fool_it():
    player = Player("fibber", settings={"size": 8})
    player.press("Start")
    player.answer_cards(5, [0, 3, 4])
    assert "You lied on card 7!" in player.text and eyes.revealed(player.frame) != 5


def test_the_truth_and_two_lies():
    player = Player("fibber")
    player.press("Start")
    player.answer_cards(9)
    assert "told the truth" in player.text and eyes.revealed(player.frame) == 9
    player.press("Next", "Start")
    player.answer_cards(9, [0, 7])
    assert "lied twice" in player.text
    assert not any(char.isdigit() for char in player.text)
