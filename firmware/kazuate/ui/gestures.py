"""Turns two bouncing contacts into what the player meant."""

from kazuate.ticks import since

# The first three are also the bits of `buttons`.
LEFT = 1
RIGHT = 2
BOTH = LEFT | RIGHT
MENU = 4

SETTLE_MS = 15  # A contact that has been still for this long has stopped bouncing.
_GLITCH_MS = 12  # No finger is this quick.
_MENU_MS = 1000
_REPEAT_AFTER_MS = 450
_REPEAT_EVERY_MS = 150


class _Contact:
    """One debounced button. The first edge after a quiet spell counts at once: that is what
    makes the kit feel instant. Later edges count only when the contact is still again."""

    def __init__(self) -> None:
        self.down = False
        self.bouncing = False
        self.moved_at = 0
        self._raw = False

    def update(self, now: int, raw: bool) -> None:
        if self.bouncing and since(now, self.moved_at) >= SETTLE_MS:
            self.bouncing = False
        if not self.bouncing:
            self.down = raw
        if raw != self._raw:
            self._raw = raw
            self.bouncing = True
            self.moved_at = now


class Gestures:
    def __init__(self) -> None:
        self.down = 0  # The buttons that are down now, debounced.
        self._left = _Contact()
        self._right = _Contact()
        self._idle = True
        self._idle_at = 0
        self._involved = 0  # Every button that has been down since both were last up.
        self._spent = False  # This press has acted already, so its release does nothing.
        self._held_at = 0
        self._repeat_ms = 0

    def cancel(self) -> None:
        """Let the press in progress, if there is one, end without acting."""
        self._spent = self._involved != 0
        self._repeat_ms = 0

    def update(self, now: int, buttons: int, repeating: int = 0) -> int:
        """Take one sample. Return LEFT, RIGHT, BOTH or MENU when a gesture ends, otherwise 0.

        The buttons in `repeating` act again and again while they are held.
        """
        if self._idle and not buttons:
            self._idle_at = now
            return 0
        left, right = self._left, self._right
        left.update(now, buttons & LEFT != 0)
        right.update(now, buttons & RIGHT != 0)
        down = (LEFT if left.down else 0) | (RIGHT if right.down else 0)
        self._idle = not (down or left.bouncing or right.bouncing)
        if down == self.down:
            return self._hold(now, repeating)
        if down ^ self.down == BOTH and down and self.down:
            down = 0  # One came up and the other went down between samples. They did not overlap.
        if not self.down:
            self._repeat_ms = _REPEAT_AFTER_MS
        self.down = down
        self._held_at = now
        self._involved |= down
        return 0 if down else self._release()

    def _hold(self, now: int, repeating: int) -> int:
        held = since(now, self._held_at)
        if self.down == BOTH and held >= _MENU_MS and self._repeat_ms:
            self.cancel()
            return MENU
        if self._involved != BOTH and self.down & repeating and 0 < self._repeat_ms <= held:
            self._spent = True
            self._held_at = now
            self._repeat_ms = _REPEAT_EVERY_MS
            return self.down
        return 0

    def _release(self) -> int:
        gesture, spent = self._involved, self._spent
        self._involved, self._spent = 0, False
        # Measured from the last sample with nothing down: a press may have begun right after it.
        contact = self._left if gesture & LEFT else self._right
        glitch = since(contact.moved_at, self._idle_at) < _GLITCH_MS
        return 0 if spent or glitch else gesture
