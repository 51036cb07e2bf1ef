"""What to tell a young author about a mistake in their game."""

from kazuate.storage import crash_log
from kazuate.ui.words import t

_SCREENS = ("say", "ask", "choose", "pick_number")


class Mistake(Exception):
    """Its arguments are the advice, and the line number or 0."""


def explain(error: Exception, name: str, source: str) -> tuple[str, int]:
    if isinstance(error, Mistake):
        return error.args[0], error.args[1]
    places = crash_log.places(crash_log.describe(error))
    line = int((["0"] + [line for path, line in places if path == name])[-1])
    if isinstance(error, IndentationError):
        return t("Check the spaces at the start of this line."), line
    if isinstance(error, SyntaxError):
        if any(
            "if yield" in code or "while yield" in code or "not yield" in code
            for code in _code(source)[line - 1 : line]
        ):
            return t('Put brackets round it, like this: if (yield ask("Go?")):'), line
        return t('I cannot read this line. Look for a typo, or a missing : or ) or "'), line
    if isinstance(error, NameError):
        return t('A typo, or words with no "quotes"? {}', error), line
    if isinstance(error, TypeError):
        return t('These do not go together. Words and numbers join like this: f"Score: {n}"'), line
    return str(error) or type(error).__name__, line


def forgot_yield(source: str) -> Mistake:
    """For a game that has made a screen and not shown it."""
    advice = t('You forgot a yield. Write it like this: yield say("Hi")')
    for line, code in enumerate(_code(source), 1):
        if any(name + "(" in code and "yield " + name not in code for name in _SCREENS):
            return Mistake(advice, line)
    return Mistake(advice, 0)


def check_helpers(source: str) -> None:
    """Calling a def that yields does nothing at all, so no error would ever show it."""
    lines, helpers, name = _code(source), set(), ""
    for code in lines:
        if code.startswith("def "):
            name = code[4:].split("(")[0]
        elif "yield" in code and name != "play":
            helpers.add(name)
    for line, code in enumerate(lines, 1):
        called = code.strip().split("(")[0]
        if code.startswith(" ") and called.replace("yield ", "") in helpers - {""}:
            raise Mistake(
                t("Call your own def like this: yield from {}()", called.split()[-1]), line
            )


def _code(source: str) -> list[str]:
    """Each line, up to its first comment or quoted text."""
    return [line.split("#")[0].split('"')[0].split("'")[0] for line in source.split("\n")]
