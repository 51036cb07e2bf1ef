"""A log of recent tracebacks, kept on the flash."""

import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.storage.store import Files

FILE = "kazuate-crashes.txt"
MOST_BYTES = 2048


def describe(error: BaseException) -> str:
    text = io.StringIO()
    if sys.implementation.name == "micropython":
        sys.print_exception(error, text)
    else:
        __import__("traceback").print_exception(error, file=text, chain=False)
    return str(text.getvalue())


def places(traceback: str) -> list[tuple[str, str]]:
    """Each file and line number in a traceback, the innermost last."""
    found = []
    for line in traceback.split("\n"):
        if line.startswith('  File "') and '", line ' in line:
            path, rest = line[8:].split('", line ', 1)
            found.append((path.replace("\\", "/"), rest.split(",")[0]))
    return found


def append(files: "Files", traceback: str) -> None:
    """Add a traceback, dropping the oldest lines to stay within MOST_BYTES."""
    try:
        log = (files.read(FILE, MOST_BYTES) or b"") + traceback.encode()
        if len(log) > MOST_BYTES:
            log = log[-MOST_BYTES:].split(b"\n", 1)[-1]
        files.write(FILE, log)
    except (OSError, MemoryError):
        pass  # With the flash or the heap full, the screen still says where it happened.
