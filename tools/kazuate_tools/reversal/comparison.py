"""What changed between two texts. The first word of the first line is the verdict."""

from collections import Counter
from collections.abc import Iterator

from kazuate.rules.reversal import BREAK, LETTER, PUNCTUATION, SPACE, UNITS, Rule
from kazuate_tools.reversal.elements import kind, visible
from kazuate_tools.reversal.fitting import Fitter
from kazuate_tools.reversal.working import as_options, variants

_MOST_LISTED = 40


def compare(before: list[str], after: list[str]) -> Iterator[str]:
    if before == after:
        yield "same (nothing changed)"
    elif len(before) != len(after):
        yield f"encoding (another length: {len(before)} elements became {len(after)})"
        if _letters(before) == _letters(after):
            yield "The letters are the same and in the same order: only separators changed."
        else:
            yield "No reversal changes the length. Look for an encoding, or changed separators."
    elif Counter(before) == Counter(after):
        yield "order (the same elements, the same number of times)"
        yield from _rules(before, after)
    else:
        yield from _substitution(before, after)


def _letters(elements: list[str]) -> list[str]:
    return [element for element in elements if kind(element) == LETTER]


def _substitution(before: list[str], after: list[str]) -> Iterator[str]:
    pairs = dict.fromkeys(zip(before, after, strict=True))
    if not len(pairs) == len(set(before)) == len(set(after)):
        yield "unrelated (the same length, but other elements, and not one for one)"
        return
    yield "substitution (the same length, one element consistently for another)"
    changes = [f"  {visible(old)} -> {visible(new)}" for old, new in pairs if old != new]
    yield from changes[:_MOST_LISTED]
    if len(changes) > _MOST_LISTED:
        yield f"  and {len(changes) - _MOST_LISTED} more"


def _rules(before: list[str], after: list[str]) -> Iterator[str]:
    kinds = [kind(element) for element in before]
    has_spaces, has_marks = SPACE in kinds or BREAK in kinds, PUNCTUATION in kinds
    fitter = Fitter(before, after)
    fitting = [
        fitted
        for rule in variants()
        # Skip holds of spaces or marks that the text lacks, as they would only duplicate a rule.
        if (has_spaces or not rule.hold_spaces) and (has_marks or not rule.hold_punctuation)
        if (fitted := fitter.fit(rule))
    ]
    yield "Rules that fit:" if fitting else "No rule fits, in any range."
    yield from (f"  {as_options(rule)}" for rule in fitting)
    others = [unit for unit in UNITS if all(rule.unit != unit for rule in fitting)]
    if others:
        yield "Units that no range or hold makes fit. Over the whole text:"
    for unit in others:
        result = [before[index] for index in Rule(unit).order(kinds)]
        place = next(index for index, element in enumerate(result) if element != after[index])
        got, wanted = visible(result[place]), visible(after[place])
        yield f"  {unit} has {got} at {place + 1}, where B has {wanted}"
