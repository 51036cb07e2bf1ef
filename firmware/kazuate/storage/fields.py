"""What a saved value is, and the few that belong to no one game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SETTINGS = "kazuate-settings.txt"
RECORDS = "kazuate-records.txt"
UNTIL_POWER_OFF = ""  # In place of a file.


class Field:
    """A named value in a file. It is `default` until it is saved, and if `is_valid` refuses it."""

    def __init__(
        self, file: str, name: str, default: object, is_valid: "Callable[[Any], bool]"
    ) -> None:
        self.file = file
        self.name = name
        self.default = default
        self.is_valid = is_valid


class Setting(Field):
    """A field that holds one of a few choices."""

    def __init__(self, name: str, default: object, choices: "tuple[Any, ...]") -> None:
        super().__init__(SETTINGS, name, default, self._is_a_choice)
        self.choices = choices

    def _is_a_choice(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.choices


def is_count(value: object, most: int = 999_999_999) -> bool:
    return type(value) is int and 0 <= value <= most


LANGUAGE = Field(SETTINGS, "language", "en", lambda value: isinstance(value, str))
SIZE = Setting("size", 64, (8, 16, 32, 64))
BRIGHTNESS = Setting("brightness", 2, (1, 2, 3))
TURNED_OVER = Setting("turned_over", False, (False, True))
DISPLAY = Setting("display", "auto", ("auto", "ssd1306", "sh1106"))
# Set just before the Pico restarts itself, to get out of a game.
WAS_STUCK = Setting("was_stuck", False, (False, True))

# False in a browser, which has no display chip to choose and no wiring to test.
HAS_WIRES = Field(UNTIL_POWER_OFF, "has_wires", True, lambda value: True)
# For "How it works": the last trick's deck, its answers, and the player's number (0 in Fibber).
LAST_TRICK = Field(UNTIL_POWER_OFF, "last_trick", None, lambda value: True)
