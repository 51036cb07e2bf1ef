"""What several games share: screens, the canvas, fonts and words.

This file loads the drawing loops in loops.py, in the fastest form that this Python can run. They
are written in viper, which MicroPython turns into machine code, and they are plain Python too.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PRECOMPILED = "_armv6m"  # The suffix of the precompiled loops that `kazuate flash` adds.
_LOOPS = "kazuate.ui.loops"


def load_loops() -> "Any":
    # A firmware copied as source ignores precompiled loops, which may be from an older install.
    for attempt in (_LOOPS + PRECOMPILED, _LOOPS) if __file__.endswith(".mpy") else (_LOOPS,):
        try:
            __import__(attempt)
            return sys.modules[attempt]
        except (ImportError, NameError, SyntaxError, ValueError):
            sys.modules.pop(attempt, None)  # It is for another MicroPython, or another processor.
    return _as_plain_python()


def _as_plain_python() -> object:
    """For CPython, and for a MicroPython that makes no machine code, such as the browser's."""
    path = __file__[: __file__.rfind("__init__")] + "loops.py"
    with open(path) as file:
        source = file.read().replace("@micropython.viper", "")
    names: dict[str, Any] = {"__name__": _LOOPS, "ptr8": bytes, "ptr16": bytes}
    exec(compile(source, path, "exec"), names)
    return type("Loops", (), names)
