"""Finding a range in which a rule turns one text into another, without trying them all.

The range must cover the first and last difference, and each of its ends can lie in only a few
places beyond them. A "piece" is the text between two separators.
"""

from collections.abc import Iterator
from copy import copy
from itertools import product

from kazuate.rules.reversal import Rule
from kazuate_tools.reversal.elements import kind


class Fitter:
    """Fits rules to two texts that have the same elements in different orders."""

    def __init__(self, before: list[str], after: list[str]) -> None:
        # Encode each element as one character, so that slices compare quickly.
        names = {element: chr(number) for number, element in enumerate(set(before))}
        self._before = "".join(names[element] for element in before)
        self._after = "".join(names[element] for element in after)
        self._kinds = [kind(element) for element in before]
        self._after_kinds = [kind(element) for element in after]
        self._changed = [index for index, element in enumerate(before) if element != after[index]]

    def fit(self, rule: Rule) -> Rule | None:
        """The rule with a range that fits, preferring the whole text. None if no range fits."""
        moves_pieces = rule.unit in ("word-order", "line-order")
        ranges = self._swapped(rule) if moves_pieces else self._turned(rule)
        first, last = self._changed[0], self._changed[-1]
        for start, stop in dict.fromkeys([(0, len(self._kinds)), *ranges]):
            if 0 <= start <= first and last < stop <= len(self._kinds):
                ranged = copy(rule)
                ranged.start, ranged.end = start + 1, stop
                if (
                    "".join(self._before[index] for index in ranged.order(self._kinds))
                    == self._after
                ):
                    return ranged
        return None

    def _turned(self, rule: Rule) -> Iterator[tuple[int, int]]:
        """Candidate ranges for a reversal, whose changes are symmetric about its middle."""
        if any(self._fixed(rule, self._kinds[index]) for index in self._changed):
            return
        head = _piece(rule, self._kinds, self._changed[0])
        tail = _piece(rule, self._kinds, self._changed[-1])
        starts = [self._changed[0], head.start, *self._mirror(rule, head, -1)]
        stops = [
            self._changed[-1] + 1,
            tail.stop,
            *(end + 1 for end in self._mirror(rule, tail, 0)),
        ]
        # A snake can start on the line before, which it leaves alone.
        yield from product([*starts, head.start - 1], stops)

    def _fixed(self, rule: Rule, kind: int) -> bool:
        return rule.holds(kind) or rule.separates(kind)

    def _mirror(self, rule: Rule, piece: range, end: int) -> list[int]:
        """The index that changes places with the piece's first (0) or last (-1) free element."""
        free = [index for index in piece if not rule.holds(self._kinds[index])]
        changed = [n for n, index in enumerate(free) if self._before[index] != self._after[index]]
        opposite = changed[0] + changed[-1] - end % len(free)
        return [free[opposite]] if 0 <= opposite < len(free) else []

    def _swapped(self, rule: Rule) -> Iterator[tuple[int, int]]:
        """Candidate ranges for swapping words or lines. A range may start or end mid-piece."""
        before, after = self._before, self._after
        first, last = self._changed[0], self._changed[-1]
        head, new_head = (_piece(rule, kinds, first) for kinds in (self._kinds, self._after_kinds))
        tail, new_tail = (
            _piece(rule, kinds, last + 1) for kinds in (self._kinds, self._after_kinds)
        )
        for start in range(head.start, first + 1):
            stop = new_tail.start + head.stop - start
            if (
                last < stop <= tail.stop
                and after.startswith(before[start : head.stop], new_tail.start)
                and before.startswith(after[start : new_head.stop], tail.start)
            ):
                yield start, stop
                return


def _piece(rule: Rule, kinds: list[int], index: int) -> range:
    """The piece that contains `index`, or that ends just before it."""
    start = stop = index
    while start and not rule.separates(kinds[start - 1]):
        start -= 1
    while stop < len(kinds) and not rule.separates(kinds[stop]):
        stop += 1
    return range(start, stop)
