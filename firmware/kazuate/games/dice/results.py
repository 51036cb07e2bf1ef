"""What the player's own records say."""

from kazuate.games.dice import notebook
from kazuate.games.dice.tables import Ranges
from kazuate.rules.experiment import BOTH, GAMBLER, KINDS, LUCK, ROLLS, SKILL, Findings
from kazuate.ui import pictures
from kazuate.ui.ask import Say
from kazuate.ui.choose import Choose
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.kit import Kit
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


def show(kit: "Kit") -> "Flow[None]":
    findings = Findings(notebook.read(kit))
    for rolls in findings.rolls:
        title = t("Gaps in {} rolls", rolls)
        rows = [(name(kind), findings.gaps(rolls, kind)) for kind in KINDS]
        if any(gaps for _, gaps in rows):
            yield Ranges(title, rows)
        if chased := findings.gaps(rolls, GAMBLER):
            yield beside_theory(title, GAMBLER, chased, findings.gaps(rolls, GAMBLER, True))
    if findings.has(GAMBLER):
        yield Say(t("Dice have no memory. No sum is ever due."), name(GAMBLER), pictures.DICE)
    for verdict, title, picture in (
        (LUCK, t("Mostly luck"), pictures.DICE),
        (BOTH, t("Luck and skill both"), pictures.STAR),
        (SKILL, t("Mostly skill"), pictures.BULB),
    ):
        if where := findings.where(verdict):
            yield Say(t("with {} rolls", ", ".join(map(str, where))), title, picture)
    if widest := findings.widest():
        yield Say(t("with {} rolls", widest), t("A and C differ most"), pictures.OWL_DETECTIVE)
    if missing := findings.missing():
        rolls, kind = missing
        yield Say(
            t("Play {} next, with {} rolls.", kind, rolls), t("I need more trials"), pictures.OWL
        )


def mark_most_fun(kit: "Kit") -> "Flow[None]":
    choices = sorted(set(ROLLS) | {series.rolls for series in notebook.read(kit)})
    marked = kit.read(notebook.FUN_ROLLS)
    titles = [t("{} rolls", rolls) + (" *" if rolls == marked else "") for rolls in choices]
    rolls = choices[(yield Choose(t("Which was most fun?"), titles))]
    kit.save(notebook.FUN_ROLLS, rolls)
    yield Say(t("with {} rolls", rolls), t("Most fun"), pictures.STAR)
