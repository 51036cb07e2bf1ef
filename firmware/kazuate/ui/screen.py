"""What every screen has: a title, a label for each button, a body, and a form in plain text."""

from kazuate.ui.canvas import WIDTH, Canvas
from kazuate.ui.fonts import SMALL
from kazuate.ui.gestures import LEFT, RIGHT
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeAlias, TypeVar

    Result = TypeVar("Result")
    # A game, or part of one: it yields screens, is sent their answers, and returns a Result.
    Flow: TypeAlias = Generator["Screen", Any, Result]

STAY = object()  # What `press` returns when the screen has no answer yet.

_LABEL_Y = 8
_ARROW = 6  # The room that a label's arrow takes.


class Back(Exception):
    """Raised at a game's `yield` when the player asks for the step before."""


class Screen:
    title = ""
    note = ""  # Progress, in the top right corner.
    left = ""
    right = ""
    repeating = 0  # The buttons that repeat while held.
    moving = False  # While this is set, `advance` is called on every tick.
    passing = False  # The screen ends by itself when it stops moving.
    upcoming: "Screen | None" = None  # What follows whatever the answer: it can be drawn ahead.

    def draw(self, canvas: Canvas) -> None:
        """Draw the body."""

    def finish(self, canvas: Canvas) -> None:
        """Add anything that was not known when the screen was drawn ahead."""

    def lines(self) -> list[str]:
        """The body in plain text."""
        return []

    def press(self, right: bool) -> object:
        """Return the answer for the game, or STAY."""
        return right

    def back(self) -> bool:
        """Take a step back within the screen. Return False to leave that to the game."""
        return False

    def advance(self, elapsed_ms: int) -> bool:
        """Move an animation on. Return whether it needs drawing again."""
        return False

    def render(self, canvas: Canvas) -> None:
        canvas.clear()
        if self.note:
            canvas.text(self.title, 0, 0)
            canvas.right_aligned(self.note, WIDTH, 0)
        else:
            canvas.centred(self.title, WIDTH // 2, 0)
        self._draw_labels(canvas)
        self.draw(canvas)

    def invert_labels(self, canvas: Canvas, buttons: int) -> None:
        if buttons & LEFT:
            canvas.invert(0, _LABEL_Y, self._left_end, 8)
        if buttons & RIGHT:
            canvas.invert(self._right_start, _LABEL_Y, WIDTH - self._right_start, 8)

    def as_text(self) -> str:
        heading = f"{self.title} ({self.note})" if self.note else self.title
        keys = "[n] {}   [y] {}   [b] {}   [m] {}".format(
            self.left, self.right, t("back"), t("Menu")
        )
        return "\n".join(["== " + heading + " =="] + self.lines() + [keys])

    def _draw_labels(self, canvas: Canvas) -> None:
        middle = _LABEL_Y + 4
        self._left_end = canvas.text(self.left, _ARROW, _LABEL_Y) + 2
        self._right_start = WIDTH - _ARROW - SMALL.width(self.right) - 2
        canvas.text(self.right, self._right_start + 2, _LABEL_Y)
        canvas.arrow(1, middle, -1)
        canvas.arrow(WIDTH - 2, middle, 1)
        # Where there is room, say what both buttons do together.
        back = t("back")
        width = 9 + SMALL.width(back)
        spare = self._right_start - self._left_end - width
        if spare >= 10:
            x = self._left_end + spare // 2
            canvas.arrow(x, middle, -1)
            canvas.arrow(x + 6, middle, 1)
            canvas.text(back, x + 9, _LABEL_Y)


class Page(Screen):
    """Something to look at. Either button goes on."""

    def __init__(self, title: str, note: str = "") -> None:
        self.title = title
        self.note = note
        self.left = t("Next")
        self.right = t("Next")


class Animation(Screen):
    """A screen that plays frames 0 to `last_frame`, then stands still."""

    moving = True
    frame = 0
    frame_ms = 100
    last_frame = 0

    def advance(self, elapsed_ms: int) -> bool:
        before = self.frame
        self.frame = min(elapsed_ms // self.frame_ms, self.last_frame)
        self.moving = self.frame < self.last_frame
        return self.frame != before
