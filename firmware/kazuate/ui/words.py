"""Translation. Code holds the English, and kazuate/lang/ holds one file for each language.

The file stays on flash. RAM holds only an index of it, and the words that a game has used. Anyone
may edit the file on the board, so a line that cannot be used falls back to English.
"""

import os
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

FOLDER = __file__[: __file__.rfind("words.") - len("ui/")] + "lang"
_ARROW = b" => "
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_CHUNK_BYTES = 1024

_language = "en"
_known: dict[str, str] = {}
_index: "_Index | None" = None


def languages() -> list[str]:
    names = os.listdir(FOLDER)
    return sorted(name[:-4] for name in names if name.endswith(".txt") and name[0] != ".")


def language() -> str:
    return _language


def name_of(language: str) -> str:
    return (_lines_after(language, b"language name" + _ARROW, 1) or [language])[0]


def phrases() -> list[str]:
    """The language's phrases for puzzles, or English ones if it has none."""
    return _lines_after(_language, b"* ") or _lines_after("en", b"* ")


def use(language: str) -> None:
    """Switch to this language, or to English if it has no file."""
    global _language, _index
    if language != _language:
        _language = language if language in languages() else "en"
        forget()
        if _index:
            _index.file.close()
        _index = None if _language == "en" else _Index(_open(_language))


def prepare() -> None:
    """Finish the index while the kit is idle, so that no later look-up has to wait for it."""
    while _index and _index.extend():
        pass


def forget() -> None:
    _known.clear()


def t(english: str, *values: object) -> str:
    """Translate, then fill in each {}."""
    text = english
    if _index:
        if english not in _known:
            _known[english] = _index.look_up(english)
        text = _known[english]
    try:
        return text.format(*values) if values else text
    except Exception:  # Bad braces in a translation can raise several kinds of error.
        return english.format(*values)


class _Index:
    """Finds a translation's line by a hash of its English, as searching the file would be slow. The
    index is built only as far as each look-up needs, to keep power-on fast."""

    def __init__(self, file: "BinaryIO") -> None:
        self.file = file  # Opening costs milliseconds, so it stays open.
        self._batches = _batches(self.file)
        self._tags = b""  # For each line of the file, one byte of its English's hash.
        self._places = array("I", [file.tell()])  # The file offset of each line.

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
                return _text(translation).replace("\\n", "\n") or english


def _lines_after(language: str, prefix: bytes, most: int = -1) -> list[str]:
    found: list[str] = []
    with _open(language) as file:
        for lines in _batches(file):
            texts = [_text(line[len(prefix) :]) for line in lines if line.startswith(prefix)]
            found += [text for text in texts if text]
            if 0 < most <= len(found):
                break
    return found


def _batches(file: "BinaryIO") -> "Iterator[list[bytes]]":
    """The file's lines, a chunk at a time. MicroPython's readline is slow: it reads byte by
    byte."""
    rest, place = b"", file.tell()
    while chunk := file.read(_CHUNK_BYTES):
        lines = (rest + chunk).split(b"\n")
        rest = lines.pop()
        place += len(chunk)
        yield lines
        if len(rest) > _CHUNK_BYTES:
            return  # No sentence is so long, and the whole of it might not fit in RAM.
        file.seek(place)  # A look-up may have moved the file position during the yield.
    yield [rest]


def _text(utf8: bytes) -> str:
    try:
        return utf8.decode().strip()
    except UnicodeError:
        return ""


def _open(language: str) -> "BinaryIO":
    file: BinaryIO = open(f"{FOLDER}/{language}.txt", "rb")  # noqa: SIM115 - the caller closes it
    if file.read(len(_BYTE_ORDER_MARK)) != _BYTE_ORDER_MARK:
        file.seek(0)
    return file
