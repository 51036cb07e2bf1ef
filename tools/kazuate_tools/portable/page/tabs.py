"""A store that loses nothing when two browser tabs save at the same moment.

A browser's local storage has no lock, so the later of two saves can replace the earlier one without
having seen it. Each save therefore notes, in the file, its tab and that tab's count of saves. A tab
that finds its latest saves missing from the file repeats them.
"""

from random import getrandbits
from time import time

from kazuate.storage import Field
from kazuate.storage.store import Document
from kazuate_tools.portable.shared_store import SharedDocument, SharedStore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from kazuate.storage.store import Trouble
    from kazuate_tools.portable.memory import Memory
    from kazuate_tools.portable.shared_store import Work

_MOST_TABS = 16
# Tabs hear of each other's saves well within this time. An older save that is missing was removed
# on purpose, as when a game is deleted, and must not come back.
_RACE_SECONDS = 5


class TabStore(SharedStore):
    def look_again(self, file: str) -> None:
        """Another tab has saved this file. The next flush repeats whatever that has replaced."""
        document = self._documents.get(file)
        if isinstance(document, SharedDocument):
            document.catch_up()
            self.unflushed |= document.changed

    def _open(self, file: str) -> Document:
        if not file:
            return super()._open(file)
        return _TabDocument(self.files, file, self.troubles.append)

    def release(self) -> None:
        """Keep every document, with its latest saves. A browser has RAM to spare."""


class _TabDocument(SharedDocument):
    def __init__(self, files: "Memory", name: str, tell: "Callable[[Trouble], None]") -> None:
        self._savers: Field[list[list[int]]] = Field(name, "saved_by", [], _are_savers)
        self._tab = getrandbits(30)
        self._saves = 0
        self._latest: list[tuple[int, float, list[Work]]] = []  # Each one's number, time and edits.
        super().__init__(files, name, tell)

    def _erase(self) -> None:
        """Keep the list of tabs, or each of them would take its latest saves for lost."""
        savers = Document.read(self, self._savers)
        super()._erase()
        self._put(self._savers, savers)

    def _write(self) -> None:
        self._saves += 1
        others = [saver for saver in Document.read(self, self._savers) if saver[0] != self._tab]
        self._put(self._savers, others[1 - _MOST_TABS :] + [[self._tab, self._saves]])
        super()._write()
        self._latest = self._recent() + [(self._saves, time(), self._unsaved)]

    def _load(self) -> None:
        super()._load()
        savers = Document.read(self, self._savers)
        kept = max([count for tab, count in savers if tab == self._tab] + [0])
        lost = [edit for number, _, edits in self._recent() if number > kept for edit in edits]
        self._latest = [save for save in self._latest if save[0] <= kept]
        self._unsaved = lost + self._unsaved

    def _recent(self) -> "list[tuple[int, float, list[Work]]]":
        return [save for save in self._latest if time() - save[1] < _RACE_SECONDS]


def _are_savers(value: object) -> bool:
    return isinstance(value, list) and all(type(tab) is type(count) is int for tab, count in value)
