"""Keeps the frame, and how the panel shows it, in step with the screen."""

from collections import namedtuple

from kazuate.input import AWAKE
from kazuate.storage import BRIGHTNESS, DISPLAY, TURNED_OVER
from kazuate.ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.input import Input
    from kazuate.storage.store import Store
    from kazuate.ui.screen import Screen

# The light is from 0 (dark) to 4. The chip is "ssd1306", "sh1106" or "auto".
Look = namedtuple("Look", ("light", "turned_over", "chip"))


class Renderer:
    def __init__(self, store: "Store") -> None:
        self._canvas = Canvas()
        self.frame = self._canvas.frame
        self._store = store
        self.stale = True  # Set this to have the screen drawn again.
        self._inverted = 0  # The labels that the frame shows as pressed.
        self._rest = AWAKE
        self._spare = Canvas()
        self._in_spare: Screen | None = None
        self.read_settings()

    def read_settings(self) -> None:
        read = self._store.read
        light = 1 + read(BRIGHTNESS) if self._rest == AWAKE else self._rest
        self.look = Look(light, read(TURNED_OVER), read(DISPLAY))

    def forget(self) -> None:
        self._in_spare = None

    def update(self, screen: "Screen", controls: "Input") -> bool:
        """Returns whether `frame` or `look` has changed."""
        pressing = controls.pressing
        if controls.rest.state != self._rest:
            self._rest = controls.rest.state
            self.read_settings()
            self.stale = True
        if self.stale:
            self._render(screen)
        elif pressing == self._inverted:
            if screen.upcoming is not self._in_spare and not controls.down:
                self._draw_ahead(screen.upcoming)
            return False
        screen.invert_labels(self._canvas, pressing ^ self._inverted)
        self._inverted = pressing
        return True

    def _render(self, screen: "Screen") -> None:
        if screen is self._in_spare:
            self.frame[:] = self._spare.frame
        else:
            screen.render(self._canvas)
        screen.finish(self._canvas)
        self._in_spare = None
        self.stale = False
        self._inverted = 0

    def _draw_ahead(self, screen: "Screen | None") -> None:
        """Draw the next screen while the player is still reading this one."""
        self._in_spare = screen
        if screen:
            screen.render(self._spare)
