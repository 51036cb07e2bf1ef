"""Numbers as people type them: chips on the command line, and real rolls in a file."""

import re
import unicodedata

from kazuate.rules import dice
from kazuate_tools.errors import UserError

_WHOLE = re.compile(r"([-+]?[0-9]{1,9})(\.0+)?")


def _words(line: str) -> list[str]:
    return re.findall(r'[^\s,;、"]+', unicodedata.normalize("NFKC", line).replace("−", "-"))


def _whole(word: str) -> int | None:
    match = _WHOLE.fullmatch(word)
    return int(match[1]) if match else None


def chips(text: str) -> list[int]:
    found = []
    for word in _words(text):
        if (number := _whole(word)) is None:
            raise UserError(
                f"--chips: {word[:20]!r} is not a whole number. Give 11, totalling 100."
            )
        found.append(number)
    try:
        dice.check_forecast(found)
    except ValueError as error:
        raise UserError(f"--chips: {error}.") from None
    return found


def sums(text: str, name: str) -> list[int]:
    found: list[int] = []
    for place, line in enumerate(text.splitlines(), 1):
        words = _words(line)
        has_words = re.search(r"[^\W\d]{2}", line)
        if not found and has_words and not any(_whole(word) in dice.SUMS for word in words):
            continue  # A title.
        for word in words:
            number = _whole(word)
            if number is None or number not in dice.SUMS:
                raise UserError(
                    f"{name}, line {place}: {word[:20]!r} is not a sum from 2 to 12. "
                    "Correct or remove it."
                )
            found.append(number)
    if not 1 <= len(found) <= dice.MOST_ROLLS:
        raise UserError(f"{name} holds {len(found):,} sums. Give from 1 to {dice.MOST_ROLLS:,}.")
    return found
