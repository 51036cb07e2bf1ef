"""The diagrams of "How it works"."""

from kazuate.rules.deck import Deck, on_card
from kazuate.ui.canvas import TOP, WIDTH, Canvas
from kazuate.ui.card import number_lines
from kazuate.ui.fonts import BODY, DIGITS_5, DIGITS_9, DIGITS_13
from kazuate.ui.screen import Page
from kazuate.ui.words import t


class Code(Page):
    """The answers as bits, with the first card's on the right, where binary has its ones."""

    def __init__(self, deck: Deck, code: int) -> None:
        super().__init__(t("My cards were shuffled"))
        self._bits = [str(int(on_card(code, mask))) for mask in reversed(deck.masks)]
        self._caption = t("So {} had this code!", deck.number(code))

    def draw(self, canvas: Canvas) -> None:
        x = (WIDTH + 28 - 15 * len(self._bits)) // 2
        canvas.right_aligned(t("card"), x - 3, TOP + 3)
        for index, bit in enumerate(self._bits):
            canvas.centred(str(len(self._bits) - index), x + 7, TOP + 3)
            canvas.centred(bit, x + 7, TOP + 15, DIGITS_13)
            if bit == "1":
                canvas.highlight(x, TOP + 13, 13, 17)
            x += 15
        canvas.centred(self._caption, WIDTH // 2, TOP + 35, BODY)

    def lines(self) -> list[str]:
        return ["".join(self._bits) + ": " + self._caption]


class Table(Page):
    """A deck of eight, with a row for each card: 1 where the number is on it."""

    def __init__(self, title: str, deck: Deck, marked: int = 0) -> None:
        """With a number marked, only its column is lit."""
        super().__init__(title)
        self._marked = marked
        self._numbers = [deck.number(code) for code in range(deck.size)]
        codes = range(deck.size)
        self._rows = [["1" if code & mask else "0" for code in codes] for mask in deck.masks]

    def draw(self, canvas: Canvas) -> None:
        canvas.row(map(str, self._numbers), 45, TOP + 2, 11, DIGITS_9)
        canvas.box(0, TOP + 13, WIDTH, 1)
        if self._marked:
            canvas.highlight(40 + 11 * self._numbers.index(self._marked), TOP, 9, 13)
        for row, bits in enumerate(self._rows):
            y = TOP + 16 + 11 * row
            canvas.text(t("Card {}", row + 1), 0, y)
            canvas.row(bits, 45, y + 2, 11, DIGITS_5)
            for code, bit in enumerate(bits):
                if bit == "1" and self._marked in (0, self._numbers[code]):
                    canvas.highlight(40 + 11 * code, y, 9, 9)

    def lines(self) -> list[str]:
        rows = [
            t("Card {}", row + 1) + ": " + " ".join(bits) for row, bits in enumerate(self._rows)
        ]
        return number_lines(self._numbers) + rows
