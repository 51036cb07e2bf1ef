"""All that a game of your own needs. docs/tutorial.md shows how to use it.

Put `yield` before say, ask, choose and pick_number. It shows the screen and waits for the answer.
"""

from kazuate.session import Session
from kazuate.ui.ask import Ask, Say
from kazuate.ui.choose import Choose
from kazuate.ui.dial import Dial
from kazuate.ui.fonts import SMALL
from kazuate.ui.screen import Screen
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

__all__ = ["ask", "choose", "pick_number", "random_number", "say"]


def say(text: object) -> Screen:
    """Show some words, until a button is pressed."""
    return Session.current.make(Say(_body(text), Session.current.title))


def ask(text: object) -> Screen:
    """Ask a question. The answer is True for Yes and False for No."""
    return Session.current.make(Ask(_body(text), Session.current.title))


def choose(title: object, choices: "Sequence[object]") -> Screen:
    """Show a list. The answer is the item that was chosen."""
    if isinstance(choices, str) or not 0 < len(choices) <= 99:
        raise ValueError(t('choose needs a list, like ["a", "b"].'))
    return Session.current.make(_ChooseItem(_line(title, 100), list(choices)))


def pick_number(title: object, low: int, high: int) -> Screen:
    """Let the player set a whole number from low to high. The answer is that number."""
    if not 0 <= low <= high <= 10_000 or type(low + high) is not int:
        raise ValueError(t("Use whole numbers from 0 to 10000, the smaller first."))
    return Session.current.make(Dial(_line(title, 128), low, high))


def random_number(low: int, high: int) -> int:
    """A whole number from low to high, both included. It needs no yield."""
    return low + Session.current.kit.random_below(high - low + 1)


def _line(text: object, width: int) -> str:
    fitting = SMALL.fit(str(text), width)
    if fitting != str(text):
        raise ValueError(t("Too long for one line: {}...", fitting))
    return fitting


def _body(text: object) -> str:
    if len(SMALL.wrap(str(text)[:400], 124)) > 6 or len(str(text)) > 400:
        raise ValueError(t("Too many words. Share them between two screens."))
    return str(text)


class _ChooseItem(Choose):
    def __init__(self, title: str, items: list[object]) -> None:
        super().__init__(title, [_line(item, 122) for item in items])
        self.items = items
