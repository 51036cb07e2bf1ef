"""The dice trials of a whole class, pooled. Gaps, chips and shares come out in tenths."""

from collections import namedtuple

from kazuate.rules import dice
from kazuate.rules.experiment import Findings, Series, Trial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# One trial. `scores` is a Trial. `chips` and `counts` are empty where they were not kept.
Record = namedtuple(
    "Record",
    ("kit", "series", "trial", "kind", "rolls", "scores", "chips", "counts", "most_fun_rolls"),
)
# In `trials` of `out_of`, at this number of rolls, `sum` missed by more than any other.
Worst = namedtuple("Worst", ("sum", "trials", "out_of", "rolls"))

_NEGLIGIBLE = 1e-12


class Clash(ValueError):
    """Two records of one trial disagree. They are its `args`."""


class Classroom:
    """Each trial counts once, though a file may have been copied."""

    def __init__(self, records: "Iterable[Record]") -> None:
        self._records = _once_each(records)
        series: dict[tuple[str, str, str, int], Series] = {}
        marks = {}
        for each in self._records:
            key = each.kit, each.series, each.kind, each.rolls
            if key not in series:
                series[key] = Series(0, each.kind, each.rolls, False, each.chips, [])
            series[key].add(each.scores)
            if each.most_fun_rolls:
                marks[each.kit] = each.most_fun_rolls
        self.kits = len({each.kit for each in self._records})
        self.findings = Findings(series.values())
        self.unfinished = len([each for each in series.values() if not each.finished])
        guesses = [each for each in series.values() if each.finished and each.kind == "A"]
        self.near_theory = len([each for each in guesses if each.near_theory])
        self.most_fun = _commonest(marks.values())  # Pairs: a number of rolls, and its votes.
        self.counts = _totals([each.counts for each in self._records if each.counts])
        self.uncounted = len([each for each in self._records if not each.counts])

    def shares(self) -> list[int]:
        """The class's own hill. Empty if no trial kept its counts."""
        return shares(self.counts)

    def mean_guess(self, kind: str) -> list[int]:
        """A kit's forecast counts once, however often it was played. Empty if there is none."""
        made = {(each.kit, tuple(each.chips)) for each in self._records if each.kind == kind}
        return shares(_totals([list(chips) for _, chips in made if chips]))

    def worst(self, kind: str) -> Worst | None:
        """Taken at the most rolls that were played, where it says least about luck."""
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
    """The theory's exact mean gap, not in tenths. Each sum's count is binomial, and means add."""
    total = 0.0
    for chips, ways in zip(dice.THEORY, dice.WAYS):
        weights = _binomial(rolls, ways)
        misses = sum(weight * abs(chips - 100 * count / rolls) for count, weight in weights)
        total += misses / sum(weight for _, weight in weights)
    return total


def _binomial(rolls: int, ways: int) -> list[tuple[int, float]]:
    """Counts, each with how likely it is beside the middle one. Working outwards from there
    keeps clear of numbers too small for a float."""
    middle, odds = rolls * ways // 36, ways / (36 - ways)
    weights = [(middle, 1.0)]
    count, weight = middle, 1.0
    while count < rolls and weight > _NEGLIGIBLE:
        count, weight = count + 1, weight * odds * (rolls - count) / (count + 1)
        weights.append((count, weight))
    count, weight = middle, 1.0
    while count > 0 and weight > _NEGLIGIBLE:
        count, weight = count - 1, weight / odds * count / (rolls - count + 1)
        weights.append((count, weight))
    return weights


def _once_each(records: "Iterable[Record]") -> list[Record]:
    """In their order. Of two copies, one that has its counts is kept."""
    kept: list[Record] = []
    places: dict[tuple[str, str, int], int] = {}
    for record in records:
        place = places.setdefault((record.kit, record.series, record.trial), len(kept))
        if place == len(kept):
            kept.append(record)
        first = kept[place]
        if (first.kind, first.rolls, first.scores) != (record.kind, record.rolls, record.scores):
            raise Clash(first, record)
        if record.counts and not first.counts:
            kept[place] = record
    return kept


def _totals(rows: list[list[int]]) -> list[int]:
    return [sum(row[index] for row in rows) for index in range(len(dice.SUMS))]


def _commonest(values: "Iterable[int]") -> list[tuple[int, int]]:
    """Each value and how often it comes, the commonest first and the lowest on a tie."""
    times: dict[int, int] = {}
    for value in values:
        times[value] = times.get(value, 0) + 1
    return sorted(times.items(), key=lambda pair: (-pair[1], pair[0]))
