"""kazuate report"""

from importlib.util import find_spec
from pathlib import Path

import click

from kazuate.rules.dice import decimal
from kazuate.rules.experiment import BOTH, FEWEST_TRIALS, GAMBLER, LUCK, SKILL, Findings
from kazuate_tools.commands import options
from kazuate_tools.dice.classroom import Classroom, expected_gap
from kazuate_tools.errors import UserError
from kazuate_tools.text_files import write_whole

_NAMES = {"A": "A instinct", "B": "B hint", "C": "C theory", GAMBLER: "G gambler"}


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--plot", type=options.FILE_TO_WRITE, help="Also draw the ranges, as a PNG.")
def report(folder: Path, plot: Path | None) -> None:
    """Pool the dice records that `kazuate records` put in FOLDER."""
    if plot and not find_spec("matplotlib"):
        raise UserError('--plot needs matplotlib. In the checkout, run `pip install ".[plot]"`.')
    classroom = Classroom(folder)
    if plot:
        from kazuate_tools.dice.plot import png

        write_whole(plot, png(classroom.findings, _NAMES))
    lines = [f"Kits: {classroom.kits}. A gap of 0 is a perfect match, 200 the worst.", ""]
    lines += _ranges(classroom.findings) + _reading(classroom.findings)
    if classroom.unfinished:
        lines.append(f"Left out: {classroom.unfinished} series of under {FEWEST_TRIALS} trials.")
    if classroom.most_fun:
        votes = (f"{rolls} rolls ({count})" for rolls, count in classroom.most_fun.most_common())
        lines += ["", f"Marked most fun, by kits: {', '.join(votes)}."]
    click.echo("\n".join(lines))


def _ranges(findings: Findings) -> list[str]:
    lines = ["Rolls  Forecast       Trials  Least  Greatest"]
    for rolls in findings.rolls:
        rows = {name: findings.gaps(rolls, kind) for kind, name in _NAMES.items()}
        rows["C on G's rolls"] = findings.gaps(rolls, GAMBLER, of_theory=True)
        lines += [
            f"{rolls:5}  {name:14} {len(gaps):6} {decimal(gaps[0]):>6} {decimal(gaps[-1]):>9}"
            for name, gaps in rows.items()
            if gaps
        ]
        lines += [f"{rolls:5}  C's exact expected gap is {expected_gap(rolls):.2f}", ""]
    return lines


def _reading(findings: Findings) -> list[str]:
    titles = {LUCK: "Mostly luck", BOTH: "Luck and skill both", SKILL: "Mostly skill"}
    lines = [
        f"{title}: {', '.join(map(str, where))} rolls."
        for verdict, title in titles.items()
        if (where := findings.where(verdict))
    ]
    if widest := findings.widest():
        lines.append(f"A and C differ most at {widest} rolls.")
    if missing := findings.missing():
        lines.append(
            f"Too few trials to say it all. Play {missing[1]} next, with {missing[0]} rolls."
        )
    return lines
