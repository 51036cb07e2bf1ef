import random

import pytest

from kazuate.rules.race import Runner, bubble_steps, flag_steps


class Counted(int):
    comparisons = 0

    def __gt__(self, other):
        Counted.comparisons += 1
        return int(self) > int(other)


@pytest.mark.parametrize("seed", range(20))
def test_both_sort_a_card_and_every_step_is_counted(seed):
    card = random.Random(seed).sample(range(1, 65), 32)
    flags, bubbles = list(card), [Counted(number) for number in card]
    Counted.comparisons = 0
    assert len(list(flag_steps(flags, 64))) == 32 + 64
    assert len(list(bubble_steps(bubbles))) == Counted.comparisons > 4 * 96
    assert flags == bubbles == sorted(card)


def test_the_bubble_sort_stops_as_soon_as_it_can():
    assert len(list(bubble_steps(list(range(32))))) == 31
    assert len(list(bubble_steps(list(range(32, 0, -1))))) == 32 * 31 // 2


def test_a_runner_takes_only_the_steps_asked_for():
    numbers = [3, 1, 2]
    runner = Runner(flag_steps(numbers, 8))
    runner.run_to(2)
    runner.run_to(2)
    assert (numbers, runner.steps, runner.done) == ([0, 0, 2], 2, False)
    runner.run_to(99)
    assert (numbers, runner.steps, runner.done) == ([1, 2, 3], 11, True)
