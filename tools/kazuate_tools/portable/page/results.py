"""For site/src/teach/: dice results, checked and pooled by the code of `kazuate report`."""

from kazuate.rules import dice
from kazuate.rules.experiment import GAMBLER, Findings
from kazuate_tools.portable import class_table, rows
from kazuate_tools.portable.classroom import Classroom, expected_gap, shares
from kazuate_tools.portable.errors import UserError
from kazuate_tools.portable.wording import NAMES, Wording, reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_JAPANESE = {
    'it is not UTF-8 text. Save it again as "CSV UTF-8".': (
        "UTF-8のテキストではありません。「CSV UTF-8」で保存し直してください。"
    ),
    "it is not a table of trials, with columns such as gap.": (
        "gap などの列がある、試行の表ではありません。"
    ),
    "it has no column for {}. Restore its header, or leave the file out.": (
        "{} の列がありません。見出しを元に戻すか、このファイルを除いてください。"
    ),
    "it has two columns called {}. Rename one.": (
        "{} の列が2つあります。片方の名前を変えてください。"
    ),
    "another separator in the header hides the column {}. Use one throughout.": (
        "見出しに別の区切り文字があり、{} の列を読めません。区切り文字をそろえてください。"
    ),
    "rows that are not trials were passed over: {}.": (
        "試行ではない行を読み飛ばしました（{}行目）。"
    ),
    'row {}: a quote (") is not closed. Close or remove it.': (
        '{}行目：引用符（"）が閉じていません。閉じるか、削除してください。'
    ),
    "row {}: this header has other columns than the first. Move its table to a file of its own.": (
        "{}行目：最初の見出しと列が違います。この表は別のファイルに分けてください。"
    ),
    'row {}: its kit or series is not UTF-8 text. Save it as "CSV UTF-8".': (
        "{}行目：kit か series がUTF-8ではありません。「CSV UTF-8」で保存し直してください。"
    ),
    "row {}: it has more cells than the header. Correct or remove the row.": (
        "{}行目：見出しより列が多い行です。行を直すか、削除してください。"
    ),
    "row {}: it names no kit or no series. Correct or remove the row.": (
        "{}行目：kit か series が空です。行を直すか、削除してください。"
    ),
    "row {}: kind is '{}', not A, B, C or G. Correct or remove the row.": (
        "{}行目：kind の「{}」は、A、B、C、G のどれでもありません。行を直すか、削除してください。"
    ),
    "row {}: {} is '{}', not a whole number from {} to {}. Correct or remove the row.": (
        "{}行目：{} の「{}」は、{}から{}の整数ではありません。行を直すか、削除してください。"
    ),
    "row {}: {} is '{}', not 0 to 200 with one decimal. Correct or remove the row.": (
        "{}行目：{} の「{}」は、0から200の小数第1位までの数ではありません。"
        "行を直すか、削除してください。"
    ),
    "row {}: {} is '{}', not 11 whole numbers that total {}. Correct or remove the row.": (
        "{}行目：{} の「{}」は、合計が{}になる11個の整数ではありません。"
        "行を直すか、削除してください。"
    ),
    "trial {} of series {} differs from another copy of it. Remove the wrong one.": (
        "記録 {1} の試行{0}が、同じ試行の別の写しと食い違います。誤っているほうを削除してください。"
    ),
}


def of_kit(kit: str, records: str | None) -> list[dict[str, str]] | str:
    """The rows of a records file, or why there are none."""
    try:
        return rows.kit_rows(kit, None if records is None else records.encode())
    except ValueError:
        return "damaged"
    except UserError:
        return "newer"


def header(lines: list[tuple[int, str]], language: str) -> "dict[str, Any]":
    try:
        above, separator = class_table.find_header(lines)
    except rows.Fault as fault:
        return {"fault": _said(fault, language)}
    return {"above": above, "separator": separator, "end": class_table.END}


def table(split: list[tuple[int, list[str]]], source: str, language: str) -> "dict[str, Any]":
    try:
        found = class_table.Table(split, source)
    except rows.Fault as fault:
        return {"fault": _said(fault, language)}
    remark = found.remark()
    return {
        "columns": found.columns,
        "trials": found.trials,
        "remark": _said(remark, language) if remark else "",
    }


def merged(
    kept: list[dict[str, str]], new: list[dict[str, str]], language: str
) -> "dict[str, Any]":
    try:
        return {"trials": class_table.merged(kept, new)}
    except rows.Fault as fault:
        return {"fault": _said(fault, language)}


def _said(fault: rows.Fault, language: str) -> str:
    return (_JAPANESE[fault.wording] if language == "ja" else fault.wording).format(*fault.values)


def pooled(trials: list[dict[str, str]], language: str) -> "dict[str, Any]":
    """The Figures of site/src/teach/figures.ts."""
    classroom, say = Classroom(trials), Wording(language)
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
