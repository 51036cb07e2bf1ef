"""The diagrams of "How it works"."""

from kazuate.rules.deck import Deck, on_card
from kazuate.rules.flag_sort import FlagSort
from kazuate.ui.canvas import TOP, WIDTH, Canvas
from kazuate.ui.card import draw_numbers, number_lines
from kazuate.ui.fonts import BODY, DIGITS_5, DIGITS_9, DIGITS_13
from kazuate.ui.screen import Animation, Page
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.input import Input


class Halving(Page):
    """Every number, with those that the answers have ruled out struck through."""

    def __init__(self, title: str, size: int, remaining: list[int]) -> None:
        super().__init__(title, t("{} left", len(remaining)))
        self._size = size
        self._remaining = remaining

    def draw(self, canvas: Canvas) -> None:
        numbers = bytearray(self._size)
        for number in self._remaining:
            numbers[number - 1] = number
        draw_numbers(canvas, numbers, self._remaining[0] if len(self._remaining) == 1 else 0)

    def lines(self) -> list[str]:
        return number_lines(self._remaining)


class Code(Page):
    """The answers as bits, with the first card's on the right, where binary has its ones."""

    def __init__(self, deck: Deck, code: int) -> None:
        super().__init__(t("Yes is 1. No is 0."))
        self._bits = [str(int(on_card(code, mask))) for mask in reversed(deck.masks)]
        self._caption = t("The secret code of {}!", deck.number(code))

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

    def __init__(self, title: str, deck: Deck) -> None:
        super().__init__(title)
        self._numbers = [deck.number(code) for code in range(deck.size)]
        self._masks = deck.masks

    def draw(self, canvas: Canvas) -> None:
        canvas.box(0, TOP + 13, WIDTH, 1)
        for row in range(len(self._masks)):
            canvas.text(t("Card {}", row + 1), 0, TOP + 16 + 11 * row)
        for code, number in enumerate(self._numbers):
            x = 40 + 11 * code
            canvas.text(str(number), x + 2, TOP + 2, DIGITS_9)
            for row, mask in enumerate(self._masks):
                y = TOP + 16 + 11 * row
                canvas.text(str(int(on_card(code, mask))), x + 3, y + 2, DIGITS_5)
                if on_card(code, mask):
                    canvas.highlight(x, y, 9, 9)

    def lines(self) -> list[str]:
        return [f"{number}: {code:03b}" for code, number in enumerate(self._numbers)]


class Flags(Animation):
    """The flag sort of up to eight numbers. What it draws is the real sort's own flags."""

    frame_ms = 150
    _RISE = 6  # Frames for a flag to go up.
    _LOOK = 3  # Frames spent at each pole when reading.

    def __init__(self, numbers: list[int]) -> None:
        super().__init__("")
        self.last_frame = len(numbers) * self._RISE + 8 * self._LOOK
        self._numbers = numbers
        self._sorter = FlagSort(8)
        self._sorted = [0] * len(numbers)
        self._sort_so_far()

    def advance(self, ms: int, controls: "Input") -> bool:
        changed = super().advance(ms, controls)
        if changed:
            self._sort_so_far()
        return changed

    def draw(self, canvas: Canvas) -> None:
        turn, step = divmod(self.frame, self._RISE)
        rising = self._numbers[turn] if turn < len(self._numbers) else 0
        for index, number in enumerate(self._numbers):
            canvas.text(str(number), 4 + 12 * index, TOP + 3, DIGITS_9)
            if number == rising:
                canvas.highlight(2 + 12 * index, TOP + 1, 9, 13)
        canvas.box(54, TOP + 7, 14, 1)
        canvas.arrow(70, TOP + 7, 1)
        for index, number in enumerate(self._sorted):
            if 0 < number <= self._pole:
                canvas.text(str(number), 82 + 12 * index, TOP + 3, DIGITS_9)
        for pole in range(1, 9):
            x = 16 * pole - 12
            canvas.box(x, TOP + 17, 1, 19)
            canvas.text(str(pole), x - 2, TOP + 38, DIGITS_9)
            if self._sorter.flags[0] >> pole - 1 & 1:
                y = TOP + 17 + (2 * (self._RISE - 1 - step) if pole == rising else 0)
                for column in range(8):
                    canvas.box(x + 1 + column, y + column // 2, 1, 7 - column // 2 * 2)
            if pole == self._pole and self.moving:
                canvas.highlight(x - 4, TOP + 37, 9, 11)

    def lines(self) -> list[str]:
        ordered = list(self._numbers)
        FlagSort(8).sort(ordered)
        return [" -> ".join(number_lines(self._numbers) + number_lines(ordered))]

    def _sort_so_far(self) -> None:
        self._sorter.clear()
        for number in self._numbers[: self.frame // self._RISE + 1]:
            self._sorter.mark(number)
        self._sorter.read(self._sorted)
        self._pole = max(0, (self.frame - len(self._numbers) * self._RISE) // self._LOOK + 1)
        self.title = t("Read the flags in order") if self._pole else t("Raise a flag for each")
