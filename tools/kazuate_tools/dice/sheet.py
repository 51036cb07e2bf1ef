"""A kit's CSV: a row for each trial. It may have been through a spreadsheet.

site/src/teach/sheet.ts reads the same files in a browser.
"""

import csv
import io
import re
from pathlib import Path

from kazuate_tools.dice import table
from kazuate_tools.portable import rows
from kazuate_tools.portable.classroom import Record
from kazuate_tools.portable.errors import UserError
from kazuate_tools.portable.rows import COLUMNS, LOOSE_NEEDED, NEEDED, READ
from kazuate_tools.text_files import BOM, read_table, write_table

MOST_BYTES = 5_000_000
_GAPS = ("gap", "theory_gap")


class NotTrials(UserError):
    """The file is some other table, such as a list of names."""


class Sheet:
    """Keeps all that it read as it was, so that a teacher's own titles and columns survive."""

    def __init__(self, text: str, name: str) -> None:
        self._name = name
        lines = table.lines(text.removeprefix(BOM))
        start, self._delimiter = _find_header(lines, name)
        self._above = BOM * text.startswith(BOM) + "".join(lines[:start])
        self._rows = list(table.rows(lines, self._delimiter, name, start))  # The header is first.
        self._line_end = _line_end(lines[start]) or "\r\n"
        self._columns = _columns(self._rows[0].cells)
        self._loose = "kit" not in self._columns  # As from `kazuate dice --csv`.
        self._refuse_unclear_columns()
        self._trials: dict[int, dict[str, str]] = {}  # By their places in _rows.
        self._passed_over: list[int] = []
        self._sort_rows()

    @classmethod
    def open(cls, path: Path) -> "Sheet":
        text = read_table(path, MOST_BYTES) if path.exists() else ",".join(COLUMNS)
        return cls(text, str(path))

    def save(self, path: Path) -> None:
        texts = (
            row.text if _line_end(row.text) else row.text + self._line_end for row in self._rows
        )
        write_table(path, self._above + "".join(texts))

    @property
    def remark(self) -> str:
        """What the user should be told, if anything."""
        if not self._passed_over:
            return ""
        numbers = table.listed(self._passed_over)
        return f"{self._name}: rows that are not trials were passed over: {numbers}."

    @property
    def loose_trials(self) -> str:
        """The text of the trials that name no kit, by which a copy of the file can be known."""
        return "\n".join(self._rows[index].text.strip() for index in self._trials if self._loose)

    def trials(self, loose_kit: str) -> list[Record]:
        """Rows from `kazuate dice --csv` name no kit, and are put down to `loose_kit`."""
        if self._loose:
            rows.name_loose_rows(loose_kit, list(self._trials.values()))
        return [self._checked(index) for index in self._trials]

    def add(self, kit_rows: list[dict[str, str]]) -> int:
        """Add the trials that are not here yet, and return how many that was."""
        if self._loose:
            raise UserError(f"{self._name} has no column for kit, series, kind. Move it away.")
        known = {
            (each.kit, each.series, str(each.trial)): index
            for index, each in zip(self._trials, self.trials(""), strict=True)
        }
        for column in ("most_fun_rolls", "counts"):  # The first release wrote no counts.
            if column not in self._columns:
                self._columns.append(column)
                self._fill(0, {column: column})
        before, point = len(self._rows), self._decimal_mark()
        for cells in kit_rows:
            index = known.get((cells["kit"], cells["series"], cells["trial"]))
            if index is None:
                self._rows.append(table.Row(0, [], ""))
                self._fill(-1, cells | {gap: cells[gap].replace(".", point) for gap in _GAPS})
            elif cells["most_fun_rolls"] != self._trials[index].get("most_fun_rolls", ""):
                self._fill(index, {"most_fun_rolls": cells["most_fun_rolls"]})
        return len(self._rows) - before

    def _decimal_mark(self) -> str:
        """A spreadsheet saves 90.0 as 90, so there may be only the delimiter to go by."""
        marks = (re.search("[.,]", row[gap]) for row in self._trials.values() for gap in _GAPS)
        return next((mark[0] for mark in marks if mark), "," if self._delimiter == ";" else ".")

    def _fill(self, index: int, values: dict[str, str]) -> None:
        line, cells, old = self._rows[index]
        cells = cells + [""] * (len(self._columns) - len(cells))
        for column, value in values.items():
            if column in self._columns:
                cells[self._columns.index(column)] = value
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter).writerow(cells)
        new = text.getvalue().removesuffix("\r\n") + _line_end(old)
        self._rows[index] = table.Row(line, cells, new)

    def _refuse_unclear_columns(self) -> None:
        for column in READ:
            if self._columns.count(column) > 1:
                raise UserError(f"{self._name} has two columns called {column}. Rename one.")
        for cell in self._rows[0].cells:
            first, *more = _columns(re.split("[,;\t]", cell))
            if more and first in READ and first not in self._columns:
                raise UserError(
                    f"{self._name}: the heading {cell[:40]!r} hides the column {first}. "
                    f"Separate all the columns with {self._delimiter!r}."
                )

    def _sort_rows(self) -> None:
        for index, row in enumerate(self._rows):
            if rows.swallows_trials(row.cells):
                raise table.open_quote(self._name, row.line)
            cells = [table.plain(cell) for cell in row.cells]
            by_column = dict(zip(self._columns, cells + [""] * len(self._columns), strict=False))
            if rows.is_trial(by_column) or rows.has_chips(",".join(cells[len(self._columns) :])):
                self._trials[index] = by_column
            elif set(LOOSE_NEEDED) <= set(_columns(cells)):
                self._refuse_another_order(index)
            elif any(cells):
                self._passed_over.append(self._number(index))

    def _refuse_another_order(self, index: int) -> None:
        """Files that were pasted together repeat the header."""
        for first, again in zip(self._columns, _columns(self._rows[index].cells), strict=False):
            if first != again and first in READ and again:
                raise UserError(
                    f"{self._name}, row {self._number(index)}: this header has other columns "
                    "than the first. Move its table to a file of its own."
                )

    def _number(self, index: int) -> int:
        """As a spreadsheet counts rows."""
        return self._rows[0].line + index

    def _checked(self, index: int) -> Record:
        cells = self._trials[index]
        try:
            if any(map(table.plain, self._rows[index].cells[len(self._columns) :])):
                raise ValueError("it has more cells than the header")
            record = rows.checked_trial(cells)
        except ValueError as error:
            raise UserError(
                f"{self._name}, row {self._number(index)}: {error}. Correct or remove the row."
            ) from None
        # In a code page, a name would not match the same name in UTF-8, and would count twice.
        if not self._loose and re.search("[\udc80-\udcff]", record.kit + record.series):
            raise UserError(
                f"{self._name}, row {self._number(index)}: its kit or series is not UTF-8 text. "
                'Save it again as "CSV UTF-8".'
            )
        return record


def _find_header(lines: list[str], name: str) -> tuple[int, str]:
    """The first line that has the needed columns, and what separates them."""
    closest: set[str] = set()
    for index, line in enumerate(lines):
        for delimiter in ",;\t":
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            present = set(_columns(cells)) & set(NEEDED)
            if present in (set(NEEDED), set(LOOSE_NEEDED)):
                return index, delimiter
            closest = max(closest, present, key=len)
    if len(closest) < len(NEEDED) // 2 and not any(map(rows.has_chips, lines)):
        raise NotTrials(f"{name} is not a table of trials, with columns such as gap.")
    missing = ", ".join(column for column in NEEDED if column not in closest)
    raise UserError(f"{name} has no column for {missing}. Restore its header, or move it away.")


def _columns(header: list[str]) -> list[str]:
    return [re.sub(r"[\s-]+", "_", table.plain(cell)) for cell in header]


def _line_end(text: str) -> str:
    return text[len(text.rstrip("\r\n")) :]
