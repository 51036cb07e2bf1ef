"""The two buttons' pins. They are polled, because a bouncing contact would flood a queue of
interrupts. The interrupt only notes a press that might be over before the next poll."""

from machine import Pin

from kazuate import wiring
from kazuate.input.events import LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Buttons:
    def __init__(self) -> None:
        # A press joins its pin to ground.
        self._left = Pin(wiring.LEFT_BUTTON, Pin.IN, Pin.PULL_UP)
        self._right = Pin(wiring.RIGHT_BUTTON, Pin.IN, Pin.PULL_UP)

    def read(self) -> int:
        return (0 if self._left.value() else LEFT) | (0 if self._right.value() else RIGHT)

    def watch(self, clock: "Callable[[], int]", edge: "Callable[[int, int, bool], None]") -> None:
        """Call `edge(now, button, closed)` whenever a contact moves. It must not allocate."""
        either = Pin.IRQ_FALLING | Pin.IRQ_RISING
        self._left.irq(lambda pin: edge(clock(), LEFT, not pin.value()), either, hard=True)
        self._right.irq(lambda pin: edge(clock(), RIGHT, not pin.value()), either, hard=True)
