import pytest

from support import eyes
from support.player import Player


def add_up(player, size=64):
    firsts = []
    while not player.app.screen.repeating:
        if "Yes, it is here" in player.text:
            firsts.append(eyes.text_cards(player.text)[0][0])
        player.type("y")
    return firsts, sum(firsts) or size


@pytest.mark.parametrize("size", [8, 64])
def test_adding_up_always_wins_and_the_best_streak_is_kept(size):
    player = Player("turn", settings={"size": size})
    for streak in range(1, 21):
        player.type("y")
        player.dial(add_up(player, size)[1])
        assert f"In a row: {streak}\n" in player.text
    assert "best 20" in Player("turn", files=player.files).text


def test_a_wrong_try_is_shown_the_sum_and_ends_the_streak():
    player = Player("turn")
    for wrong in (0, 0, 1, 0):
        player.type("y")
        firsts, number = add_up(player)
        player.dial((number + wrong - 1) % 64 + 1)
        if wrong:
            assert " + ".join(map(str, firsts)) + f"\n= {number}" in player.text
    assert "In a row: 1\nBest: 2" in player.text
