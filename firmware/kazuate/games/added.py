"""Plays a game from my_games/, and explains its mistakes to whoever wrote it."""

from kazuate import game
from kazuate.games import advice
from kazuate.games.flow import or_back
from kazuate.games.menu import title_of
from kazuate.kit import ADDED, MOST_ADDED_BYTES, Kit
from kazuate.ui import pictures
from kazuate.ui.ask import Opening, Say
from kazuate.ui.fonts import SMALL
from kazuate.ui.screen import Back, Screen
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from kazuate.ui.screen import Flow

_MOST_REMEMBERED = 200


def play(kit: Kit) -> "Flow[None]":
    name = kit.last_opened.split(":", 1)[1]
    while (yield Opening(title_of(name), t("Your own game"), pictures.STAR)):
        yield from or_back(Run(kit, name).play())


class Run:
    """One go at a game. Its author writes no code for Back: the game is started again, and is
    given the same answers and the same luck, all but the last."""

    def __init__(self, kit: Kit, name: str) -> None:
        self.title = SMALL.fit(title_of(name), 128)
        self._kit = kit
        self._name = name
        self._source = ""
        self._unshown: Screen | None = None
        self._luck: list[int] = []
        self._drawn = 0
        self._answers: list[object] = []

    def made(self, screen: Screen) -> Screen:
        if self._unshown:
            raise advice.forgot_yield(self._source)
        self._unshown = screen
        return screen

    def random_below(self, bound: int) -> int:
        self._drawn += 1
        if self._drawn <= len(self._luck):
            return self._luck[self._drawn - 1] % bound
        number = self._kit.random_below(bound)
        if len(self._luck) < _MOST_REMEMBERED:
            self._luck.append(number)
        return number

    def play(self) -> "Flow[None]":
        game._playing[:] = [self]
        while True:
            try:
                yield from self._steps()
                return
            except Back:
                if not 0 < len(self._answers) < _MOST_REMEMBERED or self._drawn > _MOST_REMEMBERED:
                    raise
                self._answers.pop()
            except SystemExit:
                return
            except Exception as error:
                # With a screen never shown, whatever else went wrong probably followed from that.
                cause = advice.forgot_yield(self._source) if self._unshown else error
                text, line = advice.explain(cause, self._name, self._source)
                place = t("{}, line {}", SMALL.fit(self._name, 70), line) if line else self._name
                yield Say(SMALL.fit(text.replace("\n", " "), 400), SMALL.fit(place, 128))
                return

    def _steps(self) -> "Flow[None]":
        self._drawn = 0
        flow, answer, step = self._start(), None, 0
        while True:
            try:
                screen = flow.send(answer)
            except StopIteration:
                if self._unshown:
                    raise advice.forgot_yield(self._source)
                return
            if not isinstance(screen, Screen) or screen is not self._unshown:
                raise ValueError(t("After yield comes say, ask, choose or pick_number."))
            self._unshown = None
            if step < len(self._answers):
                answer = self._answers[step]
            else:
                answer = yield screen
                if step < _MOST_REMEMBERED:
                    self._answers.append(answer)
            step += 1

    def _start(self) -> "Any":
        content = self._kit.files.read(f"{ADDED}/{self._name}", MOST_ADDED_BYTES + 1) or b""
        if len(content) > MOST_ADDED_BYTES:
            raise ValueError(t("This file is too long for me."))
        self._source = content.decode().replace("\ufeff", "")
        names: dict[str, Any] = {"__name__": self._name, "input": _no_input}
        exec(compile(self._source, self._name, "exec"), names)
        advice.check_helpers(self._source)
        flow = names["play"]() if "play" in names else None
        if not hasattr(flow, "send"):
            raise ValueError(t("A game needs def play(): with a yield inside it."))
        return flow


def _no_input(*_: object) -> None:
    raise ValueError(t("There is no keyboard. Use ask, choose or pick_number."))
