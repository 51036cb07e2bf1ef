import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kazuate.rules import dice
from kazuate.rules.experiment import BOTH, LUCK, NEAR, SKILL, Findings, Series, Trial

COUNTS = st.lists(st.integers(0, 900), min_size=11, max_size=11).filter(any)


def all_on(total):
    return [100 * (each == total) for each in dice.SUMS]


@pytest.mark.parametrize(
    ("chips", "sums", "expected"),
    [
        (dice.THEORY, [7, 7, 6, 8, 5, 9, 2, 7, 10, 4], (500, 7)),
        (all_on(7), [7] * 3, (0, 2)),
        (all_on(2), [12] * 5, (2000, 2)),
    ],
)
def test_known_scores(chips, sums, expected):
    assert dice.score(chips, dice.tally(sums)) == expected


@given(COUNTS)
def test_the_integer_gap_is_the_exact_one_rounded(counts):
    shares = [Fraction(100 * count, sum(counts)) for count in counts]
    exact = sum(abs(chips - share) for chips, share in zip(dice.THEORY, shares, strict=True))
    assert dice.score(dice.THEORY, counts)[0] == int(10 * exact + Fraction(1, 2))


def test_each_die_is_rolled_on_its_own():
    faces = iter(face for first in range(6) for second in range(6) for face in (first, second))
    counts = dice.tally([])
    dice.roll(counts, 36, lambda sides: next(faces) % sides)
    assert tuple(counts) == dice.WAYS


@given(COUNTS)
def test_the_gambler_spreads_100_chips(counts):
    chips = dice.chase(counts)
    assert (sum(chips), min(chips) >= 0) == (100, True)


def test_the_gambler_moves_chips_to_what_came_up_short_and_does_worse():
    assert dice.chase([1, 6, 8, 11, 14, 18, 14, 11, 8, 6, 3]) == [
        5,
        6,
        8,
        11,
        14,
        14,
        14,
        11,
        8,
        6,
        3,
    ]
    draw, chips, lead = random.Random(1).randrange, dice.THEORY, 0
    for _ in range(200):
        dice.roll(counts := dice.tally([]), 50, draw)
        lead += dice.score(chips, counts)[0] - dice.score(dice.THEORY, counts)[0]
        chips = dice.chase(counts)
    assert lead / 200 > 80


def series(kind, rolls, *gaps):
    return Series(0, kind, rolls, False, [], [score for gap in gaps for score in (gap, 7, 0)])


def test_the_reading_follows_the_records():
    findings = Findings(
        [
            series("A", 10, 60, 70, 80, 90, 100), series("C", 10, 55, 75, 80, 85, 105),
            series("A", 50, 38, 45, 50, 55, 60), series("C", 50, 25, 30, 35, 40, 47),
            series("A", 200, 40, 41, 42, 43, 44), series("C", 200, 15, 16, 17, 18, 19),
            series("A", 1000, 90, 90, 90, 90), series("C", 1000, 8, 8, 8, 8, 8),
        ]
    )  # fmt: skip
    assert [findings.where(verdict) for verdict in (LUCK, BOTH, SKILL)] == [[10], [50], [200]]
    assert (findings.widest(), findings.missing()) == ((200, 25), (10, "B"))


def test_too_few_trials_say_nothing_but_what_to_play():
    findings = Findings([series("A", 200, 1, 2, 3, 4, 5), series("C", 200, 1)])
    assert (findings.where(LUCK), findings.widest(), findings.missing()) == ([], None, (200, "B"))


@given(COUNTS)
def test_the_steps_of_the_working_join_up_and_end_at_the_gap(counts):
    steps = [dice.gap_step(dice.THEORY, counts, index) for index in range(11)]
    assert [before for before, _, _ in steps] == [0] + [after for _, _, after in steps[:-1]]
    assert steps[-1][2] == dice.score(dice.THEORY, counts)[0]
    assert all(abs(before + miss - after) <= 1 for before, miss, after in steps)


def played(kind, rolls, chips, luck):
    each = Series(0, kind, rolls, False, list(chips), [])
    for _ in range(5):
        counts = dice.tally(luck.choices(dice.SUMS, dice.WAYS, k=rolls))
        each.add(Trial(*dice.score(chips, counts), dice.score(dice.THEORY, counts)[0]), counts)
    return each


def lessons(guess, runs=300):
    """The findings of many children who play A and C with 10 rolls and with 1000."""
    luck = random.Random(1)
    forecasts = (("A", guess), ("C", dice.THEORY))
    return [
        Findings(played(kind, n, chips, luck) for kind, chips in forecasts for n in (10, 1000))
        for _ in range(runs)
    ]


FLAT = (9, 9, 9, 9, 9, 10, 9, 9, 9, 9, 9)
NEARLY = (3, 5, 8, 11, 14, 18, 14, 11, 8, 5, 3)


@pytest.mark.parametrize(
    ("guess", "most_skill_in_10"),
    [
        (FLAT, 0.1),
        ((5, 5, 10, 10, 15, 10, 15, 10, 10, 5, 5), 0.05),
        ((4, 7, 9, 10, 12, 13, 13, 11, 9, 7, 5), 0.05),  # Seven chips from C: only just compared.
        ((0, 0, 30, 0, 5, 10, 0, 25, 0, 0, 30), 1),
        (all_on(7), 1),
    ],
)
def test_a_flat_or_wild_guess_never_teaches_the_opposite(guess, most_skill_in_10):
    runs = lessons(guess)
    assert not any(1000 in run.where(LUCK) or run.where(NEAR) for run in runs)
    assert sum(1000 in run.where(SKILL) for run in runs) >= 0.9 * len(runs)
    assert sum(10 in run.where(SKILL) for run in runs) <= most_skill_in_10 * len(runs)
    assert sum(run.widest()[0] == 1000 for run in runs) >= 0.99 * len(runs)
    assert all(run.shrinking() == (10, 1000) for run in runs)


@pytest.mark.parametrize("guess", [NEARLY, dice.THEORY, (4, 7, 9, 10, 12, 13, 14, 11, 9, 7, 4)])
def test_a_guess_near_the_theory_is_praised_and_not_called_luck(guess):
    for run in lessons(guess, 20):
        assert (run.where(NEAR), run.where(LUCK), run.widest()) == ([10, 1000], [], None)


def test_in_a_class_of_good_guessers_the_others_still_show_skill():
    luck = random.Random(1)
    guesses = [("A", NEARLY)] * 9 + [("A", FLAT), ("C", dice.THEORY)]
    assert Findings(played(kind, 1000, chips, luck) for kind, chips in guesses).where(SKILL)
