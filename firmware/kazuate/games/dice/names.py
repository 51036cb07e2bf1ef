"""What the dice lab calls its forecasts, rolls and series."""

from kazuate.rules.experiment import GAMBLER, Series
from kazuate.ui.words import t


def name(kind: str) -> str:
    if kind == GAMBLER:
        return t("Is it due?")
    return (
        kind + ": " + (t("Instinct") if kind == "A" else t("Hint") if kind == "B" else t("Theory"))
    )


def rolls_of(number: int | str) -> str:
    return t("1 roll") if str(number) == "1" else t("{} rolls", number)


def describe(series: Series) -> str:
    return t("{}, {}, {} done", series.kind, rolls_of(series.rolls), series.done)
