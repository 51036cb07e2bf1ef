"""Translation. Code holds the English, and kazuate/lang/ holds one file for each language.

The file stays on flash. RAM holds only an index of it, and the words that a game has used.
"""

import os
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

FOLDER = __file__[: __file__.rfind("words.") - len("ui/")] + "lang"
_ARROW = b" => "
_CHUNK_BYTES = 1024

_language = "en"
_known: dict[str, str] = {}
_index: "_Index | None" = None


def languages() -> list[str]:
    return sorted(name[:-4] for name in os.listdir(FOLDER) if name.endswith(".txt"))


def language() -> str:
    return _language


def name_of(language: str) -> str:
    return (_lines_after(language, b"language name" + _ARROW, 1) or [language])[0]


def phrases() -> list[str]:
    """The language's phrases for puzzles, or English ones if it has none."""
    return _lines_after(_language, b"* ") or _lines_after("en", b"* ")


def use(language: str) -> None:
    """Speak this language from now on."""
    global _language, _index
    if language != _language:
        _language = language if language in languages() else "en"
        forget()
        if _index:
            _index.file.close()
        _index = None if _language == "en" else _Index(_path(_language))


def prepare() -> None:
    """Call this when there is time to spare. No later word then waits for the index."""
    while _index and _index.extend():
        pass


def forget() -> None:
    """Free the RAM of the words that have been looked up."""
    _known.clear()


def t(english: str, *values: object) -> str:
    """Translate, then fill in each {}."""
    text = english
    if _index:
        if english not in _known:
            _known[english] = _index.look_up(english)
        text = _known[english]
    return text.format(*values) if values else text


class _Index:
    """Searching the whole file for each word would hold a screen up. So would indexing all of it
    at power-on, so the index grows only as far as it must."""

    def __init__(self, path: str) -> None:
        self.file = open(path, "rb")  # noqa: SIM115 - opening costs milliseconds, so it stays open
        self._batches = _batches(self.file)
        self._tags = b""  # For each line of the file, one byte of its English's hash.
        self._places = array("I", [0])  # And where each line starts.

    def extend(self) -> bool:
        """Index some more lines. Returns False when there are none."""
        for lines in self._batches:
            places, tags = self._places, bytearray()
            for line in lines:
                tags.append(hash(line[: line.find(_ARROW)]) & 0xFF)
                places.append(places[-1] + len(line) + 1)
            self._tags += tags
            return True
        return False

    def look_up(self, english: str) -> str:
        wanted = english.replace("\n", "\\n").encode()
        tag, start = bytes((hash(wanted) & 0xFF,)), 0
        while True:
            line = self._tags.find(tag, start)
            if line < 0:
                if self.extend():
                    continue
                return english
            start = line + 1
            self.file.seek(self._places[line])
            content: bytes = self.file.read(self._places[start] - self._places[line])
            found, _, translation = content.partition(_ARROW)
            if found == wanted:
                return translation.decode().strip().replace("\\n", "\n")


def _lines_after(language: str, prefix: bytes, most: int = -1) -> list[str]:
    """The rest of each line that starts with the prefix."""
    found: list[str] = []
    with open(_path(language), "rb") as file:
        for lines in _batches(file):
            found += [
                line[len(prefix) :].decode().strip() for line in lines if line.startswith(prefix)
            ]
            if 0 < most <= len(found):
                break
    return found


def _batches(file: "BinaryIO") -> "Iterator[list[bytes]]":
    """The file's lines. MicroPython's readline goes to the filesystem for every byte."""
    rest, place = b"", 0
    while chunk := file.read(_CHUNK_BYTES):
        lines = (rest + chunk).split(b"\n")
        rest = lines.pop()
        place += len(chunk)
        yield lines
        file.seek(place)  # A word may have been looked up meanwhile.
    yield [rest]


def _path(language: str) -> str:
    return f"{FOLDER}/{language}.txt"
