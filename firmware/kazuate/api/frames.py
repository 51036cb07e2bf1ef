"""The screen of a game that draws for itself."""

from collections import namedtuple

from kazuate.input import LEFT, RIGHT
from kazuate.ui.screen import REDRAW, STAY, Live
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.api.session import Session
    from kazuate.input import Input
    from kazuate.ui.canvas import Canvas

_FRAMES_A_SECOND = 30
_REPRINT_MS = 1000  # The text mode prints the drawing's changed words at most this often.

Buttons = namedtuple("Buttons", ("left", "right", "left_pressed", "right_pressed"))


class Frames(Live):
    """Shows the drawing, and resumes the game after each `show` or `wait`. It ends when the game
    yields anything else."""

    def __init__(self, session: "Session") -> None:
        self.title = session.title
        self._session = session
        self._words = list(session.drawing.words)
        self._quiet_ms = 0
        self._credit = 0  # Milliseconds times _FRAMES_A_SECOND, so that a frame costs 1000.
        self._take_up_request()
        self.relabel()

    def relabel(self) -> None:
        self.left, self.right, self.both = t("Left"), t("Right"), t("Both")

    def advance(self, ms: int, controls: "Input") -> object:
        self._quiet_ms += ms
        self._credit += ms * _FRAMES_A_SECOND
        if self._credit < self._cost:
            return None
        # Carry over half a frame at most, so that a slow frame is not followed by a burst.
        self._credit = min(self._credit - self._cost, 500)
        session = self._session
        session.resume(_buttons(controls) if self.polling else None)
        self._take_up_request()
        if not self.moving:
            return True
        if self._quiet_ms >= _REPRINT_MS and self._words != session.drawing.words:
            self._words, self._quiet_ms = list(session.drawing.words), 0
            return STAY
        return REDRAW

    def render(self, canvas: "Canvas") -> None:
        canvas.frame[:] = self._session.drawing.canvas.frame

    def lines(self) -> list[str]:
        return self._words

    def _take_up_request(self) -> None:
        request = self._session.request
        if request is None or request.screen:
            self.moving = False
        elif request.wait_ms is None:
            self.polling = self.has_polled = True
            self._cost = 1000
            self._session.kit.forbid_rerun()  # Presses made in real time cannot be replayed.
        else:
            self.polling, self._cost = False, request.wait_ms * _FRAMES_A_SECOND


def _buttons(controls: "Input") -> Buttons:
    pressed = controls.take_presses()
    down = controls.down | pressed  # A tap between frames counts as down for one frame.
    return Buttons(down & LEFT != 0, down & RIGHT != 0, pressed & LEFT != 0, pressed & RIGHT != 0)
