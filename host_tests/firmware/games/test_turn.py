import pytest

from support.moves import add_up
from support.player import Player


@pytest.mark.parametrize("size", [8, 64])
def test_adding_up_always_wins_and_the_best_streak_is_kept(size):
    player = Player("turn", settings={"size": size})
    player.press("Start")
    for streak in range(1, 61):
        player.dial(add_up(player, size)[1])
        assert f"In a row: {streak}\n" in player.text
        player.press("Again")
    assert "best 60" in Player("turn", files=player.files).text


def test_a_wrong_try_is_shown_the_sum_and_ends_the_streak():
    player = Player("turn")
    for label, wrong in (("Start", 0), ("Again", 0), ("Again", 1), ("Again", 0)):
        player.press(label)
        firsts, number = add_up(player)
        player.dial((number + wrong - 1) % 64 + 1)
        if wrong:
            assert " + ".join(map(str, firsts)) + f"\n= {number}" in player.text
    assert "In a row: 1\nBest: 2" in player.text


def test_back_on_a_result_shows_that_rounds_cards_and_keeps_the_streak():
    player = Player("turn")
    player.press("Start", "Next")
    cards = []
    for _ in range(6):
        cards.append(player.text)
        player.press("Next")
    player.back(6)
    player.dial(add_up(player)[1])
    for card in reversed(cards):
        player.back()
        assert player.text == card
    player.press(*["Next"] * 6, "Again")
    player.dial(add_up(player)[1])
    assert "In a row: 2" in player.text
