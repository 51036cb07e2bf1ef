"""Playing on an emulated kit's USB console."""

from emulator.by_label import ByLabel
from emulator.chip import Chip
from kazuate.ui.words import t


class Typist(ByLabel):
    def __init__(self, chip: Chip) -> None:
        self.chip = chip
        self.text = ""  # The last screen printed.
        chip.run(100)
        self.type(" ")
        if not chip.bus.panel:
            chip.run(150)  # The warning follows, and then the same screen again.

    def type(self, keys: str) -> None:
        """An animation that would end by itself is skipped."""
        for key in keys:
            self.chip.cable.received.clear()
            self.chip.cable.send(key.encode())
            self.read()
            if t("Skip") in self.buttons():
                self.type("y")

    def wait_for(self, words: str) -> None:
        """Let time pass until a screen with these words is printed."""
        self.chip.run_until(lambda: t(words).encode() in self.chip.cable.received, 20_000)
        self.read()

    def read(self) -> None:
        received = self.chip.cable.received
        self.chip.run_until(
            lambda: received.endswith(b"\r\n\r\n") and b"[m]" in received, step_ms=2
        )
        self.text = received.decode().replace("\r", "").strip().split("\n\n")[-1]
        received.clear()
