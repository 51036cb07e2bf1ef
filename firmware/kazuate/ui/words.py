"""Translation. Code holds the English, and kazuate/lang/ holds one file for each language.

The file stays on flash. RAM holds only an index of it, and the words that a game has used.
"""

import os
from array import array

FOLDER = __file__[: __file__.rfind("words.") - len("ui/")] + "lang"
_ARROW = b" => "

_language = "en"
_known: dict[str, str] = {}
_tags = b""  # For each sentence, one byte of its English's hash.
_places = array("I")  # And where its line starts.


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
    """Speak this language from now on, and forget the words looked up so far."""
    global _language, _tags, _places
    if language != _language:
        _language = language if language in languages() else "en"
        _tags, _places = _index()
    _known.clear()


def t(english: str, *values: object) -> str:
    """Translate, then fill in each {}."""
    text = english
    if _language != "en":
        if english not in _known:
            _known[english] = _look_up(english)
        text = _known[english]
    return text.format(*values) if values else text


def _index() -> "tuple[bytes, array[int]]":
    """Searching the whole file for each word would hold a screen up for most of a second."""
    tags, places, place = bytearray(), array("I"), 0
    with open(_path(_language), "rb") as file:
        for line in file:
            english, arrow, _ = line.partition(_ARROW)
            if arrow:
                tags.append(hash(english) & 0xFF)
                places.append(place)
            place += len(line)
    return bytes(tags), places


def _look_up(english: str) -> str:
    wanted = english.replace("\n", "\\n").encode()
    tag, index = bytes((hash(wanted) & 0xFF,)), -1
    with open(_path(_language), "rb") as file:
        while (index := _tags.find(tag, index + 1)) >= 0:
            file.seek(_places[index])
            found, _, translation = file.readline().partition(_ARROW)
            if found == wanted:
                text: str = translation.decode()
                return text.strip().replace("\\n", "\n")
    return english


def _lines_after(language: str, prefix: bytes, most: int = -1) -> list[str]:
    """The rest of each line that starts with the prefix."""
    found = []
    with open(_path(language), "rb") as file:
        for line in file:
            if line.startswith(prefix):
                found.append(line[len(prefix) :].decode().strip())
                if len(found) == most:
                    break
    return found


def _path(language: str) -> str:
    return f"{FOLDER}/{language}.txt"
