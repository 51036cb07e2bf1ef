"""The numbers in a file of real rolls, as columns with headings. sums.py says what they mean."""

import re
from typing import NamedTuple

from kazuate.rules import dice
from kazuate_tools.dice import cells, titles
from kazuate_tools.dice.cells import Cell, Row, filled, numbers
from kazuate_tools.dice.headings import COUNT, DIE, NUMBER, UNKNOWN, are_all_known, role
from kazuate_tools.portable.errors import UserError

_TRIAL_TITLE = re.compile(r"((trial|run|round|試行) ?\d+|\d+回目):?")
# Tally marks, a count such as x5, or half of (3,4).
_NUMBER_IN_DISGUISE = re.compile(r"[|/il正 ]+|[(\[x×*] ?\d+|\d+ ?(x|times|回)")


class Column(NamedTuple):
    heading: str
    cells: list[Cell]  # One for each row, though it be empty.

    @property
    def role(self) -> str:
        return role(self.heading)

    @property
    def numbers(self) -> list[int | None]:
        """One for each cell that is not empty: None if it holds something else."""
        return [cell.number for cell in filled(self.cells)]

    @property
    def has_numbers(self) -> bool:
        return bool(numbers(self.cells))

    @property
    def is_words(self) -> bool:
        """Whether it holds names, dates or memos. A stray word among rolls is a mistake."""
        written = filled(self.cells)
        if self.has_numbers or any(cell.is_error for cell in written):
            return False
        if self.role != UNKNOWN:
            return self.role == NUMBER
        if all(_NUMBER_IN_DISGUISE.fullmatch(cell.text) for cell in written):
            return False
        return bool(self.heading) or len(written) == len(self.cells) > 1


def read(text: str, name: str) -> tuple[list[Column], list[int]]:
    """The columns that hold anything, and the lines that were taken for titles or notes."""
    above, body, notes = titles.split(_with_trials_beside(cells.read(text, name)))
    headings = _headings(above[-1], max(map(len, body), default=0)) if above else []
    if above and len(headings) < 2:
        titles.refuse_if_roll(above[-1], name)
    if not body:
        return [], []
    titles.refuse_stray_fields(body, name)
    if len(headings) > 1:
        _refuse_extra_cells(body, len(headings), name)
    if len(headings) > 1 or any(map(role, headings)):
        above.pop()  # It was the header.
    columns = _across(body) or _columns(body, headings)
    return columns, [row[0].line for row in above + notes]


def _with_trials_beside(rows: list[Row]) -> list[Row]:
    """Where lines such as `Trial 2` divide the rolls, each goes to the start of its rows."""

    def is_trial_title(row: Row) -> bool:
        return len(row) == 1 and bool(_TRIAL_TITLE.fullmatch(row[0].text))

    if sum(map(is_trial_title, rows)) < 2:
        return rows
    moved, title = [], None
    for row in rows:
        if is_trial_title(row):
            title = row[0]
        elif title and row[0].number is not None:
            moved.append([title._replace(line=row[0].line), *row])
        else:
            moved.append(row)
    return moved


def _headings(row: Row, width: int) -> list[str]:
    """Empty, if the row is a title over a wider table."""
    if numbers(row) and width > 1:
        return []
    texts = [cell.text for cell in filled(row)]
    if len(texts) > 1 and (1 < width <= len(row) or are_all_known(texts)):
        return [cell.text for cell in row]
    if width == 1:
        return [" ".join(texts)]
    words = re.findall(r"\S+(?: \d+\b)?", " ".join(texts))  # Spaces may separate the columns.
    return words if len(words) == width and are_all_known(words) else []


def _refuse_extra_cells(body: list[Row], width: int, name: str) -> None:
    for row in body:
        if numbers(row[width:]):
            raise UserError(
                f"{name}, line {row[0].line} has more cells than the header. Correct it."
            )


def _across(body: list[Row]) -> list[Column]:
    """A table that has its headings down the left, or 2 to 12 along the top, turned upright."""
    if len(body) < 2:
        return []
    if numbers(body[0]) == list(dice.SUMS):
        places = [at for at, cell in enumerate(body[0]) if cell.number is not None]
        return [Column("", [_at(row, at) for at in places]) for row in body]
    headings = [row[0].text for row in body]
    roles = [role(heading) for heading in headings]
    if len(set(headings)) < len(body) or not all(row[0].has_words and row[2:] for row in body):
        return []
    if COUNT in roles or NUMBER in roles or roles.count(DIE) == 2:
        width = max(map(len, body))
        if width * len(body) <= cells.MOST_CELLS:
            return [Column(row[0].text, [_at(row, at) for at in range(1, width)]) for row in body]
    return []


def _columns(body: list[Row], headings: list[str]) -> list[Column]:
    """Rows that make no table become one long column."""
    width = max(map(len, body))
    partly_labelled = len({row[0].is_label for row in body}) > 1
    is_list = not headings and (len(body) == 1 or partly_labelled)
    if is_list or width * len(body) > cells.MOST_CELLS:
        listed = [cell for row in body for cell in row if not cell.is_label]
        return [Column("", listed)] if filled(listed) else []
    headings = headings + [""] * (width - len(headings))
    columns = [
        Column(heading, [_at(row, at) for row in body]) for at, heading in enumerate(headings)
    ]
    # An empty column of dice or of counts is kept, so that the other is not taken for sums.
    return [column for column in columns if column.numbers or column.role in (DIE, COUNT)]


def _at(row: Row, index: int) -> Cell:
    return row[index] if index < len(row) else Cell(row[0].line, "", None)
