"""The emulated chip's USB console, as two buffers or as a socket on loopback."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rp2040py.peripherals import usb
from rp2040py.rp2040 import RP2040
from rp2040py.usb.cdc import USBCDC

# The chip lets firmware clear this flag. Without that, its interrupt would never end.
usb.SIE_WRITECLEAR_MASK |= usb.SIE_SUSPENDED


class Cable:
    def __init__(self, mcu: RP2040) -> None:
        self.received = bytearray()
        self._unsent = bytearray()
        self._usb = mcu.usb_ctrl
        self._cdc = USBCDC(self._usb)
        self._cdc.on_serial_data = self.received.extend
        self._control_read = self._usb.on_endpoint_read
        self._usb.on_endpoint_read = self._on_read
        self._open_read: tuple[int, int] | None = None
        self._clock = mcu.clock
        self._asleep = False
        self._read_register = self._usb.read_uint32
        self._usb.read_uint32 = self._with_frame_numbers  # type: ignore[method-assign]

    def send(self, data: bytes) -> None:
        self._unsent += data
        if self._open_read and self._unsent:
            (endpoint, size), self._open_read = self._open_read, None
            self._usb.endpoint_read_done(endpoint, self._unsent[:size])
            del self._unsent[:size]

    @contextmanager
    def unread(self) -> Iterator[None]:
        """Simulate a PC that keeps the port open but stops reading from it."""
        finish, unfinished = self._usb._indicate_buffer_ready, []
        self._usb._indicate_buffer_ready = lambda *transfer: unfinished.append(transfer)  # type: ignore[method-assign]
        yield
        del self._usb._indicate_buffer_ready
        for transfer in unfinished:
            finish(*transfer)

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """Simulate a PC that sleeps with the port open."""
        self._asleep = True
        self._signal(usb.SIE_SUSPENDED)
        with self.unread():
            yield
            self._asleep = False
            self._signal(usb.SIE_RESUME)

    def _signal(self, status: int) -> None:
        self._usb._sie_status |= status
        self._usb._sie_status_updated()

    def _with_frame_numbers(self, offset: int) -> int:
        """A real host starts a frame every millisecond. The emulator's starts none."""
        if offset == usb.SOF_RD and not self._asleep:
            return int(self._clock.nanos // 1_000_000) & 0x7FF
        return self._read_register(offset)

    def _on_read(self, endpoint: int, size: int) -> None:
        if endpoint == 0 and self._control_read:
            self._control_read(endpoint, size)
        else:
            # Keep the read pending. The emulator's instant empty reply would keep the core awake.
            self._open_read = endpoint, size
            self.send(b"")


class Socket:
    """Lets mpremote reach a cable at `url`. Call `pump` between runs of the chip."""

    def __init__(self, cable: Cable) -> None:
        self._cable = cable
        self._server = socket.create_server(("127.0.0.1", 0))
        self._server.setblocking(False)
        self._client: socket.socket | None = None
        self.url = f"socket://127.0.0.1:{self._server.getsockname()[1]}"

    def pump(self) -> None:
        with suppress(BlockingIOError, ConnectionError):
            if self._client is None:
                self._client, _ = self._server.accept()
                self._client.setblocking(False)
                self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._cable.received.clear()
            if self._cable.received:
                del self._cable.received[: self._client.send(self._cable.received)]
            if data := self._client.recv(4096):
                self._cable.send(data)
            else:
                self._client.close()
                self._client = None

    def close(self) -> None:
        self._server.close()
        if self._client:
            self._client.close()
