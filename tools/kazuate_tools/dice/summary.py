"""A class's results as text."""

from rich.cells import cell_len

from kazuate.rules import dice
from kazuate.rules.classroom import Classroom, expected_gap, shares
from kazuate.rules.dice import decimal
from kazuate.rules.experiment import BOTH, FEWEST_TRIALS, GAMBLER, LUCK, NEAR, SKILL, Findings
from kazuate_tools.dice.wording import NAMES, Wording

_VERDICTS = {
    LUCK: "Mostly luck: {}. A guess often beats the theory.",
    BOTH: "Luck and skill both: {}. The theory wins more often, but not always.",
    SKILL: "Mostly skill: {}. The theory nearly always wins.",
    NEAR: "A great guess: {}. A was almost the theory, which is skill.",
}


def text(classroom: Classroom, say: Wording) -> str:
    lines = [say("Kits: {}. A gap of 0 is a perfect match, 200 the worst.", classroom.kits), ""]
    lines += _ranges(classroom.findings, say) + _hill(classroom, say)
    lines += _reading(classroom.findings, say)
    if near := classroom.near_theory:
        lines.append(
            say("Series of A that are almost the theory, and not compared with it: {}.", near)
        )
    if short := classroom.unfinished:
        lines.append(say("Left out: {} series of under {} trials.", short, FEWEST_TRIALS))
    if classroom.most_fun:
        votes = (f"{say.rolls(rolls)} ({count})" for rolls, count in classroom.most_fun)
        lines += ["", say("Marked most fun, by kits: {}.", ", ".join(votes))]
    return "\n".join(lines)


def _left(cell: str, width: int) -> str:
    """Pad by columns on the terminal, where a kanji takes two."""
    return cell + " " * (width - cell_len(cell))


def _right(cell: object, width: int) -> str:
    return " " * (width - cell_len(str(cell))) + str(cell)


def _ranges(findings: Findings, say: Wording) -> list[str]:
    def line(rolls: object, name: str, trials: object, least: str, greatest: str) -> str:
        figures = f"{_right(trials, 6)} {_right(least, 6)} {_right(greatest, 9)}"
        return f"{_right(rolls, 5)}  {_left(say(name), 14)} {figures}"

    lines = [line(say("Rolls"), "Forecast", say("Trials"), say("Least"), say("Greatest"))]
    for rolls in findings.rolls:
        rows = {name: findings.gaps(rolls, kind) for kind, name in NAMES.items()}
        rows["C on G's rolls"] = findings.gaps(rolls, GAMBLER, of_theory=True)
        lines += [
            line(rolls, name, len(gaps), decimal(gaps[0]), decimal(gaps[-1]))
            for name, gaps in rows.items()
            if gaps
        ]
        lines += [f"{rolls:5}  " + say("C's exact expected gap is {:.2f}", expected_gap(rolls)), ""]
    return lines


def _hill(classroom: Classroom, say: Wording) -> list[str]:
    rows = {NAMES[kind]: classroom.mean_guess(kind) for kind in "AB"}
    rows |= {NAMES["C"]: shares(dice.THEORY), "Rolled": classroom.shares()}
    lines = [
        say("Chips, and shares of 100 rolls:"),
        _left(say("Sum"), 10) + "".join(f"{total:6}" for total in dice.SUMS),
    ]
    lines += [
        _left(say(name), 10) + "".join(f"{decimal(value):>6}" for value in values)
        for name, values in rows.items()
        if values
    ]
    if pooled := sum(classroom.counts):
        lines.append(say("Rolls pooled: {:,}.", pooled))
    if bare := classroom.uncounted:
        lines.append(say("Trials that kept no counts, and are not in the pooled rolls: {}.", bare))
    for kind in "AB":
        if worst := classroom.worst(kind):
            facts = say(NAMES[kind]), worst.sum, worst.trials, worst.out_of, say.rolls(worst.rolls)
            lines.append(say("{} missed most on {}, in {} of {} trials of {}.", *facts))
    return [*lines, ""]


def _reading(findings: Findings, say: Wording) -> list[str]:
    lines = [
        say(sentence, say.rolls(*where))
        for verdict, sentence in _VERDICTS.items()
        if (where := findings.where(verdict))
    ]
    if widest := findings.widest():
        sentence = "A and C differ most at {}: A's gap is {} times C's, so skill shows best there."
        lines.append(say(sentence, say.rolls(widest[0]), decimal(widest[1])))
    if ends := findings.shrinking():
        sentence = "The law of large numbers: C's mean gap shrinks from {} in {} to {} in {}."
        few, many = ((decimal(findings.mean_gap(n, "C")), say.rolls(n)) for n in ends)
        lines.append(say(sentence, *few, *many))
    if missing := findings.missing():
        sentence = "Too few trials to say it all. Play {} next, with {}."
        lines.append(say(sentence, missing[1], say.rolls(missing[0])))
    return lines
