"""Dimming a picture that nobody is looking at, because a still one burns in."""

from kazuate.ticks import since

DARK, DIM, AWAKE = range(3)  # The first two are also the panel's light, in renderer.Look.
_DIM_MS = 60_000
_DARK_MS = 300_000


class Rest:
    def __init__(self, enabled: bool) -> None:
        self.state = AWAKE
        self._enabled = enabled
        self._touched_at: int | None = None  # None until the next update gives the time.

    def touch(self) -> None:
        """The player has done something."""
        self._touched_at = None

    def update(self, now: int) -> None:
        if self._touched_at is None:
            self._touched_at = now
            self.state = AWAKE
        elif self._enabled and self.state != DARK:
            idle_ms = since(now, self._touched_at)
            if idle_ms >= _DIM_MS:
                self.state = DARK if idle_ms >= _DARK_MS else DIM
