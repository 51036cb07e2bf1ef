"""Reversals: every element of a text is kept, and only the order changes.

The rules never see the elements, only each one's kind, so they serve any alphabet.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LETTER, SPACE, BREAK, PUNCTUATION = range(4)
UNITS = ("text", "each-word", "word-order", "each-line", "line-order", "snake")


class Rule:
    """What to reverse, and within which range. `start` and `end` count from 1, inclusively."""

    def __init__(
        self,
        unit: str = "text",
        *,
        hold_spaces: bool = False,
        hold_punctuation: bool = False,
        from_first: bool = False,
        start: int = 1,
        end: int | None = None,
    ) -> None:
        if unit not in UNITS:
            raise ValueError(f"there is no unit called {unit}")
        if unit == "line-order" and (hold_spaces or hold_punctuation):
            raise ValueError("line-order moves whole lines, so it cannot hold anything")
        if from_first and unit != "snake":
            raise ValueError("only snake can start from the first line")
        self.unit = unit
        self.hold_spaces = hold_spaces
        self.hold_punctuation = hold_punctuation
        self.from_first = from_first
        self.start = start
        self.end = end

    def holds(self, kind: int) -> bool:
        if kind == PUNCTUATION:
            return self.hold_punctuation
        return kind != LETTER and self.hold_spaces

    def separates(self, kind: int) -> bool:
        if self.unit in ("each-word", "word-order") and kind in (SPACE, BREAK):
            return True
        if self.unit == "word-order":
            return self.holds(kind)
        return kind == BREAK and self.unit != "text"

    def span(self, length: int) -> range:
        """The indexes within the rule's range."""
        end = length if self.end is None else self.end
        if (self.start, self.end) != (1, None) and not 1 <= self.start <= end <= length:
            asked = f"the range {self.start} to {end}"
            raise ValueError(f"{asked} does not run forwards within the text's {length} elements")
        return range(self.start - 1, end)

    def order(self, kinds: "Sequence[int]") -> list[int]:
        """For each place in the result, the index of the element that goes there."""
        span = self.span(len(kinds))
        pieces = self._pieces(kinds, span)
        order = list(range(len(kinds)))
        if self.unit in ("word-order", "line-order"):
            # An empty line is a line, but there is no empty word between two spaces.
            slots = [piece for piece in pieces if piece or self.unit == "line-order"]
            moved: list[int] = []
            place = span.start
            for slot, incoming in zip(slots, reversed(slots)):
                moved.extend(range(place, slot.start))
                moved.extend(incoming)
                place = slot.stop
            order[span.start : place] = moved
            return order
        for number, piece in enumerate(pieces):
            if self.unit != "snake" or (number % 2 == 0) == self.from_first:
                free = [index for index in piece if not self.holds(kinds[index])]
                for place, source in zip(free, reversed(free)):
                    order[place] = source
        return order

    def _pieces(self, kinds: "Sequence[int]", span: range) -> list[range]:
        """The stretches between separators."""
        separators = [kind for kind in range(4) if self.separates(kind)]
        pieces = []
        start = span.start
        for index in span:
            if kinds[index] in separators:
                pieces.append(range(start, index))
                start = index + 1
        return pieces + [range(start, span.stop)]


def fold(elements: "Sequence[str]", width: int) -> list[str]:
    """A grid: a line break after every `width` elements."""
    folded = []
    for index, element in enumerate(elements):
        if index and index % width == 0:
            folded.append("\n")
        folded.append(element)
    return folded
