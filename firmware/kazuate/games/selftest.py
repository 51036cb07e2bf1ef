"""The self-test. A button that is down at power-on opens it, so a stuck one announces itself."""

from kazuate import wiring
from kazuate.kit import Kit
from kazuate.ui import pictures
from kazuate.ui.ask import Say
from kazuate.ui.checks import Pattern, Prompt
from kazuate.ui.gestures import BOTH, LEFT, RIGHT
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow

_PINS = {LEFT: wiring.LEFT_BUTTON, RIGHT: wiring.RIGHT_BUTTON}


def play(kit: Kit) -> "Flow[None]":
    if (yield Pattern(lambda: kit.buttons_down)) is None:
        yield Say(stuck(kit.buttons_down), t("Self-test"))
    first = yield Prompt(t("Press the LEFT button."), t("Nothing? Check GP{}", _PINS[LEFT]))
    second = yield Prompt(t("Press the RIGHT button."), t("Nothing? Check GP{}", _PINS[RIGHT]))
    if fault := miswired(RIGHT if first else LEFT, RIGHT if second else LEFT):
        yield Say(fault, t("Self-test"))
    else:
        yield Say(t("Both buttons work. Well built!"), t("Self-test"), pictures.STAR)


def stuck(buttons: int) -> str:
    if buttons == BOTH:
        name = t("Both buttons are stuck.")
    else:
        name = (
            t("The left button is stuck.") if buttons == LEFT else t("The right button is stuck.")
        )
    return name + " " + t("Try a quarter turn in the breadboard.")


def miswired(first: int, second: int) -> str:
    """What is wrong, given what was felt when the left button and then the right were asked for."""
    if (first, second) == (RIGHT, LEFT):
        return t(
            "The buttons are swapped. Left goes to GP{} and right to GP{}.",
            _PINS[LEFT],
            _PINS[RIGHT],
        )
    if first != LEFT:
        return t("I did not feel the left button. Check its wires to GP{} and GND.", _PINS[LEFT])
    if second != RIGHT:
        return t("I did not feel the right button. Check its wires to GP{} and GND.", _PINS[RIGHT])
    return ""
