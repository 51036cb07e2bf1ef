"""Emulated kits on the bench."""

import subprocess
import time
from tempfile import TemporaryFile

from emulator.cable import Socket
from emulator.chip import Chip
from kazuate_tools import bundle
from kazuate_tools.fakes.panel import Panel
from support.command import KAZUATE


def kit(stock, extra=(), panel=Panel):
    chip = Chip(stock, panel and panel())
    chip.put(bundle.build(source=False) | dict(extra))
    return chip


def wait_for_picture(chip):
    chip.run_until(lambda: any(chip.bus.panel.frame()))
    chip.settle(60)


def press(chip, buttons, quiet_ms=150):
    chip.press(buttons)
    chip.settle(quiet_ms)
    return chip.bus.panel.frame()


def run_beside(chips, command, status=0):
    """Run the chips while `command(urls)` runs, and return what it printed."""
    sockets = [Socket(chip.cable) for chip in chips]
    deadline = time.monotonic() + 420
    with TemporaryFile("w+", encoding="utf-8") as log:
        process = subprocess.Popen(command([each.url for each in sockets]), stdout=log, stderr=log)
        try:
            while process.poll() is None:
                assert time.monotonic() < deadline
                for chip, each in zip(chips, sockets, strict=True):
                    chip.run(1)
                    each.pump()
        finally:
            process.kill()
            for each in sockets:
                each.close()
        log.seek(0)
        printed = log.read()
    assert process.returncode == status, printed
    return printed


def kazuate_on(chip, *arguments, status=0):
    return run_beside(
        [chip], lambda urls: [*KAZUATE, *map(str, arguments), "--port", urls[0]], status
    )


class Typist:
    """Plays on a chip's USB console. `text` is the last screen printed."""

    def __init__(self, chip):
        self.chip = chip
        chip.run(100)
        self.type(" ")

    def type(self, keys):
        for key in keys:
            self.chip.cable.received.clear()
            self.chip.cable.send(key.encode())
            self.read()

    def read(self):
        received = self.chip.cable.received
        self.chip.run_until(
            lambda: received.endswith(b"\r\n\r\n") and b"[m]" in received, step_ms=2
        )
        self.text = received.decode().replace("\r", "").strip().split("\n\n")[-1]
        received.clear()

    def choose(self, keys, *labels):
        self.type(keys)
        for label in labels:
            assert f" {label}" in self.text
            while f"> {label}" not in self.text:
                self.type("n")
            self.type("y")
