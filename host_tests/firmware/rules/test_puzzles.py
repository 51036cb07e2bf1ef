import random

import pytest

from kazuate.games.backwards import screens as letters
from kazuate.rules import puzzles
from kazuate.rules.puzzles import NONE, RULES, Puzzle
from kazuate.ui import fonts, words
from kazuate.ui.canvas import Canvas
from kazuate_tools.reversal import elements
from support.proofreader import proofread

AWKWARD = [
    "a",
    "!",
    "aa",
    "aa aa",
    "ab ba",
    "noon, noon",
    "aaaaaaaa",
    "aeiouxzkstrnmdbg",
    "AEIOUXZKSTRN",
    "!! ??",
]


@pytest.mark.parametrize("language", words.languages())
def test_exactly_one_choice_is_right_for_every_phrase_and_rule(language, monkeypatch):
    proofread(monkeypatch)
    words.use(language)
    phrases, draw = words.phrases(), random.Random(1).randrange
    assert len(set(phrases)) >= 40
    assert all(letters.fits(phrase) and len(phrase) <= puzzles.MOST_LETTERS for phrase in phrases)
    assert min(sum(puzzles.suits(phrase, rule) for phrase in phrases) for rule in RULES) >= 4
    pairs = [
        (phrase, rule)
        for phrase in phrases + AWKWARD
        for rule in RULES
        if puzzles.suits(phrase, rule) or rule == "text"
    ]
    for phrase, rule in pairs * 8:
        puzzle = Puzzle(phrase, rule, draw)
        readings, right = puzzle.readings()
        assert len(set(readings)) == len(readings) >= 2
        assert [reading == puzzle.reading(rule) for reading in readings].index(True) == right

        rules, right = puzzle.rules(len(puzzles.LEVELS))
        changed = sorted(puzzle.after) != sorted(puzzle.before)
        fits = [changed if each == NONE else puzzle.reading(each) == puzzle.after for each in rules]
        assert (fits.count(True), fits.index(True)) == (1, right)
        assert puzzle.after != puzzle.before
        for reading in (*readings, puzzle.after):
            letters.Riddle(letters.Layout(puzzle, reading), [""], [reading]).render(Canvas())


def test_the_board_sorts_characters_as_the_pc_does():
    chars = [
        chr(point) for run in fonts.BODY.runs for point in range(*run) if fonts.BODY.has(chr(point))
    ]
    assert [char for char in chars if puzzles.kind(char) != elements.kind(char)] == []
