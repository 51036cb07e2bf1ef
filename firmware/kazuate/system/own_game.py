"""Plays a game from my_games/, and explains its mistakes to whoever wrote it."""

from kazuate.game import _ChooseItem
from kazuate.session import Session
from kazuate.system import advice
from kazuate.system.menu import title_of
from kazuate.ui import pictures
from kazuate.ui.ask import Opening, Say
from kazuate.ui.fonts import SMALL
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from kazuate.kit import Kit
    from kazuate.ui.screen import Flow

MOST_BYTES = 16_000


def play(kit: "Kit", path: str) -> "Flow[None]":
    name = path.split("/")[-1]
    yield Opening(title_of(name), t("Your own game"), pictures.STAR)
    session = Session.current = Session(kit, SMALL.fit(title_of(name), 128))
    source = ""
    try:
        source = _read(kit, path)
        yield from _steps(session, _start(name, source))
    except SystemExit:
        pass
    except Exception as error:
        # With a screen never shown, whatever else went wrong probably followed from that.
        cause = advice.forgot_yield(source) if session.made else error
        text, line = advice.explain(cause, name, source)
        place = t("{}, line {}", SMALL.fit(name, 70), line) if line else name
        yield Say(SMALL.fit(text.replace("\n", " "), 400), SMALL.fit(place, 128))


def _read(kit: "Kit", path: str) -> str:
    content = kit.once(lambda: kit.store.files.read(path, MOST_BYTES + 1)) or b""
    if len(content) > MOST_BYTES:
        raise ValueError(t("This file is too long for me."))
    return content.decode().replace("\ufeff", "")


def _start(name: str, source: str) -> "Any":
    names: dict[str, Any] = {"__name__": name, "input": _no_input}
    exec(compile(source, name, "exec"), names)
    advice.check_helpers(source)
    flow = names["play"]() if "play" in names else None
    if not hasattr(flow, "send"):
        raise ValueError(t("A game needs def play(): with a yield inside it."))
    return flow


def _steps(session: Session, flow: "Any") -> "Flow[None]":
    answer = None
    while True:
        Session.current = session
        try:
            screen = flow.send(answer)
        except StopIteration:
            if session.made:
                raise ValueError
            return
        if session.made != [screen]:
            raise ValueError(t("After yield comes say, ask, choose or pick_number."))
        session.made = []
        answer = yield screen
        if isinstance(screen, _ChooseItem):
            answer = screen.items[answer]  # Not an earlier run's, which may be altered.


def _no_input(*_: object) -> None:
    raise ValueError(t("There is no keyboard. Use ask, choose or pick_number."))
