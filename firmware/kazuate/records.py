"""What the records file may hold."""

FILE = "kazuate-records.txt"


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 1_000_000


FIELDS = {
    "best_streak": (0, _is_count),
}
