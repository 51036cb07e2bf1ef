"""One file of named values."""

import json
from collections import namedtuple

from kazuate.storage.formats import current_format, migrate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from kazuate.storage.fields import Field

    class Files(Protocol):
        """Where documents live. Any of these may raise OSError."""

        shared: bool  # Whether another program may write here while this one runs.

        def open(self, name: str, mode: str) -> Any: ...  # For "rb" or "w".
        def read(self, name: str, most: int = -1) -> bytes | None: ...
        def rename(self, old: str, new: str) -> None: ...
        def write(self, name: str, content: bytes) -> None: ...
        def names(self, folder: str) -> list[str]: ...
        def exclusively(self, work: Callable[[], None]) -> None: ...  # Other writers wait.


MOST_BYTES = 65_536
_HEADING_BYTES = 128

DAMAGED = "damaged"  # The file is set aside, as NAME.damaged.
NEWER = "newer"  # A later Kazuate wrote it. It is never touched.
UNREADABLE = "unreadable"
NOT_SAVED = "not saved"
Trouble = namedtuple("Trouble", ("kind", "file"))


class Document:
    """The text is never in RAM whole. After long play, the heap may have no gap that large.

    One named UNTIL_POWER_OFF, the empty string, has no file.
    """

    def __init__(self, files: "Files", name: str, tell: "Callable[[Trouble], None]") -> None:
        self.changed = False  # Whether this holds something that the file does not.
        self._files = files
        self._name = name
        self._tell = tell
        self._shared = files.shared and name != ""
        self._values: dict[str, Any] = {}
        self._checked: set[str] = set()
        self._unsaved: list[Callable[[], None]] = []  # To do again after another program's save.
        self._barred = ""  # NEWER or UNREADABLE, while the file must not be replaced.
        self._warned = False
        self._last_content: bytes | None = None
        if name and not self._shared:
            self._load()

    def read(self, field: "Field") -> "Any":
        self._catch_up()
        return self._get(field)

    def update(self, field: "Field", change: "Callable[[Any], object]") -> None:
        def apply() -> None:
            old = self._get(field)
            new = change(old)
            if new != old:
                self._values[field.name] = new
                self._checked.add(field.name)
                self.changed = True

        self._edit(apply)

    def erase(self) -> None:
        def apply() -> None:
            self.changed = self.changed or bool(self._values)
            self._values = {}

        self._edit(apply)

    def flush(self) -> None:
        if not (self._name and (self.changed or self._unsaved)):
            return
        try:
            self._files.exclusively(self._save)
        except OSError:
            if not self._warned:  # Once is enough, until a save works again.
                self._tell(Trouble(NOT_SAVED, self._name))
            self._warned = True
        else:
            self._warned = False

    def _edit(self, apply: "Callable[[], None]") -> None:
        self._catch_up()
        apply()
        if self._shared:
            self._unsaved.append(apply)

    def _get(self, field: "Field") -> "Any":
        if field.name in self._values and field.name not in self._checked:
            if not _is_valid(field, self._values[field.name]):
                del self._values[field.name]
                self._set_aside(keep_the_rest=True)
            self._checked.add(field.name)
        return self._values.get(field.name, field.default)

    def _catch_up(self) -> None:
        """Take up what other programs have saved, and put this one's changes on top."""
        if not self._shared:
            return
        try:
            content = self._files.read(self._name, MOST_BYTES)
        except OSError:
            self._bar(UNREADABLE)
            return
        if content != self._last_content or self._barred == UNREADABLE:
            self._last_content = content
            self._load()
            for apply in self._unsaved:
                apply()

    def _save(self) -> None:
        self._catch_up()
        if self.changed:
            self._write()
        self._unsaved = []
        self._last_content = b""  # So that the next read starts from the file.

    def _write(self) -> None:
        if self._barred:
            raise OSError
        # Renaming is atomic; writing in place could leave an empty file.
        with self._files.open(self._name + ".new", "w") as file:
            file.write(f"kazuate {current_format(self._name)}\n")
            json.dump(self._values, file)
            file.write("\n")
        self._files.rename(self._name + ".new", self._name)
        self.changed = False

    def _load(self) -> None:
        self._values, self._checked, self.changed = {}, set(), False
        try:
            start = self._files.read(self._name, _HEADING_BYTES)
            if start is None:
                self._barred = ""
            else:
                self._parse(start)
        except (ValueError, TypeError, RuntimeError):
            self._set_aside(keep_the_rest=False)
        except (OSError, MemoryError):
            self._bar(UNREADABLE)

    def _parse(self, start: bytes) -> None:
        word, version, body = start.lstrip(b"\xef\xbb\xbf").split(None, 2)
        if word.lower() != b"kazuate" or int(version) < 1:
            raise ValueError
        if int(version) > current_format(self._name):
            self._bar(NEWER)
            return
        with self._files.open(self._name, "rb") as file:
            if file.seek(0, 2) > MOST_BYTES:
                raise ValueError
            file.seek(len(start) - len(body))
            values = json.load(file)
        if not isinstance(values, dict):
            raise ValueError
        migrate(self._name, int(version), values)
        self._values, self._barred = values, ""

    def _set_aside(self, keep_the_rest: bool) -> None:
        try:
            self._files.rename(self._name, _spare_name(self._files, self._name))
            self._tell(Trouble(DAMAGED, self._name))
            if keep_the_rest:
                self._write()
        except OSError:
            self._bar(UNREADABLE)

    def _bar(self, reason: str) -> None:
        if reason != self._barred:
            self._tell(Trouble(reason, self._name))
        self._barred = reason


def _is_valid(field: "Field", value: object) -> bool:
    try:
        return field.is_valid(value)
    except (ValueError, TypeError):  # As when a row is too short to unpack.
        return False


def _spare_name(files: "Files", name: str) -> str:
    """A file that was set aside earlier is not replaced: it may be the only copy."""
    spare, number = name + ".damaged", 1
    while files.read(spare, 1) is not None:
        number += 1
        spare = f"{name}.damaged-{number}"
    return spare
