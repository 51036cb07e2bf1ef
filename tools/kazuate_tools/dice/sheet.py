"""A kit's CSV: a row for each trial. It may have been through a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kazuate.rules import dice, experiment
from kazuate.rules.experiment import GAMBLER, KINDS, Series
from kazuate_tools.errors import UserError
from kazuate_tools.text_files import for_spreadsheet, read_text, write_whole

_NEEDED = ("kit", "series", "kind", "rolls", "trial", "gap", "worst_sum", "theory_gap")
COLUMNS = (*_NEEDED, "dice", "chips", "most_fun_rolls")
MOST_BYTES = 5_000_000


@dataclass(frozen=True)
class Trial:
    kit: str
    series: str
    trial: int
    kind: str
    rolls: int
    scores: experiment.Trial
    most_fun_rolls: int

    @property
    def key(self) -> tuple[str, str, int]:
        return self.kit, self.series, self.trial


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
                closest = max(closest, set(self._columns) & set(_NEEDED), key=len)
                if len(closest) == len(_NEEDED):
                    self._header = index
                    self._refuse_repeated_columns()
                    return
        missing = ", ".join(column for column in _NEEDED if column not in closest)
        raise UserError(f"{name} has no column for {missing}. Restore its header, or move it away.")

    @classmethod
    def open(cls, path: Path) -> "Sheet":
        return cls(read_text(path, MOST_BYTES) if path.exists() else ",".join(COLUMNS), str(path))

    def save(self, path: Path) -> None:
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter).writerows(self._rows)
        write_whole(path, for_spreadsheet(text.getvalue()).encode())

    def trials(self) -> list[Trial]:
        return [trial for _, trial in self._read()]

    def add(self, kit: str, series: list[Series], most_fun_rolls: int) -> int:
        """Add the trials that are not here yet, and return how many that was."""
        rows = {trial.key: row for row, trial in self._read()}
        before = len(self._rows)
        for each in series:
            for number, trial in enumerate(each.trials, 1):
                key = kit, f"s{each.key}", number  # The letter stops a spreadsheet rounding it.
                if key not in rows:
                    rows[key] = []
                    self._rows.append(rows[key])
                    self._fill(
                        rows[key],
                        kit=kit,
                        series=key[1],
                        trial=key[2],
                        kind=each.kind,
                        rolls=each.rolls,
                        gap=dice.decimal(trial.gap),
                        worst_sum=trial.worst_sum,
                        theory_gap=dice.decimal(trial.theory_gap),
                        dice="real" if each.by_hand else "kit",
                        chips=" ".join(map(str, each.chips)),
                    )
                self._fill(rows[key], most_fun_rolls=most_fun_rolls or "")
        return len(self._rows) - before

    def _fill(self, row: list[str], **cells: object) -> None:
        row += [""] * (len(self._columns) - len(row))
        for column, value in cells.items():
            if column in self._columns:
                row[self._columns.index(column)] = str(value)

    def _refuse_repeated_columns(self) -> None:
        for column in _NEEDED:
            if self._columns.count(column) > 1:
                raise UserError(f"{self._name} has two columns called {column}. Rename one.")

    def _read(self) -> Iterator[tuple[list[str], Trial]]:
        for place, row in enumerate(self._rows[self._header + 1 :], self._header + 2):
            cells = dict.fromkeys(COLUMNS, "") | dict(
                zip(self._columns, map(_plain, row), strict=False)
            )
            if any(cells[column] not in ("", column) for column in _NEEDED):
                try:
                    if any(map(_plain, row[len(self._columns) :])):
                        raise ValueError("it has more cells than the header")
                    yield row, _trial(cells)
                except ValueError as error:
                    raise UserError(
                        f"{self._name}, row {place}: {error}. Correct or remove the row."
                    ) from None


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip().lower()


def _trial(cells: dict[str, str]) -> Trial:
    def whole(column: str, low: int, high: int) -> int:
        # No count has a fraction, so a mark before three digits can only group thousands.
        match = re.fullmatch(r"([0-9]{1,2}[ ,.'][0-9]{3}|[0-9]{1,6})([.,]0{1,2})?", cells[column])
        if match and low <= (value := int(re.sub(r"\D", "", match[1]))) <= high:
            return value
        raise ValueError(
            f"{column} is {cells[column][:20]!r}, not a whole number from {low} to {high}"
        )

    def tenths(column: str) -> int:
        match = re.fullmatch(r"([0-9]{1,3})(?:[.,]([0-9])0*)?", cells[column])
        if match and (value := int(match[1] + (match[2] or "0"))) <= 2000:
            return value
        raise ValueError(f"{column} is {cells[column][:20]!r}, not 0 to 200 with one decimal")

    if not cells["kit"] or not cells["series"]:
        raise ValueError("it names no kit or no series")
    if cells["kind"].upper() not in (*KINDS, GAMBLER):
        raise ValueError(f"kind is {cells['kind'][:20]!r}, not A, B, C or G")
    return Trial(
        cells["kit"],
        cells["series"],
        whole("trial", 1, 1000),
        cells["kind"].upper(),
        whole("rolls", 1, dice.MOST_ROLLS),
        experiment.Trial(tenths("gap"), whole("worst_sum", 2, 12), tenths("theory_gap")),
        whole("most_fun_rolls", 0, dice.MOST_ROLLS) if cells["most_fun_rolls"] else 0,
    )
