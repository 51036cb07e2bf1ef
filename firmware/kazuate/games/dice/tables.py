"""The dice lab's tables: ranges of gaps, and the 36 ways that two dice fall."""

from kazuate.rules.dice import decimal
from kazuate.ui.canvas import TOP, WIDTH, Canvas
from kazuate.ui.fonts import DIGITS_5
from kazuate.ui.screen import Page
from kazuate.ui.words import t


class Ranges(Page):
    """Up to three named lists of gaps, each from its least to its greatest, on one scale."""

    def __init__(self, title: str, rows: list[tuple[str, list[int]]]) -> None:
        super().__init__(title)
        self._rows = [(name, [min(gaps), max(gaps)] if gaps else []) for name, gaps in rows]

    def draw(self, canvas: Canvas) -> None:
        scale = max([1000] + [span[1] for _, span in self._rows if span])
        for row, (name, span) in enumerate(self._rows):
            y = TOP + 1 + 16 * row + 8 * (3 - len(self._rows))
            canvas.text(name, 0, y)
            canvas.right_aligned(self._words(span), WIDTH, y)
            canvas.box(0, y + 11, WIDTH, 1)
            canvas.box(0, y + 9, 1, 5)
            if span:
                start, end = (gap * (WIDTH - 2) // scale for gap in span)
                canvas.box(start, y + 9, end - start + 2, 5)

    def lines(self) -> list[str]:
        return [name + "   " + self._words(span) for name, span in self._rows]

    def _words(self, span: list[int]) -> str:
        return decimal(span[0]) + "-" + decimal(span[1]) if span else t("not yet")


class OneDie(Page):
    def __init__(self) -> None:
        super().__init__(t("One die is flat"))
        self._caption = t("Each face has 1 way. None is likelier.")

    def draw(self, canvas: Canvas) -> None:
        canvas.row("111111", 7, TOP + 13, 11, DIGITS_5)
        for face in range(6):
            canvas.outline(2 + 11 * face, TOP + 19, 9, 14)
        canvas.box(0, TOP + 32, 68, 1)
        canvas.row("123456", 7, TOP + 34, 11, DIGITS_5)
        canvas.paragraph(self._caption, 71)

    def lines(self) -> list[str]:
        return [" ".join(f"{face}=1" for face in range(1, 7)), self._caption]


class Ways(Page):
    def __init__(self) -> None:
        super().__init__(t("36 ways to fall"))
        self._caption = t("6 of them make 7. Only 1 makes 2.")

    def draw(self, canvas: Canvas) -> None:
        canvas.box(0, TOP + 6, 68, 1)
        canvas.box(6, TOP, 1, 48)
        canvas.row("123456", 13, TOP, 10, DIGITS_5)
        for first in range(1, 7):
            y = TOP + 1 + 7 * first
            canvas.row([str(first + second) for second in range(7)], 3, y, 10, DIGITS_5)
            canvas.invert(10 * (7 - first) - 1, y - 1, 7, 7 if first < 6 else 6)
        canvas.paragraph(self._caption, 71)

    def lines(self) -> list[str]:
        sums = [f"{a}: " + " ".join(str(a + b) for b in range(1, 7)) for a in range(1, 7)]
        return sums + [self._caption]
