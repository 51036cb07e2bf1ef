"""A driver for 128x64 OLED panels on I2C that sends only what has changed."""

from machine import I2C

_WIDTH = 128
_PAGES = 8  # A page is 8 rows, with a byte for each column.
_STEP = 16  # Changes are found to within this many columns.

_COMMANDS = b"\x00"
_PIXELS = b"\x40"
_SETUP = (
    b"\xae"  # dark until the first whole frame is in
    b"\xd5\x80"  # clock
    b"\xa8\x3f"  # 64 rows
    b"\xd3\x00\x40"  # no vertical offset
    b"\xda\x12"  # rows wired alternately
    b"\xd9\xf1\xdb\x30"  # drive levels
    b"\xa4\xa6"  # show the memory, not inverted
    b"\x2e"  # no scrolling
    b"\x8d\x14"  # charge pump on
    b"\x20\x02"  # page addressing, whatever an earlier program chose
)
_UPRIGHT = b"\xa1\xc8"
_TURNED_OVER = b"\xa0\xc0"
_CONTRASTS = b"\x01\x18\x7f\xff"
_LIGHT = b"\xaf"


class Oled:
    """Every method raises OSError if the panel does not answer."""

    def __init__(self, bus: I2C, address: int, frame: bytearray) -> None:
        self._bus = bus
        self._address = address
        self._frame = memoryview(frame)
        self._sent = memoryview(bytearray(len(frame)))
        self._page = 0  # The next page to look at.
        self._unknown = 0  # From this page on, the panel's memory holds who knows what.
        self._brightness = -1
        self._turned_over: bool | None = None
        self._command(_SETUP)

    def adjust(self, brightness: int, turned_over: bool) -> None:
        """Call this before the first `send`. Brightness is from 0 to 3."""
        if brightness != self._brightness:
            self._command(bytes((0x81, _CONTRASTS[brightness])))
            self._brightness = brightness
        if turned_over != self._turned_over:
            self._command(_TURNED_OVER if turned_over else _UPRIGHT)
            self._turned_over = turned_over
            self._page = self._unknown = 0  # Columns turn round only as they are written.

    def frame_changed(self) -> None:
        self._page = 0

    def send(self) -> bool:
        """Send the next page that differs, so that buttons are read between pages.

        Returns False once the panel is up to date.
        """
        while self._page < _PAGES:
            page = self._page
            self._page += 1
            start = page * _WIDTH
            end = start + _WIDTH
            if page == self._unknown:
                self._write(start, end)
                self._unknown += 1
                if self._unknown == _PAGES:
                    self._command(_LIGHT)
                return True
            if not self._same(start, end):
                while self._same(start, start + _STEP):
                    start += _STEP
                while self._same(end - _STEP, end):
                    end -= _STEP
                self._write(start, end)
                return True
        return False

    def _same(self, start: int, end: int) -> bool:
        return self._frame[start:end] == self._sent[start:end]

    def _write(self, start: int, end: int) -> None:
        column = start % _WIDTH
        pixels = self._frame[start:end]
        self._command(bytes((0xB0 | start // _WIDTH, column & 15, 0x10 | column >> 4)))
        self._bus.writeto(self._address, _PIXELS + pixels)
        self._sent[start:end] = pixels

    def _command(self, commands: bytes) -> None:
        self._bus.writeto(self._address, _COMMANDS + commands)
