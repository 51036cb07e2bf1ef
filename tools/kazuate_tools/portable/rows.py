"""Between a kit's records, the cells of a CSV row and checked trials. It runs on MicroPython too.

A row is a dict of strings, by column. A cell is in lower case, with no spaces round it.
"""

from kazuate.games.dice import notebook
from kazuate.rules import dice
from kazuate.rules.experiment import GAMBLER, KINDS, Series, Trial
from kazuate.storage.fields import RECORDS
from kazuate_tools.portable import saved
from kazuate_tools.portable.classroom import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

NEEDED = ("kit", "series", "kind", "rolls", "trial", "gap", "worst_sum", "theory_gap")
COLUMNS = NEEDED + ("dice", "chips", "most_fun_rolls", "counts")
READ = NEEDED + COLUMNS[-3:]  # Those that a report uses.
# What `kazuate dice --csv` prints. It knows of no kit, series or kind.
LOOSE_NEEDED = NEEDED[3:]
LOOSE_COLUMNS = LOOSE_NEEDED + ("chips", "counts")
# How the label of a row under a table begins.
SUMMARIES = ("average", "avg", "mean", "total", "平均", "合計")


class BadCell(ValueError):
    column = ""


def kit_rows(kit: str, content: bytes | None) -> list[dict[str, str]]:
    """A row for each trial in a records file. Raises ValueError if the file is damaged."""
    records = saved.Copy(RECORDS, content)
    series = [Series(*row) for row in records.store.read(notebook.SERIES)]
    most_fun_rolls = records.store.read(notebook.FUN_ROLLS)
    records.refuse_newer()
    if records.damaged:
        raise ValueError("the records are damaged")
    rows = []
    for each in series:
        for index in range(each.done):
            row = trial_row(
                each.rolls, index + 1, each.trial(index), each.chips, each.counts(index)
            )
            row.update(
                kit=kit,
                series=f"s{each.key}",  # The letter stops a spreadsheet rounding it.
                kind=each.kind,
                dice="real" if each.by_hand else "kit",
                most_fun_rolls=str(most_fun_rolls or ""),
            )
            rows.append(row)
    return rows


def trial_row(
    rolls: int, number: int, trial: Trial, chips: list[int], counts: list[int]
) -> dict[str, str]:
    """The LOOSE_COLUMNS."""
    return {
        "rolls": str(rolls),
        "trial": str(number),
        "gap": dice.decimal(trial.gap),
        "worst_sum": str(trial.worst_sum),
        "theory_gap": dice.decimal(trial.theory_gap),
        "chips": " ".join(map(str, chips)),
        "counts": " ".join(map(str, counts)),
    }


def name_loose_rows(kit: str, rows: list[dict[str, str]]) -> None:
    """Give a kit, a series and a kind to rows from `kazuate dice --csv`. The theory's chips are
    C, and any others A. A file may hold several runs, even of one forecast."""
    theory = [str(chips) for chips in dice.THEORY]
    scores_as_theory = all(row["gap"] == row["theory_gap"] for row in rows)
    runs: dict[tuple[str, str, str], int] = {}
    for row in rows:
        chips = row.get("chips", "")
        key = row["rolls"], chips, row["trial"]
        runs[key] = runs.get(key, 0) + 1
        is_theory = chips.split() == theory if chips else scores_as_theory
        row.update(kit=kit, series=f"{key[0]}/{chips}/{runs[key]}", kind="C" if is_theory else "A")


def is_trial(row: dict[str, str]) -> bool:
    """Whether a row was meant as a trial, even a damaged one, and is not a note or averages.
    It holds just the columns that its file has."""
    series = row.get("series", "")
    if series[:1] == "s" and series[1:].isdigit():
        return True
    for column in ("chips", "counts"):
        numbers = row.get(column, "").split()
        if len(numbers) > 1 and _is_digits(numbers[0]) and _is_digits(numbers[1]):
            return True
    if any(map(has_chips, row.values())):  # Its cells have slipped, or have another separator.
        return True
    if "kind" not in row:
        numbered = _is_digits(row["trial"]) and _is_digits(row["worst_sum"])
        return numbered and not _is_label(row["rolls"])
    if row["kit"] and series and len(row["kind"]) == 1:
        return True
    return _is_digits(row["trial"]) and not (_is_label(series) and _is_label(row["kind"]))


def _is_label(cell: str) -> bool:
    """A spreadsheet's average of words is an error, such as #DIV/0!."""
    return not "$" <= cell[:1] <= "~" or any(cell.startswith(word) for word in SUMMARIES)


def has_chips(text: str) -> bool:
    """Whether a forecast stands anywhere in some lines of CSV."""
    for mark in ';\t"\r\n':
        text = text.replace(mark, ",")
    for cell in text.split(","):
        numbers = cell.split()
        if len(numbers) == len(dice.SUMS) and all(map(_is_digits, numbers)):
            if sum(map(int, numbers)) == dice.CHIPS:
                return True
    return False


def swallows_trials(cells: "Iterable[str]") -> bool:
    """Whether a stray quote, closed by a later one, has made one cell of the rows between."""
    return any(("\n" in cell or "\r" in cell) and has_chips(cell) for cell in cells)


def checked_trial(row: dict[str, str]) -> Record:
    """Raises ValueError, which names the cell at fault."""
    if not row["kit"] or not row["series"]:
        raise ValueError("it names no kit or no series")
    if row["kind"].upper() not in KINDS + (GAMBLER,):
        raise _fault(row, "kind", "A, B, C or G")
    rolls = _whole(row, "rolls", 1, dice.MOST_ROLLS)
    return Record(
        row["kit"],
        row["series"],
        _whole(row, "trial", 1, 10_000),
        row["kind"].upper(),
        rolls,
        Trial(_tenths(row, "gap"), _whole(row, "worst_sum", 2, 12), _tenths(row, "theory_gap")),
        _eleven(row, "chips", dice.CHIPS),
        _eleven(row, "counts", rolls),
        _whole(row, "most_fun_rolls", 0, dice.MOST_ROLLS) if row.get("most_fun_rolls") else 0,
    )


def _whole(row: dict[str, str], column: str, low: int, high: int) -> int:
    text = row[column]
    for ending in (".0", ",0", ".00", ",00"):
        if text.endswith(ending):
            text = text[: -len(ending)]
            break
    # No count has a fraction, so a mark before three digits can only group thousands.
    if len(text) in (5, 6) and text[-4] in " ,.'":
        text = text[:-4] + text[-3:]
    if _is_digits(text) and low <= int(text) <= high:
        return int(text)
    raise _fault(row, column, f"a whole number from {low} to {high}")


def _tenths(row: dict[str, str], column: str) -> int:
    whole, point, fraction = row[column].replace(",", ".").partition(".")
    tenth = fraction[:1] if point else "0"
    if _is_digits(whole) and _is_digits(tenth) and not fraction[1:].strip("0"):
        if int(whole + tenth) <= 2000:
            return int(whole + tenth)
    raise _fault(row, column, "0 to 200 with one decimal")


def _eleven(row: dict[str, str], column: str, total: int) -> list[int]:
    try:
        return dice.read_eleven(row[column], total) if row.get(column) else []
    except ValueError:
        pass
    raise _fault(row, column, f"11 whole numbers that total {total}")


def _is_digits(text: str) -> bool:
    return 0 < len(text) <= 6 and all(char in "0123456789" for char in text)


def _fault(row: dict[str, str], column: str, wanted: str) -> ValueError:
    fault = BadCell(f"{column} is {repr(row[column][:40])}, not {wanted}")
    fault.column = column
    return fault
