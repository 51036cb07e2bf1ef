"""What the player's own records say."""

from kazuate.games.dice import notebook
from kazuate.games.flow import pages
from kazuate.games.saving import warn_unless
from kazuate.kit import Kit
from kazuate.rules.experiment import BOTH, GAMBLER, KINDS, LUCK, ROLLS, SKILL, Findings
from kazuate.ui import pictures
from kazuate.ui.ask import Say
from kazuate.ui.choose import Choose
from kazuate.ui.dice_tables import Ranges
from kazuate.ui.screen import Screen
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from kazuate.ui.screen import Flow


def name(kind: str) -> str:
    if kind == GAMBLER:
        return t("Is it due?")
    return (
        kind + ": " + (t("Instinct") if kind == "A" else t("Hint") if kind == "B" else t("Theory"))
    )


def beside_theory(title: str, kind: str, gaps: list[int], theory_gaps: list[int]) -> Ranges:
    rows = [(name(kind), gaps), (name("C"), theory_gaps)]
    return Ranges(title, rows[:1] if kind == "C" else rows)


def show(kit: Kit) -> "Flow[None]":
    findings = Findings(notebook.read(kit))
    tables = [
        _table(findings, rolls, kinds)
        for rolls in findings.rolls
        for kinds in (KINDS, (GAMBLER,))
        if any(findings.gaps(rolls, kind) for kind in kinds)
    ]
    yield from pages(*tables, *_reading(findings))


def _table(findings: Findings, rolls: int, kinds: tuple[str, ...]) -> "Callable[[], Ranges]":
    def make() -> Ranges:
        title = t("Gaps in {} rolls", rolls)
        if GAMBLER in kinds:
            chased, theory = findings.gaps(rolls, GAMBLER), findings.gaps(rolls, GAMBLER, True)
            return beside_theory(title, GAMBLER, chased, theory)
        return Ranges(title, [(name(kind), findings.gaps(rolls, kind)) for kind in kinds])

    return make


def _reading(findings: Findings) -> list[Screen]:
    screens: list[Screen] = []
    if findings.has(GAMBLER):
        screens.append(
            Say(t("Dice have no memory. No sum is ever due."), name(GAMBLER), pictures.DICE)
        )
    for verdict, title, picture in (
        (LUCK, t("Mostly luck"), pictures.DICE),
        (BOTH, t("Luck and skill both"), pictures.STAR),
        (SKILL, t("Mostly skill"), pictures.BULB),
    ):
        if where := findings.where(verdict):
            screens.append(Say(t("with {} rolls", ", ".join(map(str, where))), title, picture))
    if widest := findings.widest():
        screens.append(
            Say(t("with {} rolls", widest), t("A and C differ most"), pictures.OWL_DETECTIVE)
        )
    if missing := findings.missing():
        text = t("Play {} next, with {} rolls.", missing[1], missing[0])
        screens.append(Say(text, t("I need more trials"), pictures.OWL))
    return screens


def mark_most_fun(kit: Kit) -> "Flow[None]":
    choices = sorted(set(ROLLS) | {series.rolls for series in notebook.read(kit)})
    marked = kit.records["fun_rolls"]
    titles = [t("{} rolls", rolls) + (" *" if rolls == marked else "") for rolls in choices]
    rolls = choices[(yield Choose(t("Which was most fun?"), titles))]
    yield from warn_unless(kit.records.set(fun_rolls=rolls))
    yield Say(t("with {} rolls", rolls), t("Most fun"), pictures.STAR)
