"""Screens of words."""

from kazuate.ui.canvas import BESIDE_PICTURE, Canvas
from kazuate.ui.screen import Back, Screen
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


class Ask(Screen):
    """A question. Its answer is True for the right button and False for the left."""

    def __init__(
        self, text: str, title: str = "", picture: str = "", left: str = "", right: str = ""
    ) -> None:
        self._text = text
        self._picture = picture
        self.title = title
        self.left = left or t("No")
        self.right = right or t("Yes")

    def draw(self, canvas: Canvas) -> None:
        if self._picture:
            canvas.picture(self._picture)
        canvas.paragraph(self._text, BESIDE_PICTURE if self._picture else 0)

    def lines(self) -> list[str]:
        return [self._text]


class Say(Ask):
    """Something to read. Either button goes on."""

    def __init__(self, text: str, title: str = "", picture: str = "") -> None:
        super().__init__(text, title, picture, t("Next"), t("OK"))


class Opening(Ask):
    """A game's first screen. Its answer is whether to start."""

    def __init__(self, text: str, title: str, picture: str) -> None:
        super().__init__(text, title, picture, t("Menu"), t("Start"))


def pages(*screens: Screen) -> "Flow[None]":
    """Show screens one after another. Back turns back a page, and from the first one leaves."""
    index = 0
    while index < len(screens):
        try:
            yield screens[index]
            index += 1
        except Back:
            if index == 0:
                raise
            index -= 1
