"""The dice lab: forecast how two dice fall, and find out how much of it is luck."""

from kazuate.games.dice import notebook, results, trials
from kazuate.games.flow import or_back, pages, then
from kazuate.games.saving import warn_unless
from kazuate.kit import Kit
from kazuate.records import MOST_SERIES
from kazuate.rules import dice
from kazuate.rules.experiment import FEWEST_TRIALS, GAMBLER, ROLLS, Findings, Series
from kazuate.ui import pictures
from kazuate.ui.ask import Ask, Opening, Say
from kazuate.ui.bars import Bars, Forecast
from kazuate.ui.choose import Choose
from kazuate.ui.dial import Dial
from kazuate.ui.dice_tables import Ways
from kazuate.ui.screen import Back
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from kazuate.ui.screen import Flow

_EVEN = (9, 9, 9, 9, 9, 10, 9, 9, 9, 9, 9)
_REAL_ROLLS = (5, 10, 20)


def play(kit: Kit) -> "Flow[None]":
    text = t("Two dice, 100 chips. Which sums will come up?")
    while (yield Opening(text, t("Dice lab"), pictures.DICE)):
        yield from or_back(_lab(kit))


def _lab(kit: Kit) -> "Flow[None]":
    while True:
        choices: list[tuple[str, Callable[[], Flow[None]]]] = [
            (results.name("A"), lambda: _instinct(kit)),
            (results.name("B"), lambda: _with_hint(kit)),
            (results.name("C"), lambda: _theory(kit)),
            (t("Results"), lambda: results.show(kit)),
            (results.name(GAMBLER), lambda: _gambler(kit)),
            (t("Most fun"), lambda: results.mark_most_fun(kit)),
            (t("How to score"), lambda: pages(*_scoring())),
        ]
        if any(last.trials < FEWEST_TRIALS for last in notebook.read(kit)[-1:]):
            choices.insert(
                0, (t("Finish my series"), lambda: trials.run(kit, notebook.read(kit)[-1]))
            )
        index = yield Choose(t("Dice lab"), [title for title, _ in choices])
        yield from or_back(choices[index][1]())


def _scoring() -> list[Say]:
    title = t("How to score")
    return [
        Say(t("Spread 100 chips over the sums 2 to 12. Put more where you expect more."), title),
        Say(t("The gap is how far off you were. 0 is perfect. 200 is the worst."), title),
    ]


def _instinct(kit: Kit) -> "Flow[None]":
    lesson = [] if kit.records["series"] else _scoring()
    yield from pages(*lesson, finish=lambda: _own_forecast(kit, "A"))


def _with_hint(kit: Kit) -> "Flow[None]":
    hint = Say(
        t("Psst! 7 comes up more often than any other sum."), results.name("B"), pictures.OWL
    )
    yield from pages(hint, finish=lambda: _own_forecast(kit, "B"))


def _own_forecast(kit: Kit, kind: str) -> "Flow[None]":
    earlier = [each.chips for each in notebook.read(kit) if each.kind == kind][-1:]
    ready = [list(_EVEN)] + earlier
    titles = [t("Spread them myself"), t("All even"), t("Same as last time")][: 1 + len(ready)]

    def spread(index: int) -> "Flow[None]":
        if index:
            return _begin(kit, kind, ready[index - 1])
        return then(Forecast(), lambda chips: _begin(kit, kind, chips))

    yield from then(Choose(t("Your 100 chips"), titles), spread)


def _theory(kit: Kit) -> "Flow[None]":
    yield from _unveil_theory(kit)
    yield from pages(
        Ways(),
        Bars(t("Ways for each sum"), dice.WAYS),
        Bars(t("The theory's 100 chips"), dice.THEORY),
        finish=lambda: _begin(kit, "C", list(dice.THEORY)),
    )


def _gambler(kit: Kit) -> "Flow[None]":
    yield from _unveil_theory(kit)
    idea = Say(
        t("If a sum came up short, is it due next time? Let's move chips there and see."),
        results.name(GAMBLER),
    )
    yield from pages(idea, finish=lambda: _begin(kit, GAMBLER, list(dice.THEORY)))


def _unveil_theory(kit: Kit) -> "Flow[None]":
    """The theory would spoil A and B, so before them it is shown only when asked for."""
    findings = Findings(notebook.read(kit))
    if kit.records["theory_seen"] or (findings.has("A") and findings.has("B")):
        return
    if not (
        yield Ask(
            t("A and B are more fun first. See the theory now?"),
            t("Spoiler!"),
            pictures.OWL_PUZZLED,
        )
    ):
        raise Back
    yield from warn_unless(kit.records.set(theory_seen=True))


def _begin(kit: Kit, kind: str, chips: list[int]) -> "Flow[None]":
    """Choose the number of rolls, and play a series."""

    def start(rolls: int, by_hand: bool = False) -> "Flow[None]":
        if len(kit.records["series"]) >= MOST_SERIES:
            text = t("I can keep {} series. May I forget the oldest?", MOST_SERIES)
            if not (yield Ask(text, t("My notebook is full"), pictures.OWL_PUZZLED)):
                raise Back
        yield from trials.run(kit, Series(kit.random_below(10**9), kind, rolls, by_hand, chips, []))

    def chosen(index: int) -> "Flow[None]":
        if index < len(ROLLS):
            return start(ROLLS[index])
        if index == len(ROLLS):
            return then(Dial(t("How many rolls?"), 1, dice.MOST_ROLLS), start)
        real = Choose(t("Real dice"), [t("{} rolls", rolls) for rolls in _REAL_ROLLS])
        return then(real, lambda index: start(_REAL_ROLLS[index], by_hand=True))

    titles = [t("{} rolls", rolls) for rolls in ROLLS] + [t("Another number"), t("Real dice")]
    yield from then(Choose(t("How many rolls?"), titles), chosen)
