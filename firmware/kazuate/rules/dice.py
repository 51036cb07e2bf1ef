"""Forecasts of how two dice fall, and how far off they are. Gaps are in tenths, as integers.

Chips and counts are lists of eleven, for the sums 2 to 12.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

SUMS = range(2, 13)
CHIPS = 100
MOST_ROLLS = 10_000
WAYS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
THEORY = (3, 6, 8, 11, 14, 16, 14, 11, 8, 6, 3)  # 7 would round to 17, but that makes 101 in all.


def roll(counts: list[int], rolls: int, random_below: "Callable[[int], int]") -> None:
    """Roll two dice, each on its own, and add the sums to `counts`."""
    for _ in range(rolls):
        counts[random_below(6) + random_below(6)] += 1


def tally(sums: "Sequence[int]") -> list[int]:
    counts = [0] * len(SUMS)
    for total in sums:
        if not 2 <= total <= 12:
            raise ValueError(f"two dice cannot make {total}")
        counts[total - 2] += 1
    return counts


def read_eleven(text: str, total: int) -> list[int]:
    """Parse eleven chips or counts, separated by spaces, that must add up to `total`."""
    numbers = [int(word) for word in text.split()]
    if len(numbers) != len(SUMS) or min(numbers) < 0 or sum(numbers) != total:
        raise ValueError(f"not 11 whole numbers that total {total}")
    return numbers


def score(chips: "Sequence[int]", counts: "Sequence[int]") -> tuple[int, int]:
    """The gap in tenths, and the sum that missed most (lowest on a tie)."""
    misses = _misses(chips, counts)
    return rounded(10 * sum(misses), sum(counts)), 2 + misses.index(max(misses))


def gap_step(chips: "Sequence[int]", counts: "Sequence[int]", index: int) -> tuple[int, int, int]:
    """One line of the adding up: the gap before this sum, its miss, and the gap after it."""
    misses, rolls = _misses(chips, counts), sum(counts)
    before, miss = 10 * sum(misses[:index]), 10 * misses[index]
    return rounded(before, rolls), rounded(miss, rolls), rounded(before + miss, rolls)


def _misses(chips: "Sequence[int]", counts: "Sequence[int]") -> list[int]:
    """How far off each sum's chips are, multiplied by the number of rolls to avoid fractions."""
    rolls = sum(counts)
    return [abs(chip * rolls - count * CHIPS) for chip, count in zip(chips, counts)]


def share(count: int, rolls: int) -> int:
    """`count` as a percentage of `rolls`, in tenths."""
    return rounded(10 * CHIPS * count, rolls)


def rounded(top: int, bottom: int) -> int:
    """top / bottom, with halves rounded up."""
    return (2 * top + bottom) // (2 * bottom)


def decimal(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}"


def chase(counts: "Sequence[int]") -> list[int]:
    """The gambler's forecast: the theory, plus whatever each sum came up short last time."""
    rolls = sum(counts)
    due = [max(0, 2 * chip * rolls - count * CHIPS) for chip, count in zip(THEORY, counts)]
    total = sum(due)
    chips = [weight * CHIPS // total for weight in due]
    by_remainder = sorted((-(weight * CHIPS % total), index) for index, weight in enumerate(due))
    for _, index in by_remainder[: CHIPS - sum(chips)]:
        chips[index] += 1
    return chips
