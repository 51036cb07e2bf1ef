"""A folder of kits' CSV files, pooled."""

import math
from collections import Counter
from pathlib import Path

from kazuate.rules import dice
from kazuate.rules.experiment import Findings, Series
from kazuate_tools.dice.sheet import Sheet, Trial
from kazuate_tools.errors import UserError


class Classroom:
    def __init__(self, folder: Path) -> None:
        trials = _trials(folder)
        series: dict[tuple[str, str, str, int], Series] = {}
        for trial in trials:
            key = trial.kit, trial.series, trial.kind, trial.rolls
            series.setdefault(key, Series(0, trial.kind, trial.rolls, False, [], []))
            series[key].trials.append(trial.scores)
        self.kits = len({trial.kit for trial in trials})
        self.findings = Findings(series.values())
        self.unfinished = sum(not each.finished for each in series.values())
        marks = {trial.kit: trial.most_fun_rolls for trial in trials if trial.most_fun_rolls}
        self.most_fun = Counter(marks.values())


def _trials(folder: Path) -> list[Trial]:
    """Each trial once, though a file may have been copied."""
    found: dict[tuple[str, str, int], tuple[Trial, Path]] = {}
    for path in sorted(folder.iterdir()):
        # Names that start with . or ~ are the system's and the spreadsheet's own.
        if path.suffix.lower() == ".csv" and path.name[0] not in ".~":
            for trial in Sheet.open(path).trials():
                first, first_path = found.setdefault(trial.key, (trial, path))
                if (first.kind, first.rolls, first.scores) != (
                    trial.kind,
                    trial.rolls,
                    trial.scores,
                ):
                    raise UserError(
                        f"Trial {trial.trial} of series {trial.series!r} differs between "
                        f"{first_path} and {path}. Remove one."
                    )
    if not found:
        raise UserError(f"No trials in the CSV files of {folder}. Run `kazuate records` first.")
    return [trial for trial, _ in found.values()]


def expected_gap(rolls: int) -> float:
    """The theory's exact mean gap. Each sum's count is binomial, and means add."""
    total = 0.0
    for chips, ways in zip(dice.THEORY, dice.WAYS, strict=True):
        for count in range(rolls + 1):
            orders = (
                math.lgamma(rolls + 1) - math.lgamma(count + 1) - math.lgamma(rolls - count + 1)
            )
            chance = math.exp(
                orders + count * math.log(ways / 36) + (rolls - count) * math.log(1 - ways / 36)
            )
            total += chance * abs(chips - 100 * count / rolls)
    return total
