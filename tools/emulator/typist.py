"""Playing on an emulated kit's USB console."""

from emulator.chip import Chip


class Typist:
    def __init__(self, chip: Chip) -> None:
        self.chip = chip
        self.text = ""  # The last screen printed.
        chip.run(100)
        self.type(" ")
        if not chip.bus.panel:
            chip.run(150)  # The warning follows, and then the same screen again.

    def type(self, keys: str) -> None:
        for key in keys:
            self.chip.cable.received.clear()
            self.chip.cable.send(key.encode())
            self.read()

    def read(self) -> None:
        received = self.chip.cable.received
        self.chip.run_until(
            lambda: received.endswith(b"\r\n\r\n") and b"[m]" in received, step_ms=2
        )
        self.text = received.decode().replace("\r", "").strip().split("\n\n")[-1]
        received.clear()

    def choose(self, keys: str, *labels: str) -> None:
        self.type(keys)
        for label in labels:
            assert f" {label}" in self.text, self.text
            while f"> {label}" not in self.text:
                self.type("n")
            self.type("y")
