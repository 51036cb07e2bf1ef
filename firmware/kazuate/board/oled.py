"""A driver for SSD1306 and SH1106 panels on I2C that sends only what has changed."""

from machine import I2C

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    # Light from 0 (dark) to 4, whether turned over, and "ssd1306", "sh1106" or "auto".
    Look: TypeAlias = tuple[int, bool, str]

_WIDTH = 128
_PAGES = 8  # A page is 8 rows, with a byte for each column.
FRAME_BYTES = _PAGES * _WIDTH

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

    def __init__(self, bus: I2C, address: int, sent: bytearray) -> None:
        """`sent` is FRAME_BYTES of room, for a copy of what the panel shows."""
        self.address = address
        self._bus = bus
        self._command(_OFF)  # Until the first whole frame is in.
        self._sent = sent
        self._look: Look | None = None  # None while the panel holds who knows what.
        self._status = bytearray(1)
        self._position = bytearray(4)
        self._first_column = 0
        status = self._read_status()
        self.detected = "sh1106" if status >= 0 and status & 15 == 8 else "ssd1306"
        self._reports = status >= 0 and status != 0xFF and status & _IS_OFF != 0

    def show(self, frame: bytearray, look: "Look") -> None:
        before, self._look = self._look, look
        if before and before[1] == look[1] and before[2] == look[2]:
            self._send_changes(frame)
        else:
            self._send_all(frame, look)  # Columns turn round only as they are written.
        if before != look:
            self._command(bytes((0x81, _CONTRASTS[look[0]])) + (_ON if look[0] else _OFF))

    def check(self, now_and_then: bool) -> None:
        """A loose power wire resets the panel, and it may answer again before anyone asks.

        Its status byte shows that. A panel that has none is simply redrawn `now_and_then`.
        """
        self._bus.writeto(self.address, PROBE)
        look = self._look
        if look and look[0] and (self._read_status() & _IS_OFF if self._reports else now_and_then):
            self._look = None
            self.show(self._sent, look)

    def _send_all(self, frame: bytearray, look: "Look") -> None:
        chip = self.detected if look[2] == "auto" else look[2]
        self._first_column = 2 if chip == "sh1106" else 0  # It has 132, and the glass is central.
        self._command(_SETUP + (_TURNED_OVER if look[1] else _UPRIGHT))
        for start in range(0, len(frame), _WIDTH):
            self._write(frame, start, start + _WIDTH)
        self._sent[:] = frame

    def _send_changes(self, frame: bytearray) -> None:
        sent = self._sent
        for start in range(0, FRAME_BYTES, _WIDTH):
            end = start + _WIDTH
            if frame[start:end] != sent[start:end]:
                while frame[start] == sent[start]:
                    start += 1
                while frame[end - 1] == sent[end - 1]:
                    end -= 1
                self._write(frame, start, end)
        sent[:] = frame

    def _write(self, frame: bytearray, start: int, end: int) -> None:
        """At most a page: the bus's timeout covers a whole transfer."""
        column = start % _WIDTH + self._first_column
        position = self._position
        position[1] = 0xB0 | start // _WIDTH
        position[2] = column & 15
        position[3] = 0x10 | column >> 4
        self._bus.writeto(self.address, position)
        self._bus.writeto(self.address, _PIXELS + frame[start:end])

    def _read_status(self) -> int:
        try:
            self._bus.readfrom_into(self.address, self._status)
        except OSError:
            return -1  # Some panels cannot be read.
        return self._status[0]

    def _command(self, commands: bytes) -> None:
        self._bus.writeto(self.address, _COMMANDS + commands)
