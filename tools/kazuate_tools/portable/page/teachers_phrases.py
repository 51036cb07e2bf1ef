"""For site/src/teach/phrase_list.ts: the checks of `--phrases`."""

from kazuate_tools.portable.phrase_check import MOST_PHRASES, letters_over, missing_letters


def most() -> int:
    return MOST_PHRASES


def faults(phrases: list[str]) -> list[tuple[str, int]]:
    return [(missing_letters(phrase), letters_over(phrase)) for phrase in phrases]
