"""Playing a series. Each trial is saved before it is shown, so none can be rolled again."""

from kazuate.games.dice import notebook, results
from kazuate.games.flow import or_back
from kazuate.games.saving import warn_unless
from kazuate.kit import Kit
from kazuate.records import MOST_TRIALS
from kazuate.rules import dice
from kazuate.rules.experiment import FEWEST_TRIALS, GAMBLER, Series
from kazuate.ui.ask import Ask
from kazuate.ui.bars import Bars, Outcome, Rolling
from kazuate.ui.dial import Dial
from kazuate.ui.screen import Back
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def run(kit: Kit, series: Series) -> "Flow[None]":
    """Once it has begun, Back leaves the series to be finished later."""
    title = t("Ready for {} rolls?", series.rolls)
    yield Bars(title, series.chips, action=t("Roll"))
    yield from or_back(_trials(kit, series))


def _trials(kit: Kit, series: Series) -> "Flow[None]":
    chips, counts, warned = series.chips, [], False
    if series.kind == GAMBLER:  # Something must come up short first.
        counts = yield from _roll(kit, series, chips)
        yield Outcome(chips, counts, "0/5")
    while True:
        note = str(series.trials + 1) + (
            f"/{FEWEST_TRIALS}" if series.trials < FEWEST_TRIALS else ""
        )
        if series.kind == GAMBLER:
            chips = dice.chase(counts)
            yield Bars(t("Chips on what is due"), chips, note, t("Roll"))
        counts = yield from _roll(kit, series, chips)
        gap, worst = dice.score(chips, counts)
        series.scores = series.scores + [gap, worst, dice.score(dice.THEORY, counts)[0]]
        saved = notebook.write(kit, series)
        yield Outcome(chips, counts, note)
        yield from warn_unless(saved or warned)
        warned = not saved
        if series.trials >= FEWEST_TRIALS:
            summary = results.beside_theory(
                t("Gaps in {} trials", series.trials),
                series.kind,
                series.gaps(),
                series.gaps(of_theory=True),
            )
            summary.right = t("Done")
            summary.left = t("One more") if series.trials < MOST_TRIALS else t("Done")
            if (yield summary) or series.trials >= MOST_TRIALS:
                return


def _roll(kit: Kit, series: Series, chips: list[int]) -> "Flow[list[int]]":
    if series.by_hand:
        return dice.tally((yield from _enter_sums(series.rolls)))
    rolling = Rolling(chips, series.rolls, kit.random_below)
    yield rolling
    return rolling.counts


def _enter_sums(rolls: int) -> "Flow[list[int]]":
    sums: list[int] = []
    while True:
        try:
            while len(sums) < rolls:
                total = yield Dial(t("Roll! What sum?"), 2, 12, f"{len(sums) + 1}/{rolls}")
                sums.append(total)
            if (yield Ask(", ".join(map(str, sums)), t("Are these right?"))):
                return sums
        except Back:
            if not sums:
                raise
        sums.pop()
