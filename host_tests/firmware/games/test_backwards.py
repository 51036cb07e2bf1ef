import pytest

from kazuate.games.backwards import phrases
from kazuate_tools.files.memory import Memory
from support.moves import solve
from support.player import Player


def first_level(*answers, files=None):
    """Up to the result of the last of these answers."""
    player = Player("backwards", files=files)
    player.press("Start")
    player.choose("1.")
    player.press("Next")
    for rightly in answers:
        player.press("Next", "Next")
        solve(player, rightly)
    return player


def test_four_right_answers_open_the_next_level_at_once_and_for_good():
    player = first_level()
    for rightly, number in ((True, 1), (False, 2), (True, 2), (True, 3), (False, 4), (True, 4)):
        player.press("Next")
        assert f"Puzzle {number} of 4" in player.text
        player.press("Next")
        solve(player, rightly)
        assert ("Right!" in player.text) == rightly
    player = Player("backwards", files=player.files)
    player.press("Start")
    assert player.choices() == ["1. One word", "2. Each word"]


def test_back_on_the_last_puzzle_keeps_three_right_answers_and_the_puzzle():
    player = first_level(True, True, True)
    player.press("Next", "Next")
    riddle = player.text
    player.back(2)
    assert "Right! Watch" in player.text
    player.press("Next", "Next")
    assert player.text == riddle
    later = first_level(files=player.files)
    later.press("Next")
    assert "Puzzle 4 of 4" in later.text


def test_back_gives_no_second_try():
    player = first_level(False)
    correction = player.text
    player.back()
    player.press("Next")
    assert player.text == correction


def test_the_letters_travel_and_come_home():
    player = Player("backwards")
    player.press("Start", "OK")
    player.begin("Next")
    upper_halves = []
    for ms in (100, player.app.screen.last_frame * 50, 9000):
        player.wait(ms)
        upper_halves.append(player.frame[256:640])
    at_home, away, back = upper_halves
    assert at_home == back and any(at_home) and not any(away)


@pytest.mark.parametrize(
    ("content", "offered"),
    [
        (b"\xef\xbb\xbfred fox\r\n\r\n", True),
        (b"much too long for the panel\nred fox", True),
        (b"red fox\n" + b"\n" * 9000, True),
        (b"\n" * 9000 + b"red fox\n", False),
        (b"\xff\nred fox\n", True),
        (b"", False),
        (b"x" * 256 + b"red fox\n", False),
        ("あ".encode() * 200 + b"\nred fox\n", True),
    ],
    ids=range(8),
)
def test_phrases_edited_on_the_board_are_offered_only_if_they_can_be_played(content, offered):
    player = Player("backwards", files=Memory({phrases.FILE: content}))
    player.press("Start")
    assert ("Teacher's phrases" in player.text) == offered
    if offered:
        player.choose("Teacher's phrases")
        player.press("Next", "Next")
        assert "red" in player.text
