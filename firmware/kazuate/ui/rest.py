"""Dimming a picture that nobody is looking at, because a still one burns in."""

from kazuate.ticks import since

DARK, DIM, AWAKE = range(3)
_DIM_MS = 60_000
_DARK_MS = 300_000


class Rest:
    def __init__(self, ever: bool) -> None:
        self._ever = ever
        self.state = AWAKE
        self.stirred = True  # Set this whenever the player does something.
        self._stirred_at = 0

    def update(self, now: int) -> bool:
        """Returns whether the state has changed."""
        before = self.state
        if self.stirred:
            self.stirred = False
            self._stirred_at = now
            self.state = AWAKE
        elif self._ever and before != DARK and since(now, self._stirred_at) >= _DIM_MS:
            self.state = DARK if since(now, self._stirred_at) >= _DARK_MS else DIM
        return self.state != before
