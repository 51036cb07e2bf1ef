import re

import pytest

from support.command import ROOT

STEPS = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(encoding="utf-8"), re.S
)
EXAMPLE = (ROOT / "tools/kazuate_tools/example_game.txt").read_text()
HEAD = "from kazuate.game import *\n"


def played(run, source, labels):
    """The labels are those of the buttons to press after Start, and "back"."""
    return "\n".join(
        run(f"""
        kit = Kit("mind", {{"my_games/cave.py": {source.encode()!r}}})
        kit.menu("Cave")
        for label in ["Start"] + {labels!r}.split():
            kit.back() if label == "back" else kit.press(label)
        print(kit.read().split("> Cave", 1)[1])
    """)
    )


@pytest.mark.parametrize(
    ("source", "labels", "words"),
    [
        (STEPS[0], "Next", "Something is snoring"),
        (STEPS[1], "No", "home for tea"),
        (STEPS[2], "Yes OK OK", "tiptoe out. Coins: 1"),
        (STEPS[2], "Yes Next OK" + " +1" * 8 + " OK", "The dragon wakes"),
        ("\ufeff" + EXAMPLE.replace("\n", "\r\n"), "Next OK", "You found it! Tries: 1"),
    ],
    ids=range(5),
)
def test_the_tutorial_and_the_example_play(agreed, source, labels, words):
    assert words in played(agreed, source, labels)


def test_back_takes_one_step_with_the_same_luck(agreed):
    source = (
        HEAD + "def play():\n    while True:\n        yield say(f'Roll {random_number(1, 999)}')"
    )
    rolls = re.findall(r"Roll \d+", played(agreed, source, "Next Next back back Next"))
    assert len(set(rolls)) == 3
    assert rolls[3:] == [rolls[1], rolls[0], rolls[1]]


def test_a_chosen_item_is_not_altered_twice_after_back(agreed):
    source = (
        HEAD
        + """def play():
    monster = yield choose("Who?", [["Orc", 10]])
    monster[1] -= 3
    yield ask(monster)
    yield say(monster)"""
    )
    text = played(agreed, source, "OK Yes back No back back OK")
    assert set(re.findall(r"^\['Orc', (\d+)", text, re.M)) == {"7"}


@pytest.mark.parametrize(
    ("source", "place", "advice"),
    [
        ('def play():\n    yield say("a")\n    if True\n        pass', "line 4", "cannot read"),
        ('def play():\n    yield say("a")\n      pass', "line 4", "spaces"),
        ('def play():\n    say("a")', "line 3", "forgot a yield"),
        ('def play():\n    while True:\n        ask("a")\n    yield', "line 4", "forgot a yield"),
        (
            'def play():\n    if pick_number("a", 1, 3) > 2:\n        yield',
            "line 3",
            "forgot a yield",
        ),
        ("def play():\n    yield sya(1)", "line 3", "typo"),
        ('def play():\n    if yield ask("a"):\n        pass', "line 3", "brackets"),
        (
            "def room():\n    yield say(1)\ndef play():\n    yield say(2)\n    room()",
            "line 6",
            "yield from room()",
        ),
        ("def play():\n    yield say(input())", "line 3", "no keyboard"),
        ('def play():\n    yield say("a" + 1)', "line 3", "Words and numbers"),
        ("def play():\n    yield say(1 // 0)", "line 3", "zero"),
        ("def game():\n    yield say(1)", "cave.py", "def play()"),
    ],
    ids=range(12),
)
def test_a_mistake_is_explained_and_the_menu_is_still_there(micropython, source, place, advice):
    text = played(micropython, HEAD + source, "Next Menu")
    assert re.search(f"{place} ==\n.*{re.escape(advice)}", text)
    assert "What shall we play?" in text
