"""The heart of the kit: gestures in, the game resumed, a frame out. Nothing here blocks."""

from kazuate import loader
from kazuate.kit import Kit
from kazuate.ticks import since
from kazuate.ui import fonts, words
from kazuate.ui.canvas import Canvas
from kazuate.ui.gestures import BOTH, LEFT, MENU, RIGHT, Gestures
from kazuate.ui.rest import AWAKE, Rest
from kazuate.ui.screen import STAY, Back, Screen

KEYS = {"n": LEFT, "y": RIGHT, "b": BOTH, "m": MENU}


class App:
    def __init__(self, kit: Kit, game: str = "mind", rests: bool = True) -> None:
        self.kit = kit
        self.canvas = Canvas()
        self.screen = Screen()
        self.shown = 0  # Goes up whenever the screen's text form may have changed.
        self._gestures = Gestures()
        self._rest = Rest(rests)
        self._inverted = 0  # The labels that the frame shows as pressed.
        self._stale = True
        self._started_at = -1  # When the screen began to move.
        self._held_from_power_on = game == "selftest"
        self._spare: Canvas | None = None
        self._in_spare: Screen | None = None
        self._resident = loader.loaded()
        self._open(game)

    def tick(self, now: int, buttons: int) -> bool:
        """Call every few milliseconds. Returns whether `canvas.frame` or `look` has changed."""
        try:
            self._listen(now, buttons)
            if self.screen.moving:
                self._animate(now)
            drawn = self._draw()
        except Exception as error:
            self._crash(error)
            drawn = self._draw()
        return self._rest.update(now) or drawn

    def key(self, char: str) -> bool:
        """Take a key of the text mode, and return whether it is one. The next tick draws it."""
        gesture = KEYS.get(char.lower())
        if gesture:
            try:
                self._act(gesture)
            except Exception as error:
                self._crash(error)
        return gesture is not None

    def look(self) -> tuple[int, bool, str]:
        """The panel's light from 0 (dark) to 4, whether it is turned over, and its chip."""
        settings = self.kit.settings
        light = 1 + settings["brightness"] if self._rest.state == AWAKE else self._rest.state
        return light, settings["turned_over"], settings["display"]

    def _listen(self, now: int, buttons: int) -> None:
        gesture = self._gestures.update(now, buttons, self.screen.repeating)
        if self._gestures.down != self.kit.buttons_down:
            self.kit.buttons_down = self._gestures.down
            self._rest.stirred = True
            if self._held_from_power_on or self._rest.state != AWAKE:
                self._gestures.cancel()  # That press, like one that wakes the kit, answers nothing.
                gesture = 0
        self._held_from_power_on = False
        if gesture:
            self._act(gesture)

    def _act(self, gesture: int) -> None:
        self._rest.stirred = True
        if gesture == MENU:
            self._open("menu")
        elif gesture == BOTH:
            if self.screen.back():
                self._changed()
            else:
                self._resume(None, back=True)
        else:
            answer = self.screen.press(gesture == RIGHT)
            if answer is STAY:
                self._changed()
            else:
                self._resume(answer)

    def _animate(self, now: int) -> None:
        if self._started_at < 0:
            self._started_at = now
        if self.screen.advance(since(now, self._started_at)):
            self._stale = True
        if not self.screen.moving:
            self._started_at = -1
            if self.screen.passing:
                self._resume(None)

    def _draw(self) -> bool:
        pressed = self._gestures.down
        if self._stale:
            self._render()
        elif pressed == self._inverted:
            if self.screen.upcoming is not self._in_spare and not pressed:
                self._draw_ahead()
            return False
        self.screen.invert_labels(self.canvas, pressed ^ self._inverted)
        self._inverted = pressed
        return True

    def _render(self) -> None:
        if self._spare and self.screen is self._in_spare:
            self.canvas.frame[:] = self._spare.frame
        else:
            self.screen.render(self.canvas)
        self.screen.finish(self.canvas)
        if not self.screen.moving:
            fonts.forget_glyphs()
        self._in_spare = None
        self._stale = False
        self._inverted = 0

    def _draw_ahead(self) -> None:
        """Draw the next screen while the player is still reading this one."""
        self._in_spare = self.screen.upcoming
        if self._in_spare:
            self._spare = self._spare or Canvas()
            self._in_spare.render(self._spare)
            fonts.forget_glyphs()

    def _crash(self, error: Exception) -> None:
        if self.kit.crash:
            raise error  # The crash screen itself has failed. The prompt is all that is left.
        self.kit.crash = error
        self._open("crash")

    def _open(self, game: str) -> None:
        if game not in ("menu", "crash"):
            self.kit.last_opened = game
        if game != "crash":
            self.kit.crash = None
        self.screen = Screen()  # The last game goes before the next one comes.
        self._spare = self._in_spare = None
        self._flow = loader.play(self.kit, game)
        loader.unload_all_but(self._resident)
        self.kit.put_records_away()
        words.use(self.kit.settings["language"])
        self._resume(None)

    def _resume(self, answer: object, back: bool = False) -> None:
        try:
            self.screen = self._flow.throw(Back()) if back else self._flow.send(answer)
        except StopIteration as end:
            self._open(end.value or "menu")
        except Back:
            self._open("menu")
        except Exception as error:
            self._crash(error)
        else:
            self._gestures.cancel()  # A press belongs to the screen that it began on.
            self._started_at = -1
            self._changed()

    def _changed(self) -> None:
        self._stale = True
        self.shown += 1
