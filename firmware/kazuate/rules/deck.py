"""The trick: a number's place in the deck is its secret code, and each card asks about the code."""

from array import array

from kazuate.rules.flag_sort import FlagSort

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_ODD_NIBBLES = 0x6996  # Bit n is set where n has an odd number of ones.


def on_card(code: int, mask: int) -> bool:
    """Card q has the mask 1 << q. A mask of several bits asks if an odd number of them are set."""
    bits = code & mask
    return _ODD_NIBBLES >> ((bits ^ bits >> 4) & 15) & 1 == 1


def spell(answers: "Sequence[bool]") -> int:
    """The code that the answers spell. The first answer is its lowest bit."""
    code = 0
    for bit in range(len(answers)):
        if answers[bit]:
            code |= 1 << bit
    return code


class Deck:
    """The numbers from 1 to `size`, a power of two up to 256. Only making a deck allocates."""

    def __init__(self, size: int = 64) -> None:
        if not 2 <= size <= 256 or size & (size - 1):
            raise ValueError(f"a deck holds 2, 4, 8 ... 256 numbers, not {size}")
        self.size = size
        self.masks = tuple(1 << bit for bit in range(8) if 1 << bit < size)
        # Each byte is a number less one, so that 256 fits. A new deck has every
        # number at its own binary code, and the top number at code 0.
        self._order = bytearray(range(size - 1))
        self._order[:0] = bytes((size - 1,))
        self._card = array("H", range(size // 2))
        self._sorter = FlagSort(size)

    def copy(self) -> "Deck":
        deck = Deck(self.size)
        deck._order[:] = self._order
        return deck

    def arrange(self, numbers: "Sequence[int]") -> None:
        """Put the deck in a given order, from code 0 upwards."""
        if sorted(numbers) != list(range(1, self.size + 1)):
            raise ValueError(f"a deck holds each number from 1 to {self.size} once")
        self._order[:] = bytes(number - 1 for number in numbers)

    def shuffle(self, random_below: "Callable[[int], int]") -> None:
        """Fisher-Yates: every order is as likely as every other."""
        order = self._order
        for last in range(self.size - 1, 0, -1):
            pick = random_below(last + 1)
            order[last], order[pick] = order[pick], order[last]

    def card(self, mask: int) -> "Sequence[int]":
        """The numbers on a card, ascending, in a buffer that the next call reuses."""
        if not 0 < mask < self.size:
            raise ValueError(f"a card's mask is from 1 to {self.size - 1}, not {mask}")
        self._sorter.clear()
        for code in range(self.size):
            if on_card(code, mask):
                self._sorter.mark(self._order[code] + 1)
        self._sorter.read(self._card)
        return self._card

    def number(self, code: int) -> int:
        return self._order[code] + 1

    def code(self, number: int) -> int:
        for code in range(self.size):
            if self._order[code] + 1 == number:
                return code
        raise ValueError(f"{number} is not from 1 to {self.size}")
