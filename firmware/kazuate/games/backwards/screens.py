"""A text before and after a reversal, a letter to a cell. The after is on a bright ground."""

from kazuate.rules.puzzles import Puzzle
from kazuate.ui.canvas import HEIGHT, TOP, WIDTH, Canvas
from kazuate.ui.choose import Choose
from kazuate.ui.fonts import BODY
from kazuate.ui.screen import Animation
from kazuate.ui.words import t

_ROW = 12


def cell_width(text: str) -> int:
    return max([7] + [BODY.width(char) + 1 for char in text if char != "\n"])


def fits(phrase: str) -> bool:
    return cell_width(phrase) * len(phrase) <= WIDTH


def _places(text: str, cell: int, is_after: bool) -> list[tuple[int, int]]:
    """The middle of each character's top edge. Grids stand side by side, and the rest stacked."""
    lines = text.split("\n")
    columns = max(len(line) for line in lines)
    if len(lines) > 2:
        left, top = (64 - columns * cell) // 2 + 64 * is_after, TOP + (48 - _ROW * len(lines)) // 2
    else:
        left, top = (WIDTH - columns * cell) // 2, TOP + 24 * is_after + 6 * (2 - len(lines))
    return [
        (left + column * cell + cell // 2, top + row * _ROW)
        for row, line in enumerate(lines)
        for column in range(len(line) + 1)  # One more, for the line break.
    ]


def _draw_pair(canvas: Canvas, puzzle: Puzzle, before: str, after: str) -> None:
    cell = cell_width(puzzle.before)
    for text, is_after in ((before, False), (after, True)):
        for char, (x, y) in zip(text, _places(text, cell, is_after)):
            if char != "\n":
                canvas.glyph(char, x, y, BODY)
    places = _places(puzzle.before, cell, False)
    for index in puzzle.marked:
        canvas.box(places[index][0] - cell // 2, places[index][1] + _ROW + 1, cell, 2)


def _brighten(canvas: Canvas, text: str) -> None:
    if text.count("\n") > 1:
        canvas.highlight(64, TOP, 64, HEIGHT - TOP)
    else:
        canvas.highlight(0, TOP + 24, WIDTH, 24)


def _quoted(text: str, marked: range = range(0)) -> str:  # noqa: B008 - a range cannot change
    if marked:
        text = f"{text[: marked.start]}[{text[marked.start : marked.stop]}]{text[marked.stop :]}"
    return text.replace("\n", " / ")


class Riddle(Choose):
    """Shows one choice at a time: a rule's name, and an after."""

    def __init__(self, puzzle: Puzzle, names: list[str], afters: list[str]) -> None:
        self._puzzle = puzzle
        self._afters = afters
        super().__init__("", names)
        self.left = t("No")
        self.right = t("Yes")

    def draw(self, canvas: Canvas) -> None:
        _draw_pair(canvas, self._puzzle, self._puzzle.before, self._afters[self.index])
        _brighten(canvas, self._puzzle.before)

    def lines(self) -> list[str]:
        before = _quoted(self._puzzle.before, self._puzzle.marked)
        return [before + "  ->  " + _quoted(self._afters[self.index])]

    def _move_to(self, index: int) -> None:
        super()._move_to(index)
        self.title = self.choices[index] + "?"


class Travel(Animation):
    """The check made visible: letters go to their places, and the same rule brings them back."""

    frame_ms = 100
    _FLIGHT = 6  # Frames that one letter is in the air. They leave in turn, so as not to collide.
    _STAGGER = 2
    _PAUSE = 7

    def __init__(self, title: str, puzzle: Puzzle) -> None:
        super().__init__(title)
        self._puzzle = puzzle
        self._leg = self._PAUSE + self._STAGGER * len(puzzle.before) + self._FLIGHT
        self.last_frame = 2 * self._leg
        # A replaced letter comes back still replaced, which is how the check finds it.
        restored = list(puzzle.before)
        for place, source in enumerate(puzzle.order):
            restored[source] = puzzle.after[place]
        self._restored = "".join(restored)

    def draw(self, canvas: Canvas) -> None:
        puzzle = self._puzzle
        cell = cell_width(puzzle.before)
        homes, aways = _places(puzzle.before, cell, False), _places(puzzle.after, cell, True)
        returning = self.frame >= self._leg
        since_pause = self.frame - self._leg * returning - self._PAUSE
        _draw_pair(canvas, puzzle, "", puzzle.after if returning else "")
        for place, source in enumerate(puzzle.order):
            char = puzzle.after[place] if returning else puzzle.before[source]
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
            if not self.moving and char != puzzle.before[source]:
                canvas.invert(x - cell // 2, y, cell, _ROW)
        _brighten(canvas, puzzle.before)

    def lines(self) -> list[str]:
        stages = (self._puzzle.before, self._puzzle.after, self._restored)
        return ["  ->  ".join(map(_quoted, stages))]
