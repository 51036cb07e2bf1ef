"""All that a game of your own needs. docs/tutorial.md shows how to use it.

Put `yield` before say, ask, choose, pick_number, show and wait: it shows the screen and waits.
"""

from math import floor

from kazuate.api import Mistake, requests, written_like
from kazuate.api.requests import Request
from kazuate.api.session import current
from kazuate.ui.ask import Ask, Say
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

__all__ = [
    "ask",
    "choose",
    "clock",
    "draw",
    "no_going_back",
    "overlap",
    "pick_number",
    "random_number",
    "recall",
    "remember",
    "say",
    "show",
    "wait",
]

_MOST_CHOICES = 99


@written_like('yield say("Hello")')
def say(text: object) -> Request:
    """Show some words, until a button is pressed."""
    return _made(Request("say", Say(_body(text), current().title)))


@written_like('answer = yield ask("Go in?")')
def ask(text: object) -> Request:
    """Ask a question. The answer is True for Yes and False for No."""
    return _made(Request("ask", Ask(_body(text), current().title)))


@written_like('yield choose("Which?", ["a", "b"])')
def choose(title: object, choices: "Sequence[object]") -> Request:
    """Show a list. The answer is the item that was chosen."""
    if isinstance(choices, str):
        raise TypeError
    if len(choices) == 0:
        raise Mistake(t("The list is empty, so there is nothing to choose."))
    if len(choices) > _MOST_CHOICES:
        raise Mistake(t("choose takes up to {} choices.", _MOST_CHOICES))
    session = current()
    labels = [requests.one_line(session.words(item), 122) for item in choices]
    screen = requests.list_screen(session.words(title), labels, session.title)
    return _made(Request("choose", screen, list(choices)))


@written_like('yield pick_number("How many?", 1, 9)')
def pick_number(title: object, low: int, high: int) -> Request:
    """Let the player set a whole number from low to high. The answer is that number."""
    _check_range(low, high)
    if low < 0 or high > 10_000:
        raise Mistake(t("Use numbers from 0 to 10000."))
    session = current()
    screen = requests.dial_screen(session.words(title), low, high, session.title)
    return _made(Request("pick_number", screen))


@written_like("random_number(1, 6)")
def random_number(low: int, high: int) -> int:
    """A whole number from low to high, both included."""
    _check_range(low, high)
    return low + current().kit.random_below(high - low + 1)


@written_like("buttons = yield show()")
def show() -> Request:
    """Show the drawing for one frame, 30 to the second. The answer has `left` and `right`, for
    what is down, and `left_pressed` and `right_pressed`, for what went down since the last."""
    return _made(Request("show"))


@written_like("yield wait(500)")
def wait(ms: float) -> Request:
    """Show the drawing for this many milliseconds."""
    return _made(Request("wait", wait_ms=max(0, floor(ms))))


@written_like("clock()")
def clock() -> int:
    """Milliseconds since the game began, not counting time in the menu."""
    return current().clock()


@written_like('remember("best", 10)')
def remember(name: str, value: object) -> None:
    """Keep a value through power-off. Like no_going_back, it makes the answers so far final."""
    if not isinstance(name, str):
        raise TypeError
    current().memory.remember(current().kit, name, value)


@written_like('recall("best", 0)')
def recall(name: str, default: object = None) -> "Any":
    """What was remembered under this name, or else the default."""
    return current().memory.recall(current().kit, name, default)


@written_like("no_going_back()")
def no_going_back() -> None:
    """Make the answers so far final: Back cannot change them."""
    current().kit.make_final()


@written_like("overlap((x, y, 8, 8), (0, 50, 20, 4))")
def overlap(box: "Sequence[float]", other: "Sequence[float]") -> bool:
    """Whether two boxes, each (x, y, width, height), share any room."""
    if len(box) != 4 or len(other) != 4:
        raise TypeError
    x, y, width, height = box
    left, top, across, down = other
    return x < left + across and left < x + width and y < top + down and top < y + height


class _Draw:
    """The panel is 128 wide and 64 high, and (0, 0) is at the top left."""

    @written_like("draw.clear()")
    def clear(self) -> None:
        current().drawing.clear()

    @written_like("draw.pixel(x, y)")
    def pixel(self, x: float, y: float, *, erase: bool = False) -> None:
        current().drawing.box(floor(x), floor(y), 1, 1, 0 if erase else 1)

    @written_like("draw.line(x1, y1, x2, y2)")
    def line(self, x1: float, y1: float, x2: float, y2: float, *, erase: bool = False) -> None:
        current().drawing.line(floor(x1), floor(y1), floor(x2), floor(y2), 0 if erase else 1)

    @written_like("draw.box(x, y, width, height)")
    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        filled: bool = True,
        erase: bool = False,
    ) -> None:
        shape = current().drawing.box if filled else current().drawing.outline
        shape(floor(x), floor(y), floor(width), floor(height), 0 if erase else 1)

    @written_like("draw.circle(x, y, radius)")
    def circle(
        self, x: float, y: float, radius: float, *, filled: bool = True, erase: bool = False
    ) -> None:
        current().drawing.circle(floor(x), floor(y), floor(radius), filled, 0 if erase else 1)

    @written_like('draw.text("Hello", x, y)')
    def text(self, text: object, x: float, y: float, *, large: bool = False) -> None:
        session = current()
        session.drawing.text(session.words(text), floor(x), floor(y), large)

    @written_like('draw.picture(["#.#", ".#."], x, y)')
    def picture(self, rows: "str | list[str]", x: float, y: float) -> None:
        current().drawing.picture(rows, floor(x), floor(y))


draw = _Draw()


def _made(request: Request) -> Request:
    current().made(request, request.call)
    return request


def _check_range(low: int, high: int) -> None:
    if not isinstance(high - low, int):
        raise Mistake(t("{} and {} must be whole numbers. To divide, use //", low, high))
    if high < low:
        raise Mistake(t("The smaller number comes first, but these are {} and {}.", low, high))


def _body(text: object) -> str:
    words = current().words(text)
    requests.wrapped(words, 6)
    return words
