"""The dice lab's bar charts: a bar for each sum."""

from kazuate.rules import dice
from kazuate.ui.canvas import HEIGHT, Canvas
from kazuate.ui.fonts import DIGITS_5
from kazuate.ui.gestures import LEFT
from kazuate.ui.screen import STAY, Page, Screen
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_FLOOR = HEIGHT - 8
_TALLEST = 32
_ROLLING_MS = 2000
_FRAME_MS = 100
_ROLLS_A_TICK = 250  # About 9 ms on the Pico, so the buttons are still read.


def _draw_bars(
    canvas: Canvas,
    chips: "Sequence[int]",
    counts: "Sequence[int]" = (),
    rolls: int = 1,
    marked: int = 0,
) -> None:
    """Chips alone are solid and numbered. With counts they are outlines that the counts fill."""
    scale = max([20] + list(chips) + [-(-count * dice.CHIPS // rolls) for count in counts])
    canvas.box(2, _FLOOR, 124, 1)
    tallest = _TALLEST + (7 if counts else 0)
    for index, total in enumerate(dice.SUMS):
        x = 5 + 11 * index
        height = -(-chips[index] * tallest // scale)
        if counts:
            canvas.outline(x, _FLOOR - height, 9, height + 1)
            height = -(-counts[index] * dice.CHIPS * tallest // (rolls * scale))
            canvas.box(x + 2, _FLOOR - height, 5, height)
        else:
            canvas.centred(str(chips[index]), x + 5, _FLOOR - height - 6, DIGITS_5)
            canvas.box(x + 1, _FLOOR - height, 7, height)
        canvas.centred(str(total), x + 5, _FLOOR + 2, DIGITS_5)
        if total == marked:
            canvas.invert(x - 1, _FLOOR + 1, 11, 7)


def _line(name: str, values: "Sequence[int]") -> str:
    return name + ": " + " ".join(f"{total}={value}" for total, value in zip(dice.SUMS, values))


class Bars(Page):
    def __init__(
        self, title: str, chips: "Sequence[int]", note: str = "", action: str = ""
    ) -> None:
        super().__init__(title, note)
        self.left = self.right = action or self.right
        self._chips = chips

    def draw(self, canvas: Canvas) -> None:
        _draw_bars(canvas, self._chips)

    def lines(self) -> list[str]:
        return [_line(t("Sums"), self._chips)]


class Forecast(Screen):
    """Spreading the chips. It gives its answer only when all 100 are down."""

    def __init__(self) -> None:
        self._chips = [0] * len(dice.SUMS)
        self._index = 0
        self._relabel()

    def press(self, right: bool) -> object:
        spare = dice.CHIPS - sum(self._chips)
        if not right:
            self._chips[self._index] = self._chips[self._index] + 1 if spare else 0
        elif self._index == len(self._chips) - 1 and not spare:
            return list(self._chips)
        else:
            self._index = (self._index + 1) % len(self._chips)
        self._relabel()
        if right and self._index == 0:
            self.title = t("Use every chip!")
        return STAY

    def back(self) -> bool:
        """Take a chip off again, or else step to the sum before."""
        if self._chips[self._index]:
            self._chips[self._index] -= 1
        elif self._index or any(self._chips):
            self._index = (self._index - 1) % len(self._chips)
        else:
            return False
        self._relabel()
        return True

    def draw(self, canvas: Canvas) -> None:
        _draw_bars(canvas, self._chips, marked=self._index + 2)

    def lines(self) -> list[str]:
        return [_line(t("Chips"), self._chips)]

    def _relabel(self) -> None:
        spare = dice.CHIPS - sum(self._chips)
        self.title = t("Chips on {}", self._index + 2)
        self.note = t("{} left", spare)
        self.left = t("+1 (hold)") if spare else t("Clear")
        self.right = t("Done") if self._index == len(self._chips) - 1 and not spare else t("Next")
        self.repeating = LEFT if spare else 0  # A hold stops at the last chip.


class Rolling(Screen):
    """Rolls the dice into `counts`, a few on each tick, while the bars grow."""

    moving = passing = True

    def __init__(
        self, chips: "Sequence[int]", rolls: int, random_below: "Callable[[int], int]"
    ) -> None:
        self.title = t("Rolling...")
        self.note = f"0/{rolls}"
        self.left = self.right = t("Skip")
        self.counts = [0] * len(dice.SUMS)
        self._chips = chips
        self._rolls = rolls
        self._random_below = random_below
        self._done = 0
        self._skipping = False

    def press(self, right: bool) -> object:
        self._skipping = True
        return STAY

    def advance(self, elapsed_ms: int) -> bool:
        elapsed_ms = _ROLLING_MS if self._skipping else min(elapsed_ms, _ROLLING_MS)
        due = self._rolls * (elapsed_ms - elapsed_ms % _FRAME_MS) // _ROLLING_MS
        batch = min(due - self._done, _ROLLS_A_TICK)
        dice.roll(self.counts, batch, self._random_below)
        self._done += batch
        self.moving = self._done < self._rolls
        if batch and self._done == due:
            self.note = f"{self._done}/{self._rolls}"
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        _draw_bars(canvas, self._chips, self.counts, self._rolls)


class Outcome(Page):
    """The rolls against the forecast, with the sum that missed most marked."""

    def __init__(self, chips: "Sequence[int]", counts: "Sequence[int]", note: str) -> None:
        gap, self._worst = dice.score(chips, counts)
        theory, _ = dice.score(dice.THEORY, counts)
        super().__init__(t("Gap {}, theory {}", dice.decimal(gap), dice.decimal(theory)), note)
        self._chips = chips
        self._counts = counts

    def draw(self, canvas: Canvas) -> None:
        _draw_bars(canvas, self._chips, self._counts, sum(self._counts), self._worst)

    def lines(self) -> list[str]:
        return [
            _line(t("Chips"), self._chips),
            _line(t("Rolled"), self._counts),
            t("Missed most: {}", self._worst),
        ]
