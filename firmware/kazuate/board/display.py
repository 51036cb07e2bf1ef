"""Finds the panel, and finds it again whenever a wire comes loose."""

from machine import I2C, Pin, SoftI2C

from kazuate import wiring
from kazuate.board.oled import PROBE, Oled
from kazuate.ticks import since

MISSING = "missing"
SWAPPED = "swapped"

_ADDRESSES = (0x3C, 0x3D)
_CHECK_MS = 300
_CHECKS_PER_REDRAW = 5


class Display:
    def __init__(self, frame: bytearray) -> None:
        self.fault = ""  # MISSING or SWAPPED, while there is no panel.
        self.oled: Oled | None = None
        self._frame = frame
        self._look = 3, False, "auto"
        self._changed = True
        self._checked_at = 0
        self._checks = 0
        self._search()

    def show(self, level: int, turned_over: bool, chip: str) -> None:
        """The frame has changed, or how it should look."""
        self._look = level, turned_over, chip
        self._changed = True

    def step(self, now: int) -> bool:
        """Returns whether there may be more to send."""
        try:
            if self.oled:
                if self._changed:
                    self._changed = False
                    self.oled.adjust(*self._look)
                    self.oled.frame_changed()
                if self.oled.send():
                    return True
            if since(now, self._checked_at) >= _CHECK_MS:
                self._checked_at = now
                self._check()
        except OSError:
            self.oled = None
            self._search()
        return False

    def _check(self) -> None:
        if self.oled:
            self._checks = (self._checks + 1) % _CHECKS_PER_REDRAW
            self.oled.check(self._checks == 0)
        else:
            self._search()

    def _search(self) -> None:
        sda, scl = Pin(wiring.DISPLAY_SDA), Pin(wiring.DISPLAY_SCL)
        bus = I2C(wiring.DISPLAY_I2C, sda=sda, scl=scl, freq=400_000)
        for address in _ADDRESSES:
            try:
                self.oled = Oled(bus, address, self._frame)
            except OSError:
                continue
            self.fault = ""
            self._changed = True
            return
        # The I2C block cannot use its pins the other way round, but software can.
        crossed = SoftI2C(sda=scl, scl=sda, freq=100_000, timeout=2000)
        self.fault = MISSING
        for address in _ADDRESSES:
            try:
                crossed.writeto(address, PROBE)
                self.fault = SWAPPED
            except OSError:
                pass
