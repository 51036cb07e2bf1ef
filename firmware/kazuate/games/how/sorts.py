"""The flag sort, the bubble sort, and a race between them."""

from kazuate.rules.flag_sort import FlagSort
from kazuate.rules.race import Runner, bubble_steps, flag_steps
from kazuate.ui.canvas import TOP, WIDTH, Canvas
from kazuate.ui.card import number_lines
from kazuate.ui.fonts import BODY, DIGITS_9, DIGITS_18
from kazuate.ui.screen import Animation
from kazuate.ui.words import t


class Flags(Animation):
    """Animates the flag sort of up to eight numbers, drawing the flags of a real FlagSort."""

    frame_ms = 150
    _RISE = 6  # Frames for a flag to go up.
    _LOOK = 3  # Frames spent at each pole when reading.

    def __init__(self, numbers: list[int]) -> None:
        super().__init__("")
        self.last_frame = len(numbers) * self._RISE + 8 * self._LOOK
        self._numbers = numbers
        self._sorter = FlagSort(8)
        self.on_frame()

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
            if number <= self._pole:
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
        return [" -> ".join(number_lines(self._numbers) + number_lines(sorted(self._numbers)))]

    def on_frame(self) -> None:
        self._sorted = self._numbers[: self.frame // self._RISE + 1]
        self._sorter.sort(self._sorted)
        self._pole = max(0, (self.frame - len(self._numbers) * self._RISE) // self._LOOK + 1)
        self.title = t("Read the flags in order") if self._pole else t("Raise a flag for each")


class Bubbles(Animation):
    """Animates the bubble sort of four numbers. Each pair is shown before and after its turn."""

    frame_ms = 600

    def __init__(self, numbers: list[int]) -> None:
        super().__init__(t("Or use a bubble sort"))
        self._caption = t("Swap if out of order")
        row = list(numbers)
        self._pairs: list[int] = []
        self._rows: list[list[int]] = []
        for index in bubble_steps(row):
            self._pairs.append(index)
            self._rows.append(list(row))
        self._rows.append(row)
        self.last_frame = 2 * len(self._pairs)

    def draw(self, canvas: Canvas) -> None:
        canvas.row(map(str, self._rows[(self.frame + 1) // 2]), 28, TOP + 7, 24, DIGITS_18)
        if self.frame < self.last_frame:
            canvas.highlight(16 + 24 * self._pairs[self.frame // 2], TOP + 4, 48, 24)
        canvas.centred(self._caption, WIDTH // 2, TOP + 34, BODY)

    def lines(self) -> list[str]:
        pairs = zip(self._pairs, self._rows)
        compared = ", ".join(f"{row[index]}-{row[index + 1]}" for index, row in pairs)
        return [self._caption + ": " + compared] + number_lines(self._rows[-1])


class Race(Animation):
    """Both sorts on a card of 32, step for step. Each number is a bar of that height."""

    _STEPS_A_FRAME = 6
    _LANE = 24

    def __init__(self, numbers: list[int], size: int) -> None:
        super().__init__(t("Count the steps"))
        self._numbers = numbers
        self._size = size
        self._names = (t("Flags"), t("Bubbles"))
        sorts = (flag_steps(list(numbers), size), bubble_steps(list(numbers)))
        self.totals = [sum(1 for _ in sort) for sort in sorts]
        self.last_frame = max(self.totals) // self._STEPS_A_FRAME + 1
        self._line_up()

    def on_frame(self) -> None:
        steps = self.frame * self._STEPS_A_FRAME
        if any(runner.steps > steps for runner in self._runners):  # It is being played again.
            self._line_up()
        for runner in self._runners:
            runner.run_to(steps)

    def draw(self, canvas: Canvas) -> None:
        y, size, box = TOP, self._size, canvas.box
        for name, row, runner in zip(self._names, self._rows, self._runners):
            canvas.text(name, 2, y + 2)
            end = canvas.text(str(runner.steps), 3, y + 13, DIGITS_9)
            if runner.done:
                canvas.highlight(0, y + 11, end + 3, 13)
            y += self._LANE
            x = WIDTH - 2 * len(row)
            for number in row:
                height = (21 * number + size - 1) // size
                box(x, y - height, 2, height)
                x += 2

    def lines(self) -> list[str]:
        return [f"{name}: {steps}" for name, steps in zip(self._names, self.totals)]

    def _line_up(self) -> None:
        flags, bubbles = self._rows = list(self._numbers), list(self._numbers)
        self._runners = Runner(flag_steps(flags, self._size)), Runner(bubble_steps(bubbles))
