"""The settings."""

from kazuate.games.flow import or_back
from kazuate.games.saving import warn_unless
from kazuate.kit import DISPLAYS, SIZES, Kit
from kazuate.ui import pictures, words
from kazuate.ui.ask import Ask
from kazuate.ui.choose import Choose
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeAlias

    from kazuate.ui.screen import Flow

    # A name in the settings file, its title, its values, and what each value is called.
    Setting: TypeAlias = tuple[str, str, Sequence[Any], Sequence[str]]


def play(kit: Kit) -> "Flow[str]":
    index = 0
    while True:
        settings = _settings()
        titles = [setting[1] for setting in settings] + [
            t("Erase records"),
            t("Self-test"),
            t("Menu"),
        ]
        index = yield Choose(t("Settings"), titles, index, [pictures.COG] * len(titles))
        if index < len(settings):
            yield from or_back(_change(kit, settings[index]))
        elif index == len(settings):
            yield from or_back(_erase(kit))
        else:
            return "selftest" if index == len(settings) + 1 else "menu"


def _settings() -> "list[Setting]":
    languages = words.languages()
    return [
        ("language", t("Language"), languages, [words.name_of(each) for each in languages]),
        ("size", t("Numbers"), SIZES, [f"1-{size}" for size in SIZES]),
        ("brightness", t("Brightness"), (1, 2, 3), (t("Dim"), t("Medium"), t("Bright"))),
        ("turned_over", t("Turn picture"), (False, True), (t("This way up"), t("Turned over"))),
        ("display", t("Display chip"), DISPLAYS, (t("Find it for me"), "SSD1306", "SH1106")),
    ]


def _change(kit: Kit, setting: "Setting") -> "Flow[None]":
    name, title, values, labels = setting
    now = kit.settings[name]
    index = yield Choose(title, labels, values.index(now) if now in values else 0)
    saved = kit.settings.set(**{name: values[index]})
    words.use(kit.settings["language"])
    yield from warn_unless(saved)


def _erase(kit: Kit) -> "Flow[None]":
    if (yield Ask(t("Erase all your records for ever?"), t("Erase records"), pictures.OWL_PUZZLED)):
        yield from warn_unless(kit.records.reset())
