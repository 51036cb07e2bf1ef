"""What the records file may hold."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.store import Field

FILE = "kazuate-records.txt"
MOST_SERIES = 24
MOST_TRIALS = 10


def _is_count(value: object, most: int = 999_999_999) -> bool:
    return type(value) is int and 0 <= value <= most


def _are_counts(values: object, most: int) -> bool:
    return isinstance(values, list) and all(_is_count(value, most) for value in values)


def _is_series(row: object) -> bool:
    if not isinstance(row, list):
        return False
    key, kind, rolls, by_hand, chips, scores = row
    return (
        _is_count(key)
        and kind in ("A", "B", "C", "G")
        and _is_count(rolls, 10_000)
        and rolls > 0
        and type(by_hand) is bool
        and _are_counts(chips, 100)
        and (len(chips), sum(chips)) == (11, 100)
        and _are_counts(scores, 2000)
        and len(scores) in range(3, 3 * MOST_TRIALS + 1, 3)
        and all(2 <= scores[index] <= 12 for index in range(1, len(scores), 3))
    )


FIELDS: "dict[str, Field]" = {
    "best_streak": (0, _is_count),
    "levels_passed": (0, _is_count),
    "series": ([], lambda rows: isinstance(rows, list) and all(map(_is_series, rows))),
    "theory_seen": (False, lambda value: type(value) is bool),
    "fun_rolls": (0, lambda value: _is_count(value, 10_000)),
}
