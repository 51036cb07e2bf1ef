"""Real rolls in a file: a list of sums, pairs of dice, a tally, or a trial to a column.

The headings and the shape say which. Where they could mean two things, the user is asked.
On the way here, cells.py cuts up the text, titles.py sets aside the rows that hold no rolls, and
grid.py makes columns of the rest.
"""

from string import digits

from kazuate.rules import dice
from kazuate_tools.dice import grid, table
from kazuate_tools.dice.cells import Cell, filled
from kazuate_tools.dice.grid import Column
from kazuate_tools.dice.headings import COUNT, DIE, NUMBER, SUM, TRIAL, role
from kazuate_tools.portable.errors import UserError

_FACES = range(1, 7)
# What the columns could be, each with the header that would say so.
_PAIRS = "two dice (head them `die,die`)"
_PAIRS_AND_SUM = "two dice and their sum (head them `die,die,sum`)"
_TALLY = "a tally (head them `sum,count`)"
_SUMS = "sums (head each `sum`)"
_MIXED = "sums and other things (remove those)"
_NUMBERED = "numbered rolls (head them `roll,sum`)"


class Rolls:
    """`trials` holds each trial's sums. `remark` says how anything but a plain list was read."""

    def __init__(self, text: str, name: str, trials: int | None = None) -> None:
        self._name, self._wanted = name, trials
        self._remarks: list[str] = []
        columns, passed_over = grid.read(text, name)
        self.trials = self._as_trials(self._groups(columns) if columns else [[]])
        if passed_over:
            self._remarks.append(f"passed over these lines: {table.listed(passed_over)}")
        self.remark = f"{name}: {'; '.join(self._remarks)}." if self._remarks else ""

    def _groups(self, columns: list[Column]) -> list[list[int]]:
        """The sums, in as many groups as the file makes trials of them."""
        labels = next((each for each in columns if _names_trials(each, columns)), None)
        numeric = [each for each in columns if each is not labels and not each.is_words]
        if numeric and len(numeric) + bool(labels) < len(columns):
            self._remarks.append("passed over the columns of words")
        columns = self._unnumbered(numeric or columns)
        if counts := self._counts(columns):
            return self._tallies(columns, counts)
        columns = self._sum_columns(columns)
        if labels:
            return self._by_label(labels, columns)
        if len(columns) > 1 and self._is_trial_to_a_column(columns):
            self._remarks.append("read as a trial to a column")
            return [[self._sum(cell) for cell in filled(each.cells)] for each in columns]
        if len(columns) > 1 and any(each.heading and each.role != SUM for each in columns):
            self._remarks.append(f"read each of the {len(columns)} columns as sums")
        return [[self._sum(cell) for row in _rows(columns) for cell in filled(row)]]

    def _unnumbered(self, columns: list[Column]) -> list[Column]:
        """Without a column that only counts the rows. It is the first, or is headed so."""
        first = next((each for each in columns if each.role == NUMBER), columns[0])
        rest = [each for each in columns if each is not first]
        start = 0 if first.cells[0].number == 0 else 1
        counting = first.numbers == list(range(start, start + len(first.cells)))
        if not rest or not counting or first.role == DIE:
            return columns
        if first.role == COUNT and _distinct_sums(rest[0]):
            raise self._question(_NUMBERED, _TALLY)
        if first.role != NUMBER and rest[0].role not in (SUM, DIE):
            if _add_up(columns) or len(first.cells) == 1:
                return columns  # A die may happen to count up, and one row counts nothing.
            if len(rest) == 1 and _are_faces(columns):
                raise self._question(_NUMBERED, _PAIRS)
        return rest

    def _counts(self, columns: list[Column]) -> list[Column]:
        """The columns of counts, if this is a tally."""
        first, *rest = columns
        counts = [each for each in columns if each.role == COUNT]
        if counts and len(counts) < len(columns):
            return [each for each in counts if each.has_numbers] or counts  # Not tally marks.
        if rest and first.numbers in (list(dice.SUMS), list(dice.SUMS)[::-1]):
            if len(rest) > 1 and not all(each.role == TRIAL for each in rest):
                raise self._question(
                    "one tally (head its counts `count`)", "several (head them `trial 1,trial 2`)"
                )
            return rest
        if len(rest) == 1 and self._may_be_tally(first, rest[0]):
            raise self._question(_TALLY, _PAIRS if _are_faces(columns) else _SUMS)
        return []

    def _may_be_tally(self, first: Column, second: Column) -> bool:
        if not _distinct_sums(first) or first.role in (DIE, TRIAL):
            return False
        if first.role == SUM:  # `sum,n` may be, but not `sum 1,sum 2`.
            return first.heading.rstrip(digits) != second.heading.rstrip(digits)
        if all(cell.text.endswith(":") for cell in first.cells):
            return True
        sums = [number or 0 for number in first.numbers]
        in_order = len(sums) > 2 and sums == sorted(sums)
        unknown_header = bool(first.heading) and not _are_faces([first, second])
        return (in_order or unknown_header) and self._wanted != 2

    def _sum_columns(self, columns: list[Column]) -> list[Column]:
        """Those that hold sums. Two columns of dice become one."""
        if any(each.role == SUM for each in columns):
            return self._headed_sums(columns)
        if {each.role for each in columns} > {NUMBER} and all(map(_could_be_sums, columns)):
            raise self._question(_MIXED, _SUMS)  # As in `age,roll`.
        if _add_up(columns):
            self._remarks.append("read as two dice and their sum")
            return columns[2:]
        if len(columns) > 3 and all(each.role == DIE for each in columns):
            raise self._question("several pairs of dice (stack them in two columns)", _SUMS)
        if len(columns) not in (2, 3) or all(each.role == TRIAL for each in columns):
            return columns
        faces = _are_faces(columns[:2])
        has_one = any(1 in each.numbers for each in columns)  # No sum is 1.
        if len(columns) == 2 and (all(each.role == DIE for each in columns) or faces and has_one):
            self._remarks.append("read as two dice to a row")
            return [Column("", [self._added(*row) for row in _rows(columns)])]
        if faces:
            raise self._question(_PAIRS if len(columns) == 2 else _PAIRS_AND_SUM, _SUMS)
        return columns

    def _headed_sums(self, columns: list[Column]) -> list[Column]:
        sums = [each for each in columns if each.role == SUM]
        pair = [each for each in columns if each.role == DIE]
        if len(pair) == 2 and len(sums) == 1:
            self._refuse_wrong_additions(pair, sums[0])
        others = [each for each in columns if each.role != SUM]
        if len(pair) > 1:
            others = [each for each in others if each.role != DIE]
        if not _add_up(columns) and any(map(_could_be_sums, others)):
            raise self._question(_MIXED, _SUMS)
        if sums != columns:
            self._remarks.append("read only the sums")
        return sums

    def _refuse_wrong_additions(self, pair: list[Column], sums: Column) -> None:
        for one, other, total in _rows([*pair, sums]):
            if one.number and other.number and total.number != one.number + other.number:
                raise self._fault(total, f"is not {one.number} + {other.number}")

    def _is_trial_to_a_column(self, columns: list[Column]) -> bool:
        if all(each.role == TRIAL for each in columns):
            return True
        if self._wanted != len(columns):
            return False
        if all(each.heading for each in columns):
            return True
        if self._wanted != len(columns[0].cells):
            self._remarks.append(  # Not a question: scripts rely on a bare list's reading order.
                "read as one list, line by line. If each column is a trial, "
                "head them `trial 1,trial 2`"
            )
        return False

    def _by_label(self, labels: Column, columns: list[Column]) -> list[list[int]]:
        trials: dict[str, list[int]] = {}
        label = ""
        for cell, row in zip(labels.cells, _rows(columns), strict=True):
            label = cell.text or label  # It may be written only where it changes.
            trials.setdefault(label, []).extend(map(self._sum, filled(row)))
        if all(len(sums) == 1 for sums in trials.values()):  # Many call each roll a trial.
            return [[sums[0] for sums in trials.values()]]
        return list(trials.values())

    def _tallies(self, columns: list[Column], counts: list[Column]) -> list[list[int]]:
        if len(counts) == 1 and self._wanted not in (None, 1):
            raise UserError(f"{self._name} is a tally, which keeps no order. Drop --trials.")
        self._remarks.append("read as a tally")
        others = [each for each in columns if each.role != COUNT] or columns
        sums = next((each for each in others if each.role == SUM), others[0])
        return [self._tallied(sums, each) for each in counts]

    def _tallied(self, sums: Column, counts: Column) -> list[int]:
        found: dict[int, int] = {}
        for cell, count in _rows([sums, counts]):
            if (total := self._sum(cell)) in found:
                raise self._fault(cell, "is in the tally twice")
            if count.text and count.number not in range(dice.MOST_ROLLS + 1):
                raise self._fault(count, f"is not a count from 0 to {dice.MOST_ROLLS:,}")
            found[total] = count.number or 0
        return [total for total, count in found.items() for _ in range(count)]

    def _added(self, *pair: Cell) -> Cell:
        for cell in pair:
            if cell.number not in _FACES:
                raise self._fault(cell, "is not a die's face, from 1 to 6")
        total = sum(cell.number or 0 for cell in pair)
        return Cell(pair[0].line, str(total), total)

    def _sum(self, cell: Cell) -> int:
        if cell.number is None or cell.number not in dice.SUMS:
            raise self._fault(cell, "is not a sum from 2 to 12")
        return cell.number

    def _as_trials(self, groups: list[list[int]]) -> list[list[int]]:
        """The file's own trials, or else as many equal ones as were asked for."""
        sums = [total for group in groups for total in group]
        if not 1 <= len(sums) <= dice.MOST_ROLLS:
            raise UserError(
                f"{self._name} holds {len(sums):,} sums. Give from 1 to {dice.MOST_ROLLS:,}."
            )
        if len(groups) > 1 and self._wanted != 1:
            if self._wanted not in (None, len(groups)):
                raise UserError(f"{self._name} holds {len(groups)} trials. Leave out --trials.")
            if len(set(map(len, groups))) > 1:
                raise UserError(
                    f"The trials in {self._name} have {table.listed(list(map(len, groups)))} "
                    "rolls. Make them equal, or pool them with --trials 1."
                )
            return groups
        trials = self._wanted or 1
        rolls, over = divmod(len(sums), trials)
        if over:
            raise UserError(f"{len(sums)} sums do not make {trials} equal trials. Change --trials.")
        return [sums[start : start + rolls] for start in range(0, len(sums), rolls)]

    def _fault(self, cell: Cell, what: str) -> UserError:
        return UserError(
            f"{self._name}, line {cell.line}: {cell.written[:20]!r} {what}. Correct or remove it."
        )

    def _question(self, one: str, other: str) -> UserError:
        return UserError(f"The columns of {self._name} could be {one} or {other}.")


def _rows(columns: list[Column]) -> list[list[Cell]]:
    return [list(row) for row in zip(*(each.cells for each in columns), strict=True)]


def _names_trials(column: Column, columns: list[Column]) -> bool:
    """Whether it says which trial each row belongs to."""
    if len(columns) == 1:
        return False
    if column.heading in ("trial", "試行") and sum(each.role == TRIAL for each in columns) == 1:
        return len(columns) > 2 or len(set(column.numbers)) < len(column.cells)
    return all(role(cell.text) == TRIAL for cell in column.cells)


def _could_be_sums(column: Column) -> bool:
    return set(column.numbers) <= set(dice.SUMS)


def _distinct_sums(column: Column) -> bool:
    return len(set(column.numbers)) == len(column.cells) and _could_be_sums(column)


def _are_faces(columns: list[Column]) -> bool:
    return all(cell.number in _FACES for each in columns for cell in each.cells)


def _add_up(columns: list[Column]) -> bool:
    """Whether they are two dice and their sum."""
    if len(columns) != 3 or not _are_faces(columns[:2]) or columns[2].role == TRIAL:
        return False
    return all((a.number or 0) + (b.number or 0) == c.number for a, b, c in _rows(columns))
