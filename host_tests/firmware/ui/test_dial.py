import pytest

from kazuate.ui.dial import Dial
from kazuate.ui.screen import NEXT_QUESTION


def push(dial, right):
    return dial.on_right() if right else dial.on_left()


def reachable(low, high, presses=()):
    """Every answer, found by trying each position of each wheel."""
    found, seen, turns = [], set(), []
    while True:
        dial = Dial("", low, high)
        for press in (*presses, *turns):
            push(dial, press)
        if dial.value in seen:
            return found
        seen.add(dial.value)
        answer = dial.on_right()
        if answer is NEXT_QUESTION:
            found += reachable(low, high, (*presses, *turns, True))
        else:
            found.append(answer)
        turns.append(False)


@pytest.mark.parametrize(
    ("low", "high"), [(1, 8), (2, 12), (1, 32), (1, 64), (1, 100), (15, 230), (0, 17), (1, 10_000)]
)
def test_exactly_the_range_can_be_dialled(low, high):
    assert reachable(low, high) == list(range(low, high + 1))


def test_back_returns_to_the_digit_before():
    dial = Dial("", 1, 64)
    for press in (False, False, True, False):
        push(dial, press)
    assert dial.lines() == ["> 21"]
    assert dial.on_back()
    assert dial.lines() == ["> 2_"]
    assert not dial.on_back()


@pytest.mark.parametrize(
    ("low", "high", "typed", "value"),
    [
        (1, 64, "42", 42),
        (1, 64, "7", 7),
        (1, 64, "78", 8),
        (1, 64, "0", 1),
        (2, 12, "11", 11),
        (1, 5, "9", 5),
        (1, 10_000, "10000", 10_000),
        (1, 10_000, "305", 305),
    ],
)
def test_typed_digits_set_it_and_one_press_accepts(low, high, typed, value):
    dial = Dial("", low, high)
    for digit in typed:
        dial.on_digit(int(digit))
    assert int(dial.lines()[0][2:]) == value
    assert dial.on_right() == value
