"""Ways to join screens, so that Back always takes one step."""

from kazuate.ui.screen import Back, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from kazuate.ui.screen import Flow, Result


def pages(
    *screens: "Screen | Callable[[], Screen]", finish: "Callable[[], Flow[None]] | None" = None
) -> "Flow[None]":
    """Show screens one after another, and then run `finish`. Back turns back a page.

    Where the pages are many, a function that makes one takes far less RAM than the page.
    """
    index = 0
    while True:
        try:
            while index < len(screens):
                screen = screens[index]
                yield screen if isinstance(screen, Screen) else screen()
                index += 1
            if finish:
                yield from finish()
            return
        except Back:
            if index == 0:
                raise
            index -= 1


def then(screen: Screen, follow: "Callable[[Any], Flow[Result]]") -> "Flow[Result]":
    """Show a screen, and follow up its answer. Back out of the follow-up shows it again."""
    while True:
        answer = yield screen
        try:
            return (yield from follow(answer))
        except Back:
            pass


def or_back(flow: "Flow[Result]") -> "Flow[Result | None]":
    """Run a flow. If the player backs out of it, the result is None."""
    try:
        return (yield from flow)
    except Back:
        return None
