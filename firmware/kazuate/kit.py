"""What a game is given to play with: chance, the settings and the records."""

from kazuate.store import Document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from kazuate.store import Field, Files

SETTINGS = "kazuate-settings.txt"
PHRASES = "kazuate-phrases.txt"
ADDED = "my_games"  # The folder of games that users write.
MOST_ADDED_BYTES = 16_000
DISPLAYS = ("auto", "ssd1306", "sh1106")
SIZES = (8, 16, 32, 64)

FIELDS: "dict[str, Field]" = {
    "language": ("en", lambda value: isinstance(value, str)),
    "size": (64, lambda value: type(value) is int and value in SIZES),
    "brightness": (2, lambda value: type(value) is int and 1 <= value <= 3),
    "turned_over": (False, lambda value: type(value) is bool),
    "display": ("auto", lambda value: value in DISPLAYS),
}


class Kit:
    def __init__(self, random_below: "Callable[[int], int]", files: "Files") -> None:
        self.random_below = random_below
        self.files = files
        self.settings = Document(files, SETTINGS, FIELDS)
        self.last_opened = ""  # The game that the menu's cursor starts on.
        self.last_trick: tuple[bytes, int] | None = None  # Its deck, and the code that was spelt.
        self.buttons_down = 0  # For the self-test.
        self.crash: Exception | None = None  # Set while the crash screen is up.
        self._records: Document | None = None

    @property
    def records(self) -> Document:
        """Read on first use: the mind reader needs neither the time nor the RAM."""
        if self._records is None:
            from kazuate import records

            self._records = Document(self.files, records.FILE, records.FIELDS)
        return self._records

    def put_records_away(self) -> None:
        if self._records and self._records.saved:
            self._records = None
