"""The two buttons' pins.

They are polled, because a bouncing contact would flood a queue of interrupts. But drawing, saving
or loading a game can outlast a quick press, so an interrupt also notes that one began.
"""

from machine import Pin

from kazuate import wiring
from kazuate.ticks import since
from kazuate.ui.gestures import LEFT, RIGHT, SETTLE_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class _Button:
    def __init__(self, number: int, clock: "Callable[[], int]") -> None:
        self.pin = Pin(number, Pin.IN, Pin.PULL_UP)  # A press joins it to ground.
        self.tapped = False
        self._clock = clock
        self._was_up = self.pin.value()
        self._edge_at = 0
        self.pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _on_edge(self, pin: Pin) -> None:
        # Writing to flash holds interrupts back, so the press may be over already.
        now = self._clock()
        if self._was_up and since(now, self._edge_at) >= SETTLE_MS:
            self.tapped = True
        self._was_up = pin.value()
        self._edge_at = now


class Buttons:
    def __init__(self, clock: "Callable[[], int]") -> None:
        self._left = _Button(wiring.LEFT_BUTTON, clock)
        self._right = _Button(wiring.RIGHT_BUTTON, clock)
        self._read_at = self._stirred_at = clock()
        self.stirring = False  # A contact has begun to close. While it bounces, it may read open.
        self.held_at_start = self.read(clock())

    def touched(self) -> bool:
        """Whether a press has begun since the last `read`."""
        return self._left.tapped or self._right.tapped

    def read(self, now: int) -> int:
        left, right = self._left, self._right
        down = (0 if left.pin.value() else LEFT) | (0 if right.pin.value() else RIGHT)
        if left.tapped or right.tapped:
            self.stirring, self._stirred_at = True, now
            # Trusted only after a long absence: any spark can raise an interrupt.
            if since(now, self._read_at) >= SETTLE_MS:
                down |= LEFT * left.tapped | RIGHT * right.tapped
            left.tapped = right.tapped = False
        elif self.stirring:
            self.stirring = since(now, self._stirred_at) < SETTLE_MS
        self._read_at = now
        return down
