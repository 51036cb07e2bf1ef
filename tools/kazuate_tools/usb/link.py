"""A conversation with one board's MicroPython, through mpremote."""

import ast
import base64
import errno
import hashlib
import os
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from kazuate_tools.errors import UserError
from kazuate_tools.image.runtime import OLDEST

_PATIENCE_SECONDS = 30
_CHUNK = 3072
_SCRATCH = "/kazuate-upload.tmp"

# Sent once, so that each file then costs few round trips.
_HELPERS = """
import os, hashlib
from binascii import a2b_base64, b2a_base64
def digest(path):
    try:
        with open(path, 'rb') as file:
            sha = hashlib.sha256()
            while data := file.read(1024):
                sha.update(data)
        return sha.digest().hex()
    except OSError:
        return None
def make_folders(path):
    for end in range(1, len(path)):
        if path[end] == '/':
            try:
                os.mkdir(path[:end])
            except OSError:
                pass
"""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Link:
    """Paths are relative to the board's root, with forward slashes."""

    def __init__(self, device: str, transport: SerialTransport) -> None:
        self.device = device
        self._transport = transport

    def run(self, code: str) -> str:
        self._transport.exec_raw_no_follow(code)
        output, error = self._transport.follow(_PATIENCE_SECONDS)
        if error:
            raise TransportExecError(output, error.decode(errors="replace"))
        return str(output.decode(errors="replace"))

    def evaluate(self, expression: str) -> Any:
        return ast.literal_eval(self.run(f"print(repr({expression}))"))

    def board_id(self) -> str:
        return self.run("import machine\nprint(machine.unique_id().hex())").strip()

    def digests(self, paths: Iterable[str]) -> dict[str, str]:
        """The SHA-256 of each of these files that exists."""
        paths = list(paths)
        found = self.run(f"for p in {paths!r}: print(digest('/' + p))").split()
        return {path: sha for path, sha in zip(paths, found, strict=True) if sha != "None"}

    def read(self, name: str) -> bytes | None:
        if not self.digests([name]):
            return None
        lines = self.run(
            f"with open({'/' + name!r}, 'rb') as f:\n"
            "    while data := f.read(768): print(b2a_base64(data).decode())"
        )
        return base64.b64decode(lines)

    def write(self, name: str, content: bytes) -> None:
        """The file is put in place only when it is whole and has been read back."""
        code = f"f = open({_SCRATCH!r}, 'wb')\n"
        for start in range(0, len(content), _CHUNK):
            chunk = content[start : start + _CHUNK]
            self.run(code + f"f.write(a2b_base64({base64.b64encode(chunk)!r}))")
            code = ""
        written = self.run(code + f"f.close()\nprint(digest({_SCRATCH!r}))").strip()
        if written != digest(content):
            raise UserError(f"{name} reached {self.device} damaged. Try again, with another cable.")
        self.run(f"make_folders({'/' + name!r})\nos.rename({_SCRATCH!r}, {'/' + name!r})")

    def names(self, folder: str) -> list[str]:
        return list(self.evaluate(f"os.listdir({'/' + folder!r})"))

    def rename(self, old: str, new: str) -> None:
        self.run(f"os.rename({'/' + old!r}, {'/' + new!r})")

    def remove(self, path: str) -> None:
        self.run(f"os.remove({'/' + path!r})")


@contextmanager
def connect(device: str) -> Iterator[Link]:
    """Stop what the board is running, lend it out, and restart it afterwards."""
    try:
        transport = SerialTransport(device, timeout=_PATIENCE_SECONDS)
    except (TransportError, ValueError):
        raise UserError(_why_closed(device)) from None
    try:
        try:
            transport.enter_raw_repl()
        except TransportError:
            raise UserError(
                f"MicroPython does not answer on {device}. Check the port, or replug the board."
            ) from None
        link = Link(device, transport)
        _check_version(link)
        link.run(_HELPERS)
        yield link
    except TransportExecError as error:
        cause = error.error_output.strip().splitlines()[-1]
        if cause in ("OSError: 28", "OSError: [Errno 28] ENOSPC"):
            raise UserError(f"The flash on {device} is full. Delete some files.") from None
        raise UserError(f"The board on {device} said {cause}. Replug it and try again.") from None
    except (TransportError, OSError, ValueError, SyntaxError, struct.error):  # Or half an answer.
        raise UserError(f"Lost the board on {device}. Replug it and run this again.") from None
    finally:
        with suppress(OSError):
            if transport.in_raw_repl:
                transport.exit_raw_repl()
                transport.serial.write(b"\x04")  # A soft reset, which runs main.py.
                transport.read_until(1, b"soft reboot", timeout=2, timeout_overall=5)
        with suppress(OSError):
            transport.serial.close()


def _check_version(link: Link) -> None:
    link.run("import sys")
    name, version = link.evaluate("(sys.implementation.name, tuple(sys.implementation.version))")
    if name != "micropython" or version[:2] < OLDEST:
        raise UserError(
            f"The board on {link.device} runs {name} {version[0]}.{version[1]}, and Kazuate needs "
            "MicroPython 1.22 or later. Get it from https://micropython.org/download/."
        )


def _why_closed(device: str) -> str:
    """mpremote calls every failure "may be in use", so ask the port again for the real cause."""
    try:
        serial.serial_for_url(device, exclusive=True).close()
    except (OSError, ValueError) as error:
        code = getattr(error, "errno", None)
        # Windows refuses a port that another program holds as "access is denied".
        if code in (errno.EBUSY, errno.EAGAIN) or (os.name == "nt" and "Permission" in str(error)):
            return f"{device} is busy. Close Thonny or whatever else has it open."
        if code in (errno.EACCES, errno.EPERM):
            return (
                f"No permission to open {device}. "
                "Run `sudo usermod -aG dialout $USER`, then log out and in again."
            )
    return f"No board answers at {device}. Check the name, or leave out --port to search."
