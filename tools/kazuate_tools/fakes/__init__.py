"""Fake hardware, shared by the simulator and the tests. Most of it runs on MicroPython too."""

import sys


def install() -> None:
    """Make `import machine` and `import framebuf` work. Call it before importing the firmware."""
    from kazuate_tools.fakes import machine

    sys.modules["machine"] = machine
    if sys.implementation.name != "micropython":
        from kazuate_tools.fakes import framebuf

        sys.modules["framebuf"] = framebuf
