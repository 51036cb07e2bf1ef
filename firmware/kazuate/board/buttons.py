"""The two buttons' pins. They are polled, because a bouncing contact would flood a queue of
interrupts. The interrupt only notes a press that might be over before the next poll."""

from machine import Pin

from kazuate import wiring
from kazuate.input import LEFT, RIGHT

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

        def moved(pin: Pin) -> None:
            try:
                edge(clock(), LEFT if pin is self._left else RIGHT, not pin.value())
            except RuntimeError:
                pass  # The stack is nearly full. Raising would switch this interrupt off.

        for pin in (self._left, self._right):
            pin.irq(moved, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
