"""Arithmetic on MicroPython's millisecond clock, which wraps round every 12 days."""

PERIOD = 1 << 30
_MASK = PERIOD - 1


def since(now: int, then: int) -> int:
    """Milliseconds from `then` to `now`, right across a wrap."""
    return (now - then) & _MASK
