"""The browser's loop around the firmware's tick. It runs on MicroPython, in the page."""

from random import randrange

from kazuate import ticks
from kazuate.app import App
from kazuate.games import GAMES
from kazuate.storage import Store
from kazuate.storage.fields import LANGUAGE
from kazuate.ui import words
from kazuate_tools.files.whole_files import WholeFiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Storage(WholeFiles):
    """The browser's local storage, as the kit's files. A write to it is already atomic."""

    shared = True  # With any other tab.

    def __init__(self, page: "Any") -> None:
        self._page = page

    def read(self, name: str, most: int = -1) -> bytes | None:
        text: str = self._page.load(name)
        content = text.encode()
        return (content if most < 0 else content[:most]) if text else None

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
        store = Store(Storage(page))
        if language in words.languages():
            store.save(LANGUAGE, language)
        self._page = page
        first = game if game in [each.name for each in GAMES] else "mind"
        self._app = App(store, randrange, first, rests=False)
        self._told = 0
        self.key = self._app.key
        self.cancel = self._app.input.cancel
        self.flush = store.flush

    def tick(self, now: int, buttons: int) -> None:
        app = self._app
        if app.tick(now % ticks.PERIOD, buttons):
            look = app.renderer.look
            self._page.paint(app.renderer.frame.hex(), look.light, look.turned_over)
        if self._told != app.changes:
            text = app.text()
            self._told = app.changes
            self._page.tell(text, app.screen.left, app.screen.right, words.language())
