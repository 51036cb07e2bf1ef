"""A file of real rolls, cut into rows of cells."""

import re
import unicodedata
from typing import NamedTuple

from kazuate.rules import dice
from kazuate_tools.dice import table, typed
from kazuate_tools.portable.errors import UserError
from kazuate_tools.text_files import BOM

MOST_CELLS = 10 * dice.MOST_ROLLS
_MOST_LINES = dice.MOST_ROLLS + 100  # With room for titles and notes.
_WORD_OR_DATE = re.compile(r"[A-Za-z]{2}|[^\x00-\x7f]|\d[-/.]\d+[-/.]\d")
_THOUSANDS = re.compile(r"^(\d\d?)[ ,.'](\d{3})$")
_TIME = re.compile(r"\d:\d\d(:\d\d)?$")
_ERROR = re.compile(r"#\S+[!?]|#n/?a|#nv|##+|err:\d+|-?(nan|inf)|n/?a|null|none|true|false")


class Cell(NamedTuple):
    line: int
    written: str
    number: int | None

    @property
    def text(self) -> str:
        return self.written.lower()

    @property
    def has_words(self) -> bool:
        return bool(_WORD_OR_DATE.search(self.text))

    @property
    def is_label(self) -> bool:
        """As in `Ann:`."""
        return self.text.endswith(":") and self.number is None

    @property
    def is_error(self) -> bool:
        """Whether it is what a spreadsheet or a program leaves where a number should be."""
        return bool(_ERROR.fullmatch(self.text))


Row = list[Cell]  # It ends with its last cell that is not empty.


def read(text: str, name: str) -> list[Row]:
    """The rows that hold anything."""
    lines = table.lines(text.replace(BOM, ""))
    filled_lines = sum(bool(line.strip(",;\t\r\n ")) for line in lines)
    if filled_lines > _MOST_LINES or len(re.findall(r"\w+", text)) > MOST_CELLS:
        raise UserError(f"{name} is too long. Give from 1 to {dice.MOST_ROLLS:,} rolls.")
    saved = table.rows(lines, _delimiter(lines), name)
    return [_row(row) for row in saved if any(map(table.plain, row.cells))]


def filled(row: Row) -> Row:
    return [cell for cell in row if cell.text]


def numbers(row: Row) -> list[int]:
    return [cell.number for cell in row if cell.number is not None]


def _delimiter(lines: list[str]) -> str:
    """The one that most lines have. A semicolon beats a comma, which may be a decimal mark."""
    return max("\t;,", key=lambda mark: sum(mark in line for line in lines))


def _row(saved: table.Row) -> Row:
    texts = []
    for cell in saved.cells:
        text = unicodedata.normalize("NFKC", cell).strip()
        if len(saved.cells) > 1:  # Alone, `7 120` is a sum and its count.
            text = _THOUSANDS.sub(r"\1\2", text)
        texts += _split(text)
    while not texts[-1]:
        texts.pop()
    return [Cell(saved.line, text, typed.whole(text)) for text in texts]


def _split(text: str) -> list[str]:
    """A cell that lists numbers, with or without a label first, becomes several."""
    label, colon, rest = text.rpartition(":")
    words = typed.words(rest)
    values = [number for number in map(typed.whole, words) if number is not None]
    if not values or typed.whole(text) is not None or _TIME.search(text):
        return [text]
    if len(values) == len(words):
        return [label + colon, *words] if label else words
    mostly_rolls = 2 * sum(0 <= number <= 12 for number in values) > len(words)
    if mostly_rolls or not _WORD_OR_DATE.search(text):
        return words  # With a name first, or a slip of the hand.
    return [text]
