import pytest

from kazuate.kit import PHRASES
from kazuate_tools.fakes.memory import Memory
from support.moves import solve
from support.player import Player


def test_four_right_answers_open_the_next_level_for_good():
    player = Player("backwards")
    player.type("yyy")
    for rightly, number in ((True, 1), (False, 2), (True, 2), (True, 3), (False, 4), (True, 4)):
        player.type("y")
        assert f"Puzzle {number} of 4" in player.text
        player.type("y")
        solve(player, rightly)
        assert ("Right!" in player.text) == rightly
    player.type("y")
    player = Player("backwards", files=player.files)
    player.type("y")
    assert player.app.screen.choices == ["1. One word", "2. Each word"]


def test_the_letters_travel_and_come_home():
    player = Player("backwards")
    player.type("yy")
    player.app.key("y")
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
        (b"red fox\n\xff\n", False),
        (b"", False),
        (b"x" * 256 + b"red fox\n", False),
        ("あ".encode() * 200 + b"\nred fox\n", True),
    ],
    ids=range(8),
)
def test_phrases_edited_on_the_board_are_offered_only_if_they_can_be_played(content, offered):
    player = Player("backwards", files=Memory({PHRASES: content}))
    player.type("y")
    assert ("Teacher's phrases" in player.text) == offered
    if offered:
        player.type("nyy")
        assert "red" in player.text
