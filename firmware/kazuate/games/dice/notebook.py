"""What the dice lab saves. docs/storage.md describes a series' row."""

from kazuate.rules.experiment import GAMBLER, KINDS, Series, Trial
from kazuate.storage.fields import RECORDS, Field, is_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from kazuate.kit import Kit

    Row: TypeAlias = list[Any]

MOST_SERIES = 24
MOST_TRIALS = 10
KEYS = 10**9


def _are_counts(values: object, most: int) -> bool:
    return isinstance(values, list) and all(is_count(value, most) for value in values)


def _is_series(row: "Any") -> bool:
    key, kind, rolls, by_hand, chips, scores = row
    return (
        is_count(key)
        and (kind in KINDS or kind == GAMBLER)
        and is_count(rolls, 10_000)
        and rolls > 0
        and type(by_hand) is bool
        and _are_counts(chips, 100)
        and (len(chips), sum(chips)) == (11, 100)
        and _are_counts(scores, 2000)
        and len(scores) in range(3, 3 * MOST_TRIALS + 1, 3)
        and all(2 <= trial.worst_sum <= 12 for trial in from_row(row).trials)
    )


SERIES = Field(
    RECORDS, "series", [], lambda rows: type(rows) is list and all(map(_is_series, rows))
)
THEORY_SEEN = Field(RECORDS, "theory_seen", False, lambda value: type(value) is bool)
FUN_ROLLS = Field(RECORDS, "fun_rolls", 0, lambda value: is_count(value, 10_000))


def from_row(row: "Row") -> Series:
    key, kind, rolls, by_hand, chips, scores = row
    trials = [Trial(*scores[start : start + 3]) for start in range(0, len(scores), 3)]
    return Series(key, kind, rolls, by_hand, chips, trials)


def to_row(series: Series) -> "Row":
    scores = [score for trial in series.trials for score in trial]
    return [series.key, series.kind, series.rolls, series.by_hand, series.chips, scores]


def read(kit: "Kit") -> list[Series]:
    """Oldest first."""
    return [from_row(row) for row in kit.read(SERIES)]


def add_trial(kit: "Kit", series: Series, trial: Trial, in_place_of: Series | None) -> None:
    """Save one more trial of a series. A second window may have saved trials too, even of the
    same series, so this adds to whatever the file holds."""
    is_first = not series.trials
    series.trials = series.trials + [trial]
    unwanted = to_row(in_place_of) if in_place_of else None

    def add(rows: "list[Row]") -> "list[Row]":
        rows = [row for row in rows if row != unwanted]
        keys = [key for key, *_ in rows]
        if not is_first and series.key in keys:
            place = keys.index(series.key)
            saved = from_row(rows[place])
            if len(saved.trials) < MOST_TRIALS:
                saved.trials.append(trial)
                rows[place] = to_row(saved)
                return rows
        while series.key in keys:  # Two runs with one seed draw the same key.
            series.key = (series.key + 1) % KEYS
        started = Series(
            series.key, series.kind, series.rolls, series.by_hand, series.chips, [trial]
        )
        return rows + [to_row(started)]

    kit.update(SERIES, add)
