"""Values that survive power-off. docs/storage.md describes the files."""

from kazuate.storage.document import Document
from kazuate.storage.fields import SETTINGS, UNTIL_POWER_OFF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from kazuate.storage.document import Files, Trouble
    from kazuate.storage.fields import Field, Value


class Store:
    """Every saved value. No fault of a file raises: the games must still play.

    A change shows in `read` at once, and reaches its file at the next `flush`.
    """

    def __init__(self, files: "Files") -> None:
        self.files = files
        self.unflushed = False
        self.troubles: list[Trouble] = []  # What the player has yet to be told.
        self._documents: dict[str, Document] = {}

    def read(self, field: "Field[Value]") -> "Value":
        return self.document(field.file).read(field)

    def update(self, field: "Field[Value]", change: "Callable[[Value], Value]") -> None:
        """`change` is given the value, and returns the new one without altering the old."""
        self.document(field.file).update(field, change)
        if field.file != UNTIL_POWER_OFF:
            self.unflushed = True

    def save(self, field: "Field[Value]", value: "Value") -> None:
        self.update(field, lambda _: value)

    def erase(self, file: str) -> None:
        self.document(file).erase()
        self.unflushed = True

    def flush(self) -> None:
        self.unflushed = False
        for document in self._documents.values():
            document.flush()

    def release(self) -> None:
        """Free the RAM of the games' files until they are next read, unless a save has failed."""
        for file, document in list(self._documents.items()):
            if file not in (SETTINGS, UNTIL_POWER_OFF) and not document.changed:
                del self._documents[file]

    def document(self, file: str) -> Document:
        """A file is read when it is first needed."""
        if file not in self._documents:
            self._documents[file] = self._open(file)
        return self._documents[file]

    def _open(self, file: str) -> Document:
        return Document(self.files, file, self.troubles.append)
