"""A kit's CSV: a row for each trial. It may have been through a spreadsheet."""

import csv
import io
import re
import unicodedata
from pathlib import Path

from kazuate.rules.classroom import Record
from kazuate_tools.dice.rows import COLUMNS, LOOSE_NEEDED, NEEDED, checked_trial, name_loose_rows
from kazuate_tools.errors import UserError
from kazuate_tools.text_files import for_spreadsheet, read_text, write_whole

MOST_BYTES = 5_000_000


class Sheet:
    """Keeps every cell that it read, so that a teacher's own titles and columns survive."""

    def __init__(self, text: str, name: str) -> None:
        self._name = name
        closest: set[str] = set()
        for self._delimiter in ",;\t":
            try:
                self._rows = list(
                    csv.reader(io.StringIO(text, newline=None), delimiter=self._delimiter)
                )
            except csv.Error as error:
                raise UserError(f"{name} does not read as CSV: {error}. Save it again.") from None
            for index, row in enumerate(self._rows):
                self._columns = [re.sub(r"[\s-]+", "_", _plain(cell)) for cell in row]
                present = set(self._columns) & set(NEEDED)
                closest = max(closest, present, key=len)
                self._loose = present == set(LOOSE_NEEDED)
                if self._loose or present == set(NEEDED):
                    self._header = index
                    self._refuse_repeated_columns()
                    return
        missing = ", ".join(column for column in NEEDED if column not in closest)
        raise UserError(f"{name} has no column for {missing}. Restore its header, or move it away.")

    @classmethod
    def open(cls, path: Path) -> "Sheet":
        return cls(read_text(path, MOST_BYTES) if path.exists() else ",".join(COLUMNS), str(path))

    def save(self, path: Path) -> None:
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter).writerows(self._rows)
        write_whole(path, for_spreadsheet(text.getvalue()).encode())

    def trials(self, loose_kit: str) -> list[Record]:
        """Rows from `kazuate dice --csv` name no kit, and are put down to `loose_kit`."""
        return [trial for _, trial in self._read(loose_kit)]

    def add(self, kit_rows: list[dict[str, str]]) -> int:
        """Add the trials that are not here yet, and return how many that was."""
        if self._loose:
            raise UserError(f"{self._name} has no column for kit, series, kind. Move it away.")
        known = {(each.kit, each.series, str(each.trial)): row for row, each in self._read("")}
        if "counts" not in self._columns:  # As in a file from the first release.
            self._columns.append("counts")
            self._rows[self._header].append("counts")
        before = len(self._rows)
        for cells in kit_rows:
            key = cells["kit"], cells["series"], cells["trial"]
            if key not in known:
                known[key] = []
                self._rows.append(known[key])
                self._fill(known[key], **cells)
            self._fill(known[key], most_fun_rolls=cells["most_fun_rolls"])
        return len(self._rows) - before

    def _fill(self, row: list[str], **cells: object) -> None:
        row += [""] * (len(self._columns) - len(row))
        for column, value in cells.items():
            if column in self._columns:
                row[self._columns.index(column)] = str(value)

    def _refuse_repeated_columns(self) -> None:
        for column in NEEDED:
            if self._columns.count(column) > 1:
                raise UserError(f"{self._name} has two columns called {column}. Rename one.")

    def _read(self, loose_kit: str) -> list[tuple[list[str], Record]]:
        filled = {}
        for index in range(self._header + 1, len(self._rows)):
            cells = dict.fromkeys(COLUMNS, "") | dict(
                zip(self._columns, map(_plain, self._rows[index]), strict=False)
            )
            if any(cells[column] not in ("", column) for column in NEEDED):
                filled[index] = cells
        if self._loose:
            name_loose_rows(loose_kit, list(filled.values()))
        return [(self._rows[index], self._checked(index, cells)) for index, cells in filled.items()]

    def _checked(self, index: int, cells: dict[str, str]) -> Record:
        try:
            if any(map(_plain, self._rows[index][len(self._columns) :])):
                raise ValueError("it has more cells than the header")
            return checked_trial(cells)
        except ValueError as error:
            raise UserError(
                f"{self._name}, row {index + 1}: {error}. Correct or remove the row."
            ) from None


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip().lower()
