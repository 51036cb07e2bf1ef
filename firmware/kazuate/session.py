"""What the calls in kazuate.game act on: one go at a game of your own."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.kit import Kit
    from kazuate.ui.screen import Screen


class Session:
    current: "Session"

    def __init__(self, kit: "Kit", title: str) -> None:
        self.kit = kit
        self.title = title
        self.made: list[Screen] = []  # Since the game last yielded.

    def make(self, screen: "Screen") -> "Screen":
        if self.made:
            raise ForgotYield
        self.made.append(screen)
        return screen


class ForgotYield(Exception):
    """A screen was made, and never shown."""
