"""What the dice lab calls its forecasts, rolls and series."""

from kazuate.rules.experiment import GAMBLER, Series
from kazuate.ui.words import t


def name(kind: str) -> str:
    if kind == GAMBLER:
        return t("Is it due?")
    if kind == "A":
        return "A: " + t("Instinct")
    if kind == "B":
        return "B: " + t("Hint")
    return "C: " + t("Theory")


def rolls_of(number: int | str) -> str:
    return t("1 roll") if str(number) == "1" else t("{} rolls", number)


def describe(series: Series) -> str:
    return t("{}, {}, {} done", series.kind, rolls_of(series.rolls), series.done)
