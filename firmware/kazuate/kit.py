"""What a game is given to play with."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Kit:
    def __init__(self, random_below: "Callable[[int], int]") -> None:
        self.random_below = random_below
        self.last_opened = ""  # The game that the menu's cursor starts on.
