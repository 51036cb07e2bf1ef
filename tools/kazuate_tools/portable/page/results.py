"""For site/src/teach/: dice results, checked and pooled by the code of `kazuate report`."""

from kazuate.rules import dice
from kazuate.rules.experiment import GAMBLER, Findings
from kazuate_tools.portable import rows
from kazuate_tools.portable.classroom import Classroom, expected_gap, shares
from kazuate_tools.portable.errors import UserError
from kazuate_tools.portable.wording import NAMES, Wording, reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def columns() -> "dict[str, tuple[str, ...]]":
    return {"needed": rows.NEEDED, "looseNeeded": rows.LOOSE_NEEDED, "read": rows.READ}


def of_kit(kit: str, records: str | None) -> list[dict[str, str]] | str:
    """The rows of a records file, or why there are none."""
    try:
        return rows.kit_rows(kit, None if records is None else records.encode())
    except ValueError:
        return "damaged"
    except UserError:
        return "newer"


def first_swallower(table: list[list[str]]) -> int:
    """The index of a row that a stray quote has run on over later trials, or -1."""
    return ([at for at, cells in enumerate(table) if rows.swallows_trials(cells)] + [-1])[0]


def of_table(table: list[dict[str, str]], loose_kit: str | None) -> "list[dict[str, Any]]":
    """For each row: the trial as `kazuate records` would write it, a fault, or neither."""
    are_trials = [rows.is_trial(row) for row in table]
    if loose_kit is not None:
        rows.name_loose_rows(loose_kit, [row for at, row in enumerate(table) if are_trials[at]])
    return [_checked(row) if are_trials[at] else {} for at, row in enumerate(table)]


def _checked(row: dict[str, str]) -> "dict[str, Any]":
    try:
        each = rows.checked_trial(row)
    except ValueError as error:
        return {"fault": str(error), "column": getattr(error, "column", "kit / series")}
    tidy = rows.trial_row(each.rolls, each.trial, each.scores, each.chips, each.counts)
    tidy.update(
        kit=each.kit,
        series=each.series,
        kind=each.kind,
        dice=row.get("dice", ""),
        most_fun_rolls=str(each.most_fun_rolls or ""),
    )
    return {"trial": tidy}


def pooled(trials: list[dict[str, str]], language: str) -> "dict[str, Any]":
    """The Figures of site/src/teach/figures.ts."""
    classroom, say = Classroom(map(rows.checked_trial, trials)), Wording(language)
    findings = classroom.findings
    hills = [(kind, say(NAMES[kind]), classroom.mean_guess(kind)) for kind in "AB"]
    hills.append(("C", say(NAMES["C"]), shares(dice.THEORY)))
    hills.append(("rolled", say("Rolled"), classroom.shares()))
    return {
        "kits": classroom.kits,
        "rollsPooled": sum(classroom.counts),
        "hills": [
            {"kind": kind, "name": name, "shares": [share / 10 for share in tenths]}
            for kind, name, tenths in hills
            if tenths
        ],
        "gaps": [row for rolls in findings.rolls for row in _gaps(findings, rolls, say)],
        "expected": [{"x": rolls, "y": expected_gap(rolls)} for rolls in findings.rolls],
        "sentences": reading(classroom, say),
    }


def _gaps(findings: Findings, rolls: int, say: Wording) -> "list[dict[str, Any]]":
    found = []
    for kind in sorted(NAMES):
        if gaps := findings.gaps(rolls, kind):
            row = _range(say(NAMES[kind]), gaps)
            middle_half = [gap / 10 for gap in findings.middle_half(rolls, kind)]
            row.update(rolls=rolls, kind=kind, middleHalf=middle_half)
            if kind == GAMBLER:
                theory = findings.gaps(rolls, kind, of_theory=True)
                row["theory"] = _range(say("C on G's rolls"), theory)
            found.append(row)
    return found


def _range(name: str, gaps: list[int]) -> "dict[str, Any]":
    """`gaps` are ascending, in tenths."""
    return {
        "name": name,
        "trials": len(gaps),
        "least": gaps[0] / 10,
        "greatest": gaps[-1] / 10,
        "mean": dice.rounded(sum(gaps), len(gaps)) / 10,
    }
