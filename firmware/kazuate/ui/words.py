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
_file: "BinaryIO | None" = None  # Opening costs milliseconds, so it stays open.
_tags = b""  # For each line of the file, one byte of its English's hash.
_places = array("I")  # And where each line starts.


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
    global _language
    if language != _language:
        _language = language if language in languages() else "en"
        forget()
        _index()


def forget() -> None:
    """Free the RAM of the words that have been looked up."""
    _known.clear()


def t(english: str, *values: object) -> str:
    """Translate, then fill in each {}."""
    text = english
    if _language != "en":
        if english not in _known:
            _known[english] = _look_up(english)
        text = _known[english]
    return text.format(*values) if values else text


def _index() -> None:
    """Searching the whole file for each word would hold a screen up."""
    global _file, _tags, _places
    if _file:
        _file.close()
    _file = open(_path(_language), "rb")  # noqa: SIM115
    tags, places, place = bytearray(), array("I", [0]), 0
    for lines in _batches(_file):
        for line in lines:
            tags.append(hash(line[: line.find(_ARROW)]) & 0xFF)
            place += len(line) + 1
            places.append(place)
    _tags, _places = bytes(tags), places


def _look_up(english: str) -> str:
    assert _file
    wanted = english.replace("\n", "\\n").encode()
    tag, index = bytes((hash(wanted) & 0xFF,)), -1
    while (index := _tags.find(tag, index + 1)) >= 0:
        _file.seek(_places[index])
        found, _, translation = _file.read(_places[index + 1] - _places[index]).partition(_ARROW)
        if found == wanted:
            return translation.decode().strip().replace("\\n", "\n")
    return english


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
    rest = b""
    while chunk := file.read(_CHUNK_BYTES):
        lines = (rest + chunk).split(b"\n")
        rest = lines.pop()
        yield lines
    yield [rest]


def _path(language: str) -> str:
    return f"{FOLDER}/{language}.txt"
