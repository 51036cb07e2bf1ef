"""Which rows of a file of real rolls are titles, totals or notes, and hold no rolls."""

import re

from kazuate.rules import dice
from kazuate_tools.dice.cells import Cell, Row, filled, numbers
from kazuate_tools.dice.headings import DIE, SUM, TRIAL, role
from kazuate_tools.portable.errors import UserError
from kazuate_tools.portable.rows import SUMMARIES

_SUMMARY = re.compile(f"({'|'.join(SUMMARIES)})s?(?![a-z])")
# Max and Min are left out, being names too.
_STATISTIC = re.compile(
    r"(count|mode|median|range|maximum|minimum|highest|lowest|best|(most|least) \w+"
    r"|最頻値|中央値|最大値?|最小値?):?"
)
_LAST_NUMBER = re.compile(r"(?<![a-z\d./-])(?<!\d:)\d\d?$")  # Not that of B12, a date or a time.
_FIRST_NUMBER = re.compile(r"\d\d?(?= )")


def split(rows: list[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The titles, of which the last may be the header; the rolls; and the totals and notes."""
    start = next((at for at in range(len(rows)) if not _is_title(rows, at)), len(rows))
    end = len(rows)
    while end > start + 1 and _is_note(rows[end - 1], above=rows[end - 2], top=rows[start]):
        end -= 1
    body = rows[start : start + 1]
    notes: list[Row] = []
    for row in rows[start + 1 : end]:
        (notes if _is_summary(row, top=rows[start]) else body).append(row)
    return rows[:start], body, notes + rows[end:]


def refuse_if_roll(title: Row, name: str) -> None:
    """For a title that has no header under it."""
    cell = filled(title)[-1]
    if total := _sum_at(_LAST_NUMBER.search(cell.text)):
        raise UserError(
            f"{name}, line {cell.line}: this could be a title, or a roll of {total}. "
            "For a title, put a line `sum` under it. For a roll, remove the words."
        )


def refuse_stray_fields(body: list[Row], name: str) -> None:
    """Such as `Class: 3` over the rolls or `Max,8` under them, where other rows are unlike it."""
    top = body[0]
    if top[0].is_label and _is_field(top) and not all(map(_is_field, body)):
        refuse_if_roll(top, name)
    if top[0].number is not None:
        for row in filter(_is_field, body):
            if row[0].text and row[-1].number in dice.SUMS:
                raise UserError(
                    f"{name}, line {row[0].line}: this could be a note, or a roll of "
                    f"{row[-1].number}. Remove the note, or write the roll like those above."
                )


def _is_title(rows: list[Row], at: int) -> bool:
    """Whether a row that has no rolls above it is a title or the header."""
    row, below = filled(rows[at]), rows[at + 1 : at + 6]
    if any(cell.is_error for cell in row):
        return False
    if at and [cell.text for cell in filled(rows[at - 1])] in (["sum"], ["和"]):
        # The rolls begin here, though with `seven`. Only several words may still be a title.
        return len(row) == 1 and bool(re.fullmatch(r"\D+ \D+", row[0].text))
    if not numbers(row):
        return len(row) > 1 or row[0].has_words
    if _is_field(row):
        # `Ann,13` is a slip to be named, but `Year: 13` is a title.
        may_be_roll = row[1].number in (dice.SUMS if row[0].is_label else range(1000))
        if not may_be_roll or any(map(_is_header, below)):
            return True
    over_bare_numbers = bool(below) and below[0][0].number is not None
    return row[0].has_words and over_bare_numbers and min(numbers(row)) > max(dice.SUMS)


def _is_header(row: Row) -> bool:
    return not numbers(row) and any(role(cell.text) in (SUM, TRIAL, DIE) for cell in row)


def _is_field(row: Row) -> bool:
    """Whether it is words and then one number, as in `Class: 3`."""
    first, *rest = filled(row)
    return first.has_words and len(rest) == 1 and rest[0].number is not None


def _is_summary(row: Row, top: Row) -> bool:
    label = filled(row)[0].text
    if _SUMMARY.match(label):
        return not _SUMMARY.match(top[0].text)  # Or every roll has that label.
    return _is_field(row) and bool(_STATISTIC.fullmatch(label))


def _is_note(row: Row, above: Row, top: Row) -> bool:
    """Whether a row that has no rolls under it is a total or a note."""
    first, *rest = filled(row)
    if _is_summary(row, top):
        return True
    if numbers(rest) or not first.has_words or _may_be_roll(first):
        return False
    if first.line > above[0].line + 1:  # An empty line sets it apart.
        return True
    # Close under the rolls, `seven` and `9 (on the floor)` may be rolls.
    return " " in first.text and not _sum_at(_FIRST_NUMBER.match(first.text))


def _may_be_roll(cell: Cell) -> bool:
    return cell.is_error or bool(_sum_at(_LAST_NUMBER.search(cell.text)))


def _sum_at(match: re.Match[str] | None) -> int | None:
    return int(match[0]) if match and int(match[0]) in dice.SUMS else None
