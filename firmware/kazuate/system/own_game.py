"""Plays a game from my_games/, and explains its mistakes to whoever wrote it."""

import gc

from kazuate import game
from kazuate.api import Mistake, memory
from kazuate.api.session import GENERATOR, Session
from kazuate.system.menu import title_of
from kazuate.ui import pictures
from kazuate.ui.ask import Opening, Say
from kazuate.ui.fonts import SMALL
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from kazuate.kit import Flow, Kit

MOST_BYTES = 16_000


def play(kit: "Kit", path: str) -> "Flow[None]":
    name = path.split("/")[-1]
    yield Opening(title_of(name), t("Your own game"), pictures.STAR)
    session = Session(kit, title_of(name), memory.field(f"kazuate-game-{name[:-3]}.txt", "values"))
    program = _Program(name, session)
    try:
        yield from session.play(lambda: program.start(path))
    except Exception as error:
        yield _Advice(name, *program.explain(error))


class _Advice(Say):
    """Shows as much of the advice as fits. `mistake` has all of it, for an editor to mark."""

    def __init__(self, name: str, advice: str, line: int) -> None:
        advice = advice[:300].replace("\n", " ")
        place = t("{}, line {}", SMALL.fit(name, 70), line) if line else name
        super().__init__(" ".join(SMALL.wrap(advice, 124)[:6]), SMALL.fit(place, 128))
        self.mistake = {"advice": advice, "line": line}


class _Program:
    def __init__(self, name: str, session: Session) -> None:
        self._name = name
        self._session = session
        self._text = ""
        self._names: dict[str, Any] = {}
        self._discarded: dict[str, bool] = {}
        session.is_discarded = self._is_discarded

    def start(self, path: str) -> object:
        self._text = self._read(path)
        if "\t" in self._text:
            from kazuate.system import source

            if source.mixed_indent(source.lines(self._text)):
                raise IndentationError
        names = self._names
        names.update({"__name__": self._name, "input": _no_input, "quit": _quit, "exit": _quit})
        exec(compile(self._text, self._name, "exec"), names)
        for name, value in list(names.items()):
            if type(value) in _FUNCTIONS and name not in game.__all__ and self._is_called(name):
                names[name] = self._watched(name, value)
        return names["play"]() if "play" in names else None

    def explain(self, error: Exception) -> tuple[str, int]:
        variables = [name for name, value in self._names.items() if not callable(value)]
        self._names.clear()  # Free the game's variables, in case it has used up the memory.
        gc.collect()
        from kazuate.system import advice

        return advice.explain(error, self._name, self._text, variables)

    def _read(self, path: str) -> str:
        kit = self._session.kit
        content = kit.once(lambda: kit.store.files.read(path, MOST_BYTES + 1)) or b""
        if len(content) > MOST_BYTES:
            raise Mistake(t("This file is too long for me."))
        try:
            return content.decode().replace("\ufeff", "")
        except UnicodeError:
            raise Mistake(t("I cannot read these letters. Save the file as UTF-8."))

    def _is_called(self, name: str) -> bool:
        """A quick text search for a call of `name` that stands as a statement."""
        return any(f"{before}{name}(" in self._text for before in ("  ", "\t", ": "))

    def _watched(self, name: str, function: "Callable[..., Any]") -> "Callable[..., Any]":
        """Wrap a function to catch a missing `yield from`, which Python would silently ignore."""
        session = self._session

        def started(generator: "Any") -> "Any":
            session.shown(generator)
            return (yield from generator)

        def call(*arguments: object, **options: object) -> object:
            result = function(*arguments, **options)
            return started(session.made(result, name)) if type(result) is GENERATOR else result

        return call

    def _is_discarded(self, calls: list[str]) -> bool:
        from kazuate.system import source

        for call in calls:
            if call not in self._discarded:
                self._discarded[call] = bool(source.discarding(source.lines(self._text), [call]))
        return any(self._discarded[call] for call in calls)


def _no_input(*_: object) -> None:
    raise Mistake(t("There is no keyboard. Use ask, choose or pick_number."))


def _quit(*_: object) -> None:
    raise SystemExit


_FUNCTIONS = (type(_quit), type(play))  # On MicroPython, a def that yields has a type of its own.
