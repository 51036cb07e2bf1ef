"""A driver for SSD1306 and SH1106 panels on I2C that sends only what has changed."""

from machine import I2C

_WIDTH = 128
_PAGES = 8  # A page is 8 rows, with a byte for each column.
_STEP = 16  # Changes are found to within this many columns.

_COMMANDS = b"\x00"
_PIXELS = b"\x40"
PROBE = _COMMANDS + b"\xe3"  # Does nothing. A scan is bit-banged, and would prove less.

_SETUP = (
    b"\xd5\x80"  # clock
    b"\xa8\x3f"  # 64 rows
    b"\xd3\x00\x40"  # no vertical offset
    b"\xda\x12"  # rows wired alternately
    b"\xd9\xf1\xdb\x30"  # drive levels
    b"\xa4\xa6"  # show the memory, not inverted
    # The rest is for the SSD1306. An SH1106 takes it for column addresses, so it is sent to both:
    # a wrong guess at the chip then shifts the picture, and never leaves it dark.
    b"\x2e"  # no scrolling
    b"\x8d\x14"  # charge pump on
    b"\x20\x02"  # page addressing, whatever an earlier program chose
)
_UPRIGHT = b"\xa1\xc8"
_TURNED_OVER = b"\xa0\xc0"
_OFF = b"\xae"
_ON = b"\xaf"
_CONTRASTS = b"\x00\x01\x30\x80\xff"
_IS_OFF = 0x40  # In the status byte.


class Oled:
    """Every method raises OSError if the panel does not answer."""

    def __init__(self, bus: I2C, address: int, frame: bytearray) -> None:
        self.address = address
        self._bus = bus
        self._frame = memoryview(frame)
        self._sent = memoryview(bytearray(len(frame)))
        self._status = bytearray(1)
        self._level = 0
        self._look = False, ""
        self._command(_OFF)  # Until the first whole frame is in.
        status = self._read_status()
        self.detected = "sh1106" if status >= 0 and status & 15 == 8 else "ssd1306"
        self._reports = status >= 0 and status != 0xFF and status & _IS_OFF != 0
        self._start_over()

    def adjust(self, level: int, turned_over: bool, chip: str) -> None:
        """Levels run from 0 (dark) to 4. The chip is "ssd1306", "sh1106" or "auto"."""
        if (turned_over, chip) != self._look:
            self._level, self._look = level, (turned_over, chip)
            self._start_over()  # Columns turn round only as they are written.
        elif level != self._level:
            self._level = level
            if self._unknown == _PAGES:
                self._light()

    def frame_changed(self) -> None:
        self._page = 0

    def check(self, now_and_then: bool) -> None:
        """A loose power wire resets the panel, and it may answer again before anyone asks.

        Its status byte shows that. A panel that has none is simply redrawn `now_and_then`.
        """
        self._bus.writeto(self.address, PROBE)
        if not self._level or self._unknown < _PAGES:
            return
        if self._read_status() & _IS_OFF if self._reports else now_and_then:
            self._start_over()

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
                self._send_unknown(start, end)
                return True
            if not self._same(start, end):
                while self._same(start, start + _STEP):
                    start += _STEP
                while self._same(end - _STEP, end):
                    end -= _STEP
                self._write(start, end)
                return True
        return False

    def _start_over(self) -> None:
        chip = self.detected if self._look[1] == "auto" else self._look[1]
        self._first_column = 2 if chip == "sh1106" else 0  # It has 132, and the glass is central.
        self._page = 0  # The next page to look at.
        self._unknown = 0  # From this page on, the panel's memory holds who knows what.

    def _send_unknown(self, start: int, end: int) -> None:
        if self._unknown == 0:
            self._command(_SETUP + (_TURNED_OVER if self._look[0] else _UPRIGHT))
        self._write(start, end)
        self._unknown += 1
        if self._unknown == _PAGES:
            self._light()

    def _light(self) -> None:
        self._command(bytes((0x81, _CONTRASTS[self._level])) + (_ON if self._level else _OFF))

    def _read_status(self) -> int:
        try:
            self._bus.readfrom_into(self.address, self._status)
        except OSError:
            return -1  # Some panels cannot be read.
        return self._status[0]

    def _same(self, start: int, end: int) -> bool:
        return self._frame[start:end] == self._sent[start:end]

    def _write(self, start: int, end: int) -> None:
        column = start % _WIDTH + self._first_column
        pixels = self._frame[start:end]
        self._command(bytes((0xB0 | start // _WIDTH, column & 15, 0x10 | column >> 4)))
        self._bus.writeto(self.address, _PIXELS + pixels)
        self._sent[start:end] = pixels

    def _command(self, commands: bytes) -> None:
        self._bus.writeto(self.address, _COMMANDS + commands)
