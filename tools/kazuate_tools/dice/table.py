"""The rows of a CSV, each with its place and its own text."""

import csv
import io
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from kazuate_tools.portable.errors import UserError


class Row(NamedTuple):
    line: int  # The first line number. A quoted cell may span several lines.
    cells: list[str]
    text: str  # As it was saved, with its line end.


def lines(text: str) -> list[str]:
    return io.StringIO(text, newline="").readlines()


def rows(saved: list[str], delimiter: str, name: str, start: int = 0) -> Iterator[Row]:
    """Parse the lines from `saved[start]` on."""
    # The extra line makes any unclosed quote span several lines, which is checked for below.
    saved = [*saved[start:], "\n"]
    reader = csv.reader(saved, delimiter=delimiter, skipinitialspace=True)
    while (first := reader.line_num) < len(saved) - 1:
        try:
            cells = next(reader)
            own = saved[first : reader.line_num]
            if len(own) > 1:
                next(csv.reader(own, reader.dialect, strict=True))
        except csv.Error:
            if len(saved[first]) > csv.field_size_limit():
                raise UserError(
                    f"{name}, line {start + first + 1} is too long. Split it."
                ) from None
            raise open_quote(name, start + first + 1) from None
        yield Row(start + first + 1, cells, "".join(own))


def open_quote(name: str, line: int) -> UserError:
    return UserError(f'{name}, line {line}: a quote (") is not closed. Close or remove it.')


def plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip().lower()


def listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers[:10])) + (", ..." if numbers[10:] else "")
