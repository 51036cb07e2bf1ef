"""A list to choose from."""

from kazuate.input.events import LEFT
from kazuate.ui.canvas import BESIDE_PICTURE, TOP, WIDTH, Canvas
from kazuate.ui.fonts import BODY, SMALL
from kazuate.ui.screen import STAY, Screen
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_ROWS = 4
_ROW_HEIGHT = 12
_MARGIN = 3


class Choose(Screen):
    """Left moves on, right takes the choice. The answer is its index."""

    stepping = LEFT

    def __init__(
        self, title: str, choices: "Sequence[str]", start: int = 0, pictures: "Sequence[str]" = ()
    ) -> None:
        self.title = title
        self.left = t("Next")
        self.right = t("OK")
        self.choices = choices
        self._pictures = pictures
        self._move_to(start)

    def on_left(self) -> object:
        self._move_to((self.index + 1) % len(self.choices))
        return STAY

    def on_right(self) -> object:
        return self.index

    def draw(self, canvas: Canvas) -> None:
        x = 0
        if self._pictures:
            canvas.picture(self._pictures[self.index])
            x = BESIDE_PICTURE
        room = WIDTH - x - 2 * _MARGIN
        # The list scrolls early, so that the next choice is always in sight.
        first = max(0, min(self.index - (_ROWS - 2), len(self.choices) - _ROWS))
        for row, choice in enumerate(self.choices[first : first + _ROWS]):
            y = TOP + row * _ROW_HEIGHT
            if BODY.width(choice) <= room:
                canvas.text(choice, x + _MARGIN, y, BODY)
            else:
                canvas.text(SMALL.fit(choice, room), x + _MARGIN, y + 2, SMALL)
            if first + row == self.index:
                canvas.highlight(x, y, WIDTH - x, _ROW_HEIGHT)

    def lines(self) -> list[str]:
        return [
            ("> " if index == self.index else "- ") + choice
            for index, choice in enumerate(self.choices)
        ]

    def _move_to(self, index: int) -> None:
        self.index = index
        self.note = f"{index + 1}/{len(self.choices)}"
