"""A teacher's phrases, checked against the kit's own font and screen."""

import unicodedata
from pathlib import Path

from kazuate.games.backwards.screens import fits
from kazuate.rules.puzzles import MOST_LETTERS
from kazuate.ui import fonts
from kazuate_tools.errors import UserError
from kazuate_tools.text_files import read_text

MOST_PHRASES = 100


def load(path: Path) -> bytes:
    """The file as the board wants it."""
    phrases, faults = [], []
    for place, line in enumerate(read_text(path, 64_000).splitlines(), 1):
        if phrase := " ".join(unicodedata.normalize("NFC", line).split()):
            phrases.append(phrase)
            if fault := _fault(phrase):
                faults.append(f"line {place}, {phrase[:24]!r}, {fault}")
    if not 1 <= len(phrases) <= MOST_PHRASES:
        raise UserError(f"{path} has {len(phrases)} phrases. Give 1 to {MOST_PHRASES}, one a line.")
    if faults:
        raise UserError(f"{path}: {'; '.join(faults)}. Change or remove those lines.")
    return "\n".join(phrases).encode() + b"\n"


def _fault(phrase: str) -> str:
    if missing := [
        char for char in dict.fromkeys(phrase[:MOST_LETTERS]) if not fonts.BODY.has(char)
    ]:
        return f"has {''.join(missing)!r}, which the kit's font lacks"
    if len(phrase) > MOST_LETTERS or not fits(phrase):
        return f"is too long for the screen, by {len(phrase) - _room(phrase)}"
    return ""


def _room(phrase: str) -> int:
    return max(count for count in range(MOST_LETTERS + 1) if fits(phrase[:count]))
