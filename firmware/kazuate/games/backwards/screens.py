"""Screens that show a text before and after a reversal, with the result on a lit background."""

from kazuate.rules.puzzles import Puzzle
from kazuate.ui.canvas import HEIGHT, TOP, WIDTH, Canvas
from kazuate.ui.fonts import BODY
from kazuate.ui.screen import NEXT_QUESTION, Animation, Page, Screen
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ROW = 12


def cell_width(text: str) -> int:
    return max([7] + [BODY.width(char) + 1 for char in text if char != "\n"])


def fits(phrase: str) -> bool:
    return cell_width(phrase) * len(phrase) <= WIDTH


class Layout:
    """Where the letters go. Before and after are stacked, or side by side if over two lines."""

    def __init__(self, puzzle: Puzzle, readings: str = "") -> None:
        self.puzzle = puzzle
        # A changed letter may be wider than any of the others.
        widest = cell_width(puzzle.before + puzzle.after + readings)
        self.cell = min(widest, WIDTH // max(len(line) for line in puzzle.before.split("\n")))
        self.homes = self._places(puzzle.before, False)
        self.aways = self._places(puzzle.after, True)

    def draw(self, canvas: Canvas, text: str, is_after: bool) -> None:
        x, y = self._origin(text, is_after)
        for row, line in enumerate(text.split("\n")):
            canvas.row(line, x, y + row * _ROW, self.cell, BODY)

    def decorate(self, canvas: Canvas) -> None:
        """Underline the range that is reversed, and light the background of the result."""
        for index in self.puzzle.marked:
            x, y = self.homes[index]
            canvas.box(x - self.cell // 2, y + _ROW + 1, self.cell, 2)
        if self.puzzle.before.count("\n") > 1:
            canvas.highlight(64, TOP, 64, HEIGHT - TOP)
        else:
            canvas.highlight(0, TOP + 24, WIDTH, 24)

    def _origin(self, text: str, is_after: bool) -> tuple[int, int]:
        """The middle of the first character's top edge."""
        lines = text.split("\n")
        width = max(len(line) for line in lines) * self.cell
        if len(lines) > 2:
            left, top = (64 - width) // 2 + 64 * is_after, TOP + (48 - _ROW * len(lines)) // 2
        else:
            left, top = (WIDTH - width) // 2, TOP + 24 * is_after + 6 * (2 - len(lines))
        return left + (self.cell + 1) // 2, top

    def _places(self, text: str, is_after: bool) -> list[tuple[int, int]]:
        x, y = self._origin(text, is_after)
        return [
            (x + column * self.cell, y + row * _ROW)
            for row, line in enumerate(text.split("\n"))
            for column in range(len(line) + 1)  # One more, for the line break.
        ]


def _quoted(text: str, marked: range = range(0)) -> str:  # noqa: B008 - a range cannot change
    if marked:
        text = f"{text[: marked.start]}[{text[marked.start : marked.stop]}]{text[marked.stop :]}"
    return text.replace("\n", " / ")


class Riddle(Screen):
    """Asks about one choice at a time: a rule's name and a reversed text. The answer is the index
    of the one that gets a Yes."""

    def __init__(self, layout: Layout, names: list[str], afters: list[str]) -> None:
        self._layout = layout
        self._puzzle = layout.puzzle
        self._afters = afters
        self._names = names
        self.left = t("No")
        self.right = t("Yes")
        self._move_to(0)

    def on_left(self) -> object:
        self._move_to((self.index + 1) % len(self._names))
        return NEXT_QUESTION

    def on_right(self) -> object:
        return self.index

    def take_over(self, old: "Any") -> None:
        self._move_to(old.index)

    def draw(self, canvas: Canvas) -> None:
        self._layout.draw(canvas, self._puzzle.before, False)
        self._layout.draw(canvas, self._afters[self.index], True)
        self._layout.decorate(canvas)

    def lines(self) -> list[str]:
        before = _quoted(self._puzzle.before, self._puzzle.marked)
        return [before + "  ->  " + _quoted(self._afters[self.index])]

    def _move_to(self, index: int) -> None:
        self.index = index
        self.title = self._names[index] + "?"
        self.note = f"{index + 1}/{len(self._names)}"


class Changed(Page):
    """Marks the changed letter at `place` in the result, and the original that it replaced."""

    def __init__(self, title: str, layout: Layout, after: str, place: int) -> None:
        super().__init__(title)
        self._layout = layout
        self._after = after
        self._place = place
        self._source = layout.puzzle.order[place]

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout
        layout.draw(canvas, layout.puzzle.before, False)
        layout.draw(canvas, self._after, True)
        layout.decorate(canvas)
        for x, y in (layout.homes[self._source], layout.aways[self._place]):
            canvas.invert(x - (layout.cell + 1) // 2, y, layout.cell, _ROW)

    def lines(self) -> list[str]:
        before = _quoted(self._layout.puzzle.before, range(self._source, self._source + 1))
        return [before + "  ->  " + _quoted(self._after, range(self._place, self._place + 1))]


class Travel(Animation):
    """Letters fly to their reversed places, and then the same rule brings them back."""

    _FLIGHT = 6  # Frames that one letter is in the air. They leave in turn, so as not to collide.
    _STAGGER = 2
    _PAUSE = 7

    def __init__(self, title: str, layout: Layout) -> None:
        super().__init__(title)
        self._layout = layout
        puzzle = self._puzzle = layout.puzzle
        self._leg = self._PAUSE + self._STAGGER * len(puzzle.before) + self._FLIGHT
        self.last_frame = 2 * self._leg

    def draw(self, canvas: Canvas) -> None:
        puzzle, layout = self._puzzle, self._layout
        if self.frame < self._PAUSE:
            layout.draw(canvas, puzzle.before, False)
        else:
            self._draw_in_flight(canvas, layout)
        layout.decorate(canvas)

    def _draw_in_flight(self, canvas: Canvas, layout: Layout) -> None:
        puzzle, homes, aways = self._puzzle, layout.homes, layout.aways
        returning = self.frame >= self._leg
        since_pause = self.frame - self._leg * returning - self._PAUSE
        if returning:
            layout.draw(canvas, puzzle.after, True)
        for place, source in enumerate(puzzle.order):
            char = puzzle.before[source]
            (x, y), (away_x, away_y) = homes[source], aways[place]
            flown = max(0, min(since_pause - self._STAGGER * source, self._FLIGHT))
            gone = self._FLIGHT - flown if returning else flown
            if char != "\n":
                canvas.glyph(
                    char,
                    x + (away_x - x) * gone // self._FLIGHT,
                    y + (away_y - y) * gone // self._FLIGHT,
                    BODY,
                )

    def lines(self) -> list[str]:
        stages = (self._puzzle.before, self._puzzle.after, self._puzzle.before)
        return ["  ->  ".join(map(_quoted, stages))]
