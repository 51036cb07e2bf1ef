"""Screens of words."""

from kazuate.ui.canvas import BESIDE_PICTURE, Canvas
from kazuate.ui.screen import Screen
from kazuate.ui.words import t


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
        super().__init__(text, title, picture, t("Next"), t("Next"))


class Opening(Ask):
    """A game's first screen. Its answer is whether to start."""

    def __init__(self, text: str, title: str, picture: str) -> None:
        super().__init__(text, title, picture, t("Menu"), t("Start"))
