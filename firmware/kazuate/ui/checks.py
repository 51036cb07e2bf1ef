"""The self-test's screens."""

from kazuate.ui import pictures
from kazuate.ui.ask import Ask
from kazuate.ui.canvas import HEIGHT, TOP, WIDTH, Canvas
from kazuate.ui.fonts import SMALL
from kazuate.ui.screen import Page
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_STUCK_MS = 5000
_SILENT_MS = 10_000


class Pattern(Page):
    """A border and a chequerboard. It ends by itself only if a button never comes up."""

    moving = True

    def __init__(self, buttons_down: "Callable[[], int]") -> None:
        super().__init__(t("Self-test"))
        self._buttons_down = buttons_down
        self._text = t("Let go of the buttons. Can you see all four edges?")

    def advance(self, elapsed_ms: int) -> bool:
        held = self._buttons_down() != 0
        self.passing = held and elapsed_ms >= _STUCK_MS
        self.moving = held and not self.passing
        return False

    def draw(self, canvas: Canvas) -> None:
        for row, line in enumerate(SMALL.wrap(self._text, WIDTH - 6)):
            canvas.centred(line, WIDTH // 2, TOP + 4 + 10 * row)
        for row in range(2):
            for x in range(8 * row, WIDTH, 16):
                canvas.box(x, HEIGHT - 16 + 8 * row, 8, 8)
        # The top edge leaves a gap for the title.
        half = (WIDTH - SMALL.width(self.title)) // 2 - 3
        for x, y, width, height in (
            (0, 0, half, 1),
            (WIDTH - half, 0, half, 1),
            (0, 0, 1, HEIGHT),
            (WIDTH - 1, 0, 1, HEIGHT),
            (0, HEIGHT - 1, WIDTH, 1),
        ):
            canvas.box(x, y, width, height)

    def lines(self) -> list[str]:
        return [self._text]


class Prompt(Ask):
    """Asks for a press. If none comes, the title turns into a hint."""

    moving = True

    def __init__(self, text: str, hint: str) -> None:
        super().__init__(text, t("Self-test"), pictures.BUTTONS, t("Left"), t("Right"))
        self._hint = hint

    def advance(self, elapsed_ms: int) -> bool:
        if elapsed_ms >= _SILENT_MS:
            self.title = self._hint
            self.moving = False
        return not self.moving
