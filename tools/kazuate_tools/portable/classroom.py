"""The dice trials of a whole class, pooled. Gaps, chips and shares come out in tenths."""

from collections import namedtuple
from math import exp, lgamma, log, sqrt

from kazuate.rules import dice
from kazuate.rules.experiment import Findings, Series, Trial
from kazuate_tools.portable.rows import tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# `sum` was the worst miss in `trials` of the `out_of` trials with this many `rolls`.
Worst = namedtuple("Worst", ("sum", "trials", "out_of", "rolls"))


class Classroom:
    """`trials` are as `class_table.merged` gives them."""

    def __init__(self, trials: list[dict[str, str]]) -> None:
        groups: dict[tuple[str, str, str, str], list[dict[str, str]]] = {}
        marks = {}
        for each in trials:
            key = each["kit"], each["series"], each["kind"], each["rolls"]
            groups.setdefault(key, []).append(each)
            if each["most_fun_rolls"]:
                marks[each["kit"]] = int(each["most_fun_rolls"])
        series = [_series(group) for group in groups.values()]
        self._trials = trials
        self.kits = len({key[0] for key in groups})
        self.findings = Findings(series)
        self.unfinished = len([each for each in series if not each.finished])
        guesses = [each for each in series if each.finished and each.kind == "A"]
        self.near_theory = len([each for each in guesses if each.near_theory])
        self.most_fun = _commonest(marks.values())  # Pairs: a number of rolls, and its votes.
        self.counts = _totals([each["counts"] for each in trials if each["counts"]])
        self.uncounted = len([each for each in trials if not each["counts"]])

    def shares(self) -> list[int]:
        """Each sum's share of all the class's rolls. Empty if no trial kept its counts."""
        return shares(self.counts)

    def mean_guess(self, kind: str) -> list[int]:
        """The mean chips on each sum, counting each kit's forecast once. Empty if none."""
        made = {(each["kit"], each["chips"]) for each in self._trials if each["kind"] == kind}
        return shares(_totals([chips for _, chips in made if chips]))

    def worst(self, kind: str) -> Worst | None:
        """The sum that most often missed most. It uses the most rolls, where luck matters least."""
        played = self.findings.played(kind)
        if not played:
            return None
        series = self.findings.series(played[-1], kind)
        trials: list[Trial] = [each.trial(at) for each in series for at in range(each.done)]
        total, times = _commonest(trial.worst_sum for trial in trials)[0]
        return Worst(total, times, len(trials), played[-1])


def shares(counts: "Iterable[int]") -> list[int]:
    counts = list(counts)
    total = sum(counts)
    return [dice.share(count, total) for count in counts] if total else []


def expected_gap(rolls: int) -> float:
    """The theory's exact mean gap (not in tenths), from each sum's binomial distribution."""
    total = 0.0
    reach = 10 + 2 * int(sqrt(rolls))  # Over five standard deviations. Rarer counts add nothing.
    for chips, ways in zip(dice.THEORY, dice.WAYS):
        middle = rolls * ways // 36
        for count in range(max(0, middle - reach), min(rolls, middle + reach) + 1):
            total += _binomial(count, rolls, ways / 36) * abs(chips - 100 * count / rolls)
    return total


def _binomial(count: int, rolls: int, chance: float) -> float:
    """How likely the count is. Logarithms keep the factorials within a float."""
    orders = lgamma(rolls + 1) - lgamma(count + 1) - lgamma(rolls - count + 1)
    return exp(orders + count * log(chance) + (rolls - count) * log(1 - chance))


def _series(trials: list[dict[str, str]]) -> Series:
    scores = []
    for each in trials:
        scores += [tenths(each["gap"]), int(each["worst_sum"]), tenths(each["theory_gap"])]
    first = trials[0]
    return Series(0, first["kind"], int(first["rolls"]), False, _numbers(first["chips"]), scores)


def _numbers(cell: str) -> list[int]:
    return list(map(int, cell.split()))


def _totals(cells: list[str]) -> list[int]:
    rows = [_numbers(cell) for cell in cells]
    return [sum(row[index] for row in rows) for index in range(len(dice.SUMS))]


def _commonest(values: "Iterable[int]") -> list[tuple[int, int]]:
    """Each value and how often it comes, the commonest first and the lowest on a tie."""
    times: dict[int, int] = {}
    for value in values:
        times[value] = times.get(value, 0) + 1
    return sorted(times.items(), key=lambda pair: (-pair[1], pair[0]))
