"""The browser's loop around the firmware's tick. It runs on MicroPython, in the page."""

from random import randrange

from kazuate import loader, ticks
from kazuate.app import App
from kazuate.kit import Kit
from kazuate.ui import words
from kazuate_tools.fakes.whole_files import WholeFiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Storage(WholeFiles):
    """The browser's local storage, as the kit's files. A write to it is already atomic."""

    def __init__(self, page: "Any") -> None:
        self._page = page

    def read(self, name: str, most: int = -1) -> bytes | None:
        text: str = self._page.load(name)
        return text.encode() if text else None

    def write(self, name: str, content: bytes) -> None:
        if not self._page.save(name, content.decode()):
            raise OSError

    def rename(self, old: str, new: str) -> None:
        self.write(new, self.read(old) or b"")
        self._page.save(old, "")

    def names(self, folder: str) -> list[str]:
        return []


class Browser:
    def __init__(self, page: "Any", game: str, language: str) -> None:
        kit = Kit(randrange, Storage(page))
        if language in words.languages():
            kit.settings.set(language=language)
        self._page = page
        self._app = App(kit, game if game in loader.GAMES else "mind", rests=False)
        self._told = 0
        self.key = self._app.key

    def tick(self, now: int, buttons: int) -> None:
        app = self._app
        if app.tick(now % ticks.PERIOD, buttons):
            self._page.paint(app.canvas.frame.hex(), *app.look()[:2])
        if self._told != app.shown:
            self._told = app.shown
            screen = app.screen
            self._page.tell(
                screen.as_text(), screen.left, screen.right, app.kit.settings["language"]
            )
