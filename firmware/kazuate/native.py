"""Loads the drawing loops in ui/loops.py, as fast as this Python can run them.

They are written in viper, which MicroPython turns into machine code, and they are plain Python too.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PRECOMPILED = "_armv6m"  # Ends the name of the machine code that `kazuate flash` adds.


def load(name: str) -> "Any":
    # Where the firmware was copied as source, machine code left from before may be out of date.
    for attempt in (name + PRECOMPILED, name) if __file__.endswith(".mpy") else (name,):
        try:
            __import__(attempt)
            return sys.modules[attempt]
        except (ImportError, NameError, SyntaxError, ValueError):
            sys.modules.pop(attempt, None)  # It is for another MicroPython, or another processor.
    return _as_plain_python(name)


def _as_plain_python(name: str) -> object:
    """For CPython, and for a MicroPython that makes no machine code, such as the browser's."""
    path = __file__[: __file__.rfind("kazuate")] + name.replace(".", "/") + ".py"
    with open(path) as file:
        source = file.read().replace("@micropython.viper", "")
    names: dict[str, Any] = {"__name__": name, "ptr8": bytes, "ptr16": bytes}
    exec(compile(source, path, "exec"), names)
    return type("Loops", (), names)
