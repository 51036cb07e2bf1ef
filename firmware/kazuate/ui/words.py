"""Translation. Code holds the English, and kazuate/lang/ holds one file for each language.

A file is searched on flash, so only the words that a game has used take RAM.
"""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FOLDER = __file__[: __file__.rfind("words.") - len("ui/")] + "lang"
_CHUNK = 512

_language = "en"
_known: dict[str, str] = {}


def languages() -> list[str]:
    return sorted(name[:-4] for name in os.listdir(FOLDER) if name.endswith(".txt"))


def use(language: str) -> None:
    """Speak this language from now on, and forget the words looked up so far."""
    global _language
    if language != _language:
        _language = language if language in languages() else "en"
    _known.clear()


def t(english: str, *values: object) -> str:
    """Translate, then fill in each {}."""
    text = english
    if _language != "en":
        if english not in _known:
            _known[english] = look_up(_language, english)
        text = _known[english]
    return text.format(*values) if values else text


def phrases() -> list[str]:
    """The language's phrases for puzzles, or English ones if it has none."""
    return list(lines_after(_language, "* ")) or list(lines_after("en", "* "))


def look_up(language: str, english: str) -> str:
    for translation in lines_after(language, english.replace("\n", "\\n") + " => "):
        return translation.replace("\\n", "\n")
    return english


def lines_after(language: str, prefix: str) -> "Iterator[str]":
    """The rest of each line that starts with the prefix, in a language's file."""
    wanted = ("\n" + prefix).encode()
    position = 0
    while True:
        # Opened for each chunk, so that a caller who stops early leaves nothing open.
        with open(f"{FOLDER}/{language}.txt", "rb") as file:
            file.seek(position)
            chunk = b"\n"
            while chunk and wanted not in chunk:
                chunk = file.read(_CHUNK)
                chunk = chunk and b"\n" + chunk + file.readline()
            position = file.tell()
        if not chunk:
            return
        for rest in chunk.split(wanted)[1:]:
            yield rest.split(b"\n", 1)[0].decode().strip()
