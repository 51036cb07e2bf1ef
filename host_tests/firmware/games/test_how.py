from kazuate.rules.flag_sort import FlagSort
from support import eyes
from support.player import Player


def test_the_last_games_own_answers_halve_the_numbers_and_spell_the_code():
    player = Player()
    answers = ("Yes", "No", "No", "Yes", "Yes", "No")
    player.press("Start", *answers)
    cards, number = eyes.text_cards(player.read()), eyes.revealed(player.frame)
    player.menu("How it works")
    player.press("Start", "Next")
    remaining = list(range(1, 65))
    for card, answer in zip(cards, answers, strict=True):
        player.press("Next")
        remaining = [each for each in remaining if (each in card) == (answer == "Yes")]
        assert eyes.text_cards(player.text) == [remaining]
    player.press("Next")
    assert f"011001: The secret code of {number}!" in player.text


def test_the_animation_shows_the_real_sort_and_can_be_seen_again(monkeypatch):
    def final_frame():
        player = Player("how")
        player.read_on_to("7 8 5 4 -> ")
        return player

    player = final_frame()
    sorted_frame = player.frame
    assert eyes.numbers(sorted_frame)[:8] == [7, 8, 5, 4, 4, 5, 7, 8]
    player.begin("Again")
    player.wait(500)
    assert player.frame != sorted_frame
    player.settle()
    assert player.frame == sorted_frame
    monkeypatch.setattr(FlagSort, "mark", lambda *_: None)
    assert final_frame().frame != sorted_frame
