"""Settings and records that survive power-off. docs/storage.md describes the format."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any, Protocol, TypeAlias

    Field: TypeAlias = tuple[Any, Callable[[Any], bool]]  # A default, and a check of a saved value.

    class Files(Protocol):
        """Where documents live. Any of these may raise OSError."""

        def open(self, name: str, mode: str) -> Any: ...  # For "rb" or "w".
        def read(self, name: str, most: int = -1) -> bytes | None: ...
        def write(self, name: str, content: bytes) -> None: ...
        def rename(self, old: str, new: str) -> None: ...
        def names(self, folder: str) -> list[str]: ...


FORMAT = 1
MOST_BYTES = 8192
_HEADING_BYTES = 128


class Document:
    """A few named values in one file. No fault of the file's raises: the games must still play.

    The text is never in RAM whole. After long play, the heap may have no gap that large.
    """

    def __init__(self, files: "Files", name: str, fields: "Mapping[str, Field]") -> None:
        self.name = name
        self.trouble = ""  # Why the file was not used: "damaged", "newer" or "unreadable".
        self.saved = True  # Whether the file holds what this does.
        self._files = files
        self._fields = fields
        self._values: dict[str, Any] = {}
        try:
            self._load()
        except OSError:
            self.trouble = "unreadable"

    def __getitem__(self, name: str) -> "Any":
        return self._values.get(name, self._fields[name][0])

    def set(self, **changes: object) -> bool:
        """Change values, all in one write. Returns False if they will be lost at power-off."""
        for name, value in changes.items():
            if self[name] != value:
                self._values[name] = value
                self.saved = False
        if not self.saved and self.trouble in ("", "damaged"):
            try:
                # Renaming is atomic; writing in place could leave an empty file.
                with self._files.open(self.name + ".new", "w") as file:
                    file.write(f"kazuate {FORMAT}\n")
                    json.dump(self._values, file)
                    file.write("\n")
                self._files.rename(self.name + ".new", self.name)
                self.saved = True
            except OSError:
                pass
        return self.saved

    def reset(self) -> bool:
        return self.set(**{name: default for name, (default, _) in self._fields.items()})

    def _load(self) -> None:
        start = self._files.read(self.name, _HEADING_BYTES)
        if start is None:
            return
        try:
            self._values = self._parse(start)
        except (ValueError, TypeError, RuntimeError):
            self._files.rename(self.name, self.name + ".damaged")
            self.trouble = "damaged"

    def _parse(self, start: bytes) -> "dict[str, Any]":
        word, version, body = start.lstrip(b"\xef\xbb\xbf").split(None, 2)
        if word.lower() != b"kazuate" or int(version) < 1:
            raise ValueError
        if int(version) > FORMAT:
            self.trouble = "newer"
            return {}
        with self._files.open(self.name, "rb") as file:
            if file.seek(0, 2) > MOST_BYTES:
                raise ValueError
            file.seek(len(start) - len(body))
            values = json.load(file)
        if not isinstance(values, dict):
            raise ValueError
        for name, (_, is_valid) in self._fields.items():
            if name in values and not is_valid(values[name]):
                raise ValueError
        return values
