"""Button samples and keys in, named events out. The Pico, the terminal and the browser share it."""

from kazuate import since
from kazuate.input.gestures import BACK, BOTH, BUTTON_OF, LEFT_PRESS, MENU, RIGHT_PRESS, Gestures

KEYS = {"n": LEFT_PRESS, "y": RIGHT_PRESS, "b": BACK, "m": MENU}
LOOK_MS = 300  # A press that begins sooner than this after a new screen cannot be meant for it.

DARK, DIM, AWAKE = range(3)  # The first two are also the panel's light, in renderer.Look.
_DIM_MS = 60_000
_DARK_MS = 300_000


class Rest:
    """Dims a picture that nobody is looking at, because a still one burns in."""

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


class Input:
    def __init__(self, rests: bool = True) -> None:
        self.rest = Rest(rests)
        self.down = 0  # The buttons that are down, without their bounce.
        self.pressing = 0  # Those of them whose press will count.
        self._gestures = Gestures()
        self.edge = self._gestures.edge
        self.was_quiet_until = self._gestures.was_quiet_until
        self._screen_is_new = False
        self._just_on = True
        self._shown_at: int | None = None
        self._too_early = 0  # The buttons that the press in progress may not answer with.

    @property
    def busy(self) -> bool:
        """Whether a press is under way, so that samples should come quickly."""
        return self._gestures.busy

    def sample(self, now: int, buttons: int, stepping: int = 0, repeating: int = 0) -> str | None:
        """Take the buttons' levels, and return an event if one has just happened.

        The buttons in `stepping` only move within the screen, so they are never too early.
        Those in `repeating` act again and again while they are held.
        """
        if self._screen_is_new:
            if self._shown_at is None:
                self._shown_at = now
            self._screen_is_new = since(now, self._shown_at) < LOOK_MS
        gestures = self._gestures
        event = gestures.update(now, buttons, repeating)
        if gestures.down != self.down:
            if not self.down:
                self._too_early = BOTH & ~stepping if self._screen_is_new else 0
            # The press that wakes the kit answers nothing, nor one held from power-on.
            if self._just_on or self.rest.state != AWAKE:
                self.cancel()
                event = None
            self.rest.touch()
            self.down = gestures.down
        self._just_on = False
        self.pressing = BOTH if self.down == BOTH else self.down & ~self._too_early
        self.rest.update(now)
        return None if event and BUTTON_OF.get(event, 0) & self._too_early else event

    def key(self, char: str) -> str | None:
        """The event that a key of the text mode stands for. A key is never too early."""
        event = KEYS.get(char.lower())
        if event:
            self.rest.touch()
            self._gestures.pressed |= BOTH if event == BACK else BUTTON_OF.get(event, 0)
        return event

    def take_presses(self) -> int:
        """For a frame loop: the buttons that have gone down since the last call."""
        pressed, self._gestures.pressed = self._gestures.pressed, 0
        return pressed

    def new_screen(self) -> None:
        """Start the pause in which a press answers nothing. It is timed from the next sample,
        by when the screen is on the panel. Both buttons together still count."""
        self._screen_is_new = True
        self._shown_at = None
        self._too_early = BOTH
        self._gestures.pressed = 0

    def cancel(self) -> None:
        """Let the press in progress end without acting, as when a finger slides off."""
        self._gestures.cancel()
        self._gestures.pressed = 0
        self._too_early = BOTH
