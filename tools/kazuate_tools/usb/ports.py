"""Finding Picos: those that run MicroPython, and those that wait in BOOTSEL mode."""

import re
from contextlib import suppress
from pathlib import Path

import psutil
from serial.tools import list_ports

from kazuate_tools.errors import UserError

_MICROPYTHON = (0x2E8A, 0x0005)
_SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}


def picos() -> list[str]:
    """mpremote's own search takes any USB serial port and skips busy ones, so it is not used."""
    return sorted(
        port.device for port in list_ports.comports() if (port.vid, port.pid) == _MICROPYTHON
    )


def bootsel_drives() -> dict[Path, str]:
    """Each drive, with its chip's Board-ID: RPI-RP2 or RP2350."""
    drives = {}
    for partition in psutil.disk_partitions():
        with suppress(OSError):
            info = Path(partition.mountpoint, "INFO_UF2.TXT").read_text(errors="replace")
            if chip := re.search(r"Board-ID: (RPI-RP2|RP2350)", info):
                drives[Path(partition.mountpoint)] = chip[1]
    return drives


def choose(port: str | None) -> str:
    """The device that --port means, in any of mpremote's spellings, or else the only Pico."""
    if port is None or port == "auto":
        return _only_pico()
    if port.startswith("id:"):
        for found in list_ports.comports():
            if found.serial_number == port[3:]:
                return found.device
        raise UserError(f"No board has the serial number {port[3:]}. See `mpremote connect list`.")
    if shortcut := re.fullmatch(r"([auc])(\d+)", port):
        return _SHORTCUTS[shortcut[1]] + shortcut[2]
    return port.removeprefix("port:")


def _only_pico() -> str:
    found = picos()
    if len(found) > 1:
        raise UserError(f"Several Picos are plugged in ({', '.join(found)}). Pick one with --port.")
    if found:
        return found[0]
    for drive in bootsel_drives():
        raise UserError(
            f"The Pico at {drive} is in BOOTSEL mode. Copy MicroPython onto that drive from "
            "https://micropython.org/download/, or plug it in again without holding the button."
        )
    raise UserError("No Pico found. Plug one in, with a cable that carries data as well as power.")
