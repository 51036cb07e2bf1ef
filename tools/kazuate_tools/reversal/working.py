"""One reversal, with its working and its checks."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from kazuate.rules.reversal import BREAK, UNITS, Rule
from kazuate_tools.reversal.elements import clusters, kind

COLUMNS = ("position", "element", "separator", "in_range", "action", "output", "restored")
_GRID_COLUMNS = ("row", "column", "output_row", "output_column")


class Working:
    def __init__(self, elements: list[str], rule: Rule) -> None:
        self.elements = elements
        self.rule = rule
        self._order = rule.order([kind(element) for element in elements])
        self.result = [elements[index] for index in self._order]
        self.text = "".join(self.result)
        self._second = rule.order([kind(element) for element in self.result])

    def checks(self) -> dict[str, bool]:
        same_counts = Counter(self.result) == Counter(self.elements)
        restored = [self.result[index] for index in self._second]
        return {
            "each position is used once": sorted(self._order) == list(range(len(self.elements))),
            "the same elements, the same number of times": same_counts,
            "a second reversal restores the original": restored == self.elements,
        }

    def joins(self) -> list[int]:
        """The output positions whose element merges with the next into one cluster when printed."""
        printed = set(accumulate(map(len, clusters(self.text))))
        ends = accumulate(map(len, self.result))
        return [place for place, end in enumerate(ends, 1) if end not in printed]

    def rows(self) -> Iterator[tuple[str, ...]]:
        output = {source: place for place, source in enumerate(self._order)}
        restored = {source: place for place, source in enumerate(self._second)}
        span = self.rule.span(len(self.elements))
        for index, element in enumerate(self.elements):
            separator = self.rule.separates(kind(element))
            held = index in span and self.rule.holds(kind(element))
            yield (
                str(index + 1),
                element,
                "yes" if separator else "no",
                "yes" if index in span else "no",
                "moved" if output[index] != index else "held" if held else "stays",
                str(output[index] + 1),
                str(restored[output[index]] + 1),
            )

    def grid(self) -> list[tuple[str, ...]]:
        """A header, then each element's row and column, before and after. For a text of one line
        they would only repeat the positions, so every row is empty."""
        if BREAK not in map(kind, self.elements):
            return [()] * (len(self.elements) + 1)
        after = dict(zip(self._order, _coordinates(self.result), strict=True))
        before = enumerate(_coordinates(self.elements))
        return [_GRID_COLUMNS, *((*place, *after[index]) for index, place in before)]


def _coordinates(elements: list[str]) -> Iterator[tuple[str, str]]:
    """Counted from 1. A line break is the last element of the row that it ends."""
    row = column = 1
    for element in elements:
        yield str(row), str(column)
        row, column = (row + 1, 1) if kind(element) == BREAK else (row, column + 1)


def variants(start: int = 1, end: int | None = None) -> Iterator[Rule]:
    """Every unit, with and without each hold."""
    for unit in UNITS:
        holds = [(False, False), (True, False), (False, True), (True, True)]
        for from_first in (False, True) if unit == "snake" else (False,):
            for spaces, punctuation in holds[:1] if unit == "line-order" else holds:
                yield Rule(
                    unit,
                    hold_spaces=spaces,
                    hold_punctuation=punctuation,
                    from_first=from_first,
                    start=start,
                    end=end,
                )


def as_options(rule: Rule) -> str:
    """The rule as `kazuate reverse` takes it."""
    holds = {"spaces": rule.hold_spaces, "punctuation": rule.hold_punctuation}
    held = ",".join(name for name in holds if holds[name])
    is_needed = {
        f"--unit {rule.unit}": True,
        "--from-first": rule.from_first,
        f"--hold {held}": held != "",
        f"--start {rule.start}": rule.start != 1 or rule.end is not None,
        f"--end {rule.end}": rule.end is not None,
    }
    return " ".join(option for option in is_needed if is_needed[option])
