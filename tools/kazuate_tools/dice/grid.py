"""The numbers in a file of real rolls, as columns. sums.py says what they mean."""

import re
import unicodedata
from typing import NamedTuple

from kazuate.rules import dice
from kazuate_tools.dice import table, typed
from kazuate_tools.dice.rows import SUMMARIES
from kazuate_tools.errors import UserError
from kazuate_tools.text_files import BOM

COUNT, SUM, DIE, TRIAL, NUMBER = "count", "sum", "die", "trial", "number"
# What a heading says that its column holds. The first that fits is taken.
_ROLES = {
    COUNT: r"\b(counts?|tally|times|freq(uency)?|how (many|often))\b|回数|度数",
    TRIAL: r"\b(trial|run|round)(\b|[\d_])|試行|\d回目",
    SUM: r"\b(sum|total)s?(\b|[\d_])|和|合計",
    DIE: r"\b(die|dice|red|blue|green|white|black)(\b|[\d_])|^d[12]$|サイコロ|さいころ|^[赤青白]$",
    NUMBER: r"^(#|no\.?|(roll|throw) ?(#|no\.?|number)?|番号|回目?)$",
}
_MOST_LINES = dice.MOST_ROLLS + 100  # With room for titles and notes.
_MOST_CELLS = 10 * dice.MOST_ROLLS
_WORD = re.compile(r"[A-Za-z]{2}|[^\x00-\x7f]|\d[-/.]\d+[-/.]\d")  # Or a date.
_THOUSANDS = re.compile(r"^(\d\d?)[ ,.'](\d{3})$")
_SUMMARY = re.compile(f"({'|'.join(SUMMARIES)})s?(?![a-z])")
_TIME = re.compile(r"\d:\d\d(:\d\d)?$")
# What a spreadsheet or a program leaves where a number should be.
_ERROR = re.compile(r"#\S+[!?]|#n/?a|#nv|##+|err:\d+|-?(nan|inf)|n/?a|null|none|true|false")


class Cell(NamedTuple):
    line: int
    written: str
    number: int | None

    @property
    def text(self) -> str:
        return self.written.lower()


class Column(NamedTuple):
    heading: str
    cells: list[Cell]  # One for each row, though it be empty.

    @property
    def role(self) -> str:
        return role(self.heading)

    @property
    def numbers(self) -> list[int | None]:
        return [cell.number for cell in self.cells if cell.text]

    @property
    def has_numbers(self) -> bool:
        return any(cell.number is not None for cell in self.cells)


def role(heading: str) -> str:
    return next((name for name, pattern in _ROLES.items() if re.search(pattern, heading)), "")


def read(text: str, name: str) -> tuple[list[Column], list[int]]:
    """The columns that hold anything, and the lines that were taken for titles or notes."""
    lines = table.lines(text.replace(BOM, ""))
    filled_lines = sum(bool(line.strip(",;\t\r\n ")) for line in lines)
    if filled_lines > _MOST_LINES or len(re.findall(r"\w+", text)) > _MOST_CELLS:
        raise UserError(f"{name} is too long. Give from 1 to {dice.MOST_ROLLS:,} rolls.")
    saved = table.rows(lines, _delimiter(lines), name)
    rows = [_cells(row) for row in saved if any(map(table.plain, row.cells))]
    start = next((at for at in range(len(rows)) if not _is_title(rows, at)), len(rows))
    end = len(rows)
    while end > start + 1 and _is_note(rows[end - 1], rows[end - 2], rows[start]):
        end -= 1
    titles, body, notes = rows[:start], rows[start:end], rows[end:]
    headings = _headings(titles[-1], max(map(len, body), default=0)) if titles else []
    if titles and len(headings) < 2:
        _refuse_roll_or_title(_filled(titles[-1])[-1], name)
    if body and _is_label(body[0][0]) and _is_field(body[0]) and not all(map(_is_field, body)):
        _refuse_roll_or_title(_filled(body[0])[-1], name)
    for cell in (cell for cells in body for cell in cells[len(headings) :]):
        if headings[1:] and cell.number is not None:
            raise UserError(f"{name}, line {cell.line} has more cells than the header. Correct it.")
    if any(map(role, headings)) or headings[1:]:
        titles.pop()
    return _columns(body, headings), [cells[0].line for cells in titles + notes]


def is_words(column: Column) -> bool:
    """Whether it holds names, dates or memos. A stray word among rolls is a mistake."""
    texts = [cell.text for cell in column.cells]
    if column.has_numbers or any(map(_ERROR.fullmatch, texts)):
        return False
    return column.role in ("", NUMBER) and bool(column.heading or (all(texts) and texts[1:]))


def _delimiter(lines: list[str]) -> str:
    """The one that most lines have. A semicolon beats a comma, which may be a decimal mark."""
    return max("\t;,", key=lambda mark: sum(mark in line for line in lines))


def _cells(row: table.Row) -> list[Cell]:
    """A cell that lists numbers, with or without a label first, becomes several."""
    texts = []
    for cell in row.cells:
        text = unicodedata.normalize("NFKC", cell).strip()
        if len(row.cells) > 1:  # Alone, `7 120` is a sum and its count.
            text = _THOUSANDS.sub(r"\1\2", text)
        label, colon, rest = text.rpartition(":")
        words = typed.words(rest)
        numbers = [word for word in words if typed.whole(word) is not None]
        if not numbers or typed.whole(text) is not None or _TIME.search(text):
            texts.append(text)
        elif numbers == words:
            texts += [label + colon, *words] if label else words
        elif 2 * sum(map(_is_small, words)) > len(words) or not _WORD.search(text):
            texts += words  # With a name first, or a slip of the hand.
        else:
            texts.append(text)
    while not texts[-1]:
        texts.pop()
    return [Cell(row.line, text, typed.whole(text)) for text in texts]


def _is_small(word: str) -> bool:
    return typed.whole(word) in range(13)


def _filled(cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.text]


def _is_field(cells: list[Cell]) -> bool:
    """Whether a row is words and then one number, as in `Class: 3`."""
    first, *rest = _filled(cells)
    return bool(_WORD.search(first.text)) and len(rest) == 1 and rest[0].number is not None


def _is_title(rows: list[list[Cell]], at: int) -> bool:
    """Whether a row that has no rolls above it is a title or the header."""
    filled = _filled(rows[at])
    under_header = at > 0 and [cell.text for cell in _filled(rows[at - 1])] in (["sum"], ["和"])
    if under_header or any(_ERROR.fullmatch(cell.text) for cell in filled):
        return False
    if _is_field(filled):
        is_roll = filled[1].number in (dice.SUMS if _is_label(filled[0]) else range(1000))
        return not is_roll or any(map(_is_header, rows[at + 1 : at + 6]))
    if any(cell.number is not None for cell in filled):
        return False
    return len(filled) > 1 or bool(_WORD.search(filled[0].text))


def _is_header(cells: list[Cell]) -> bool:
    roles = {role(cell.text) for cell in cells}
    return all(cell.number is None for cell in cells) and bool(roles & {SUM, TRIAL, DIE})


def _is_note(cells: list[Cell], above: list[Cell], top: list[Cell]) -> bool:
    """One word close under the rolls may be a roll, such as `seven`."""
    first, *rest = _filled(cells)
    if _SUMMARY.match(first.text):
        return not _SUMMARY.match(top[0].text)  # Or every roll has that label.
    if any(cell.number is not None for cell in rest) or not _WORD.search(first.text):
        return False
    apart = first.line > above[0].line + 1
    return not _ends_in_sum(first) and not _ERROR.match(first.text) and (apart or " " in first.text)


def _headings(cells: list[Cell], width: int) -> list[str]:
    """Empty, if the row is a title over a wider table."""
    if len(_filled(cells)) > 1 and (1 < width <= len(cells) or _all_known(cells)):
        return [cell.text for cell in cells]
    text = " ".join(cell.text for cell in _filled(cells))
    if width == 1:
        return [text]
    words = re.findall(r"\S+(?: \d+\b)?", text)  # Spaces may separate the columns.
    return words if len(words) == width and all(map(role, words)) else []


def _all_known(cells: list[Cell]) -> bool:
    return all(role(cell.text) for cell in _filled(cells))


def _refuse_roll_or_title(cell: Cell, name: str) -> None:
    if total := _ends_in_sum(cell):
        raise UserError(
            f"{name}, line {cell.line}: this could be a title, or a roll of {total}. "
            "For a title, put a line `sum` under it. For a roll, remove the words."
        )


def _ends_in_sum(cell: Cell) -> int | None:
    end = re.search(r"(?<![\d./-])(?<!\d:)\d\d?$", cell.text)
    return int(end[0]) if end and int(end[0]) in dice.SUMS else None


def _columns(body: list[list[Cell]], headings: list[str]) -> list[Column]:
    if not body:
        return []
    if len(body) > 1 and [c.number for c in body[0] if c.number is not None] == list(dice.SUMS):
        places = [at for at, cell in enumerate(body[0]) if cell.number is not None]
        return [Column("", [_at(cells, at) for at in places]) for cells in body]  # A tally, across.
    width = max(map(len, body))
    labelled = [_is_label(cells[0]) for cells in body]
    is_list = len(body) == 1 or any(labelled) != all(labelled)
    if width * len(body) > _MOST_CELLS or (is_list and not headings):
        listed = [cell for cells in body for cell in cells if not _is_label(cell)]
        return [Column("", listed)] if _filled(listed) else []
    width, headings = max(width, len(headings)), headings + [""] * width
    columns = [Column(headings[at], [_at(cells, at) for cells in body]) for at in range(width)]
    return [column for column in columns if column.numbers or column.role in (DIE, COUNT)]


def _is_label(cell: Cell) -> bool:
    return cell.text.endswith(":") and cell.number is None


def _at(cells: list[Cell], index: int) -> Cell:
    return cells[index] if index < len(cells) else Cell(cells[0].line, "", None)
