"""Arithmetic on MicroPython's millisecond clock, which wraps round every 12 days."""

_MASK = 0x3FFFFFFF  # Written out: older releases would keep PERIOD - 1 as a big integer.
PERIOD = _MASK + 1


def since(now: int, then: int) -> int:
    """Milliseconds from `then` to `now`, right across a wrap."""
    return (now - then) & _MASK
