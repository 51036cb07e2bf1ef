"""The phrases that a teacher has put on the kit."""

from kazuate.games.backwards.screens import fits
from kazuate.rules.puzzles import MOST_LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from kazuate.storage.store import Files

FILE = "kazuate-phrases.txt"
_MOST_BYTES = 8192
_MOST_LINE_BYTES = 256


def read(files: "Files", most: int = -1) -> list[str]:
    """Read the usable phrases. They are checked again, as the file can be edited on the board."""
    phrases = []
    try:
        for line in _lines(files):
            try:
                phrase = line.decode().replace("\ufeff", "").replace("\u3000", " ").strip()
            except UnicodeError:
                continue
            if 0 < len(phrase) <= MOST_LETTERS and fits(phrase):
                phrases.append(phrase)
            if len(phrases) == most:
                break
    except OSError:
        pass
    return phrases


def _lines(files: "Files") -> "Iterator[bytes]":
    """The file's lines, without any that are too long for a phrase and might not fit in RAM."""
    with files.open(FILE, "rb") as file:
        begins_line = True
        while file.tell() < _MOST_BYTES and (piece := file.readline(_MOST_LINE_BYTES)):
            if begins_line and len(piece) < _MOST_LINE_BYTES:
                yield piece
            begins_line = piece.endswith(b"\n")
