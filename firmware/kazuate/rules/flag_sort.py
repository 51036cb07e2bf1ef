"""A sort that never compares: raise one flag for each number, then read the flags in order."""

from kazuate import native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableSequence

_sort_bytes = native.load("kazuate.rules.flag_loop").sort_bytes


class FlagSort:
    """Sorts distinct numbers from 1 to `size` in one bit each, and allocates nothing to do it."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.flags = bytearray((size + 7) // 8)

    def sort(self, numbers: "MutableSequence[int]") -> None:
        """Sort in place. A ValueError leaves `numbers` as they were."""
        # The same three steps, as machine code. If it finds a bad number, these will name it.
        flags = self.flags
        if type(numbers) is type(flags) is bytearray:
            if _sort_bytes(numbers, len(numbers), flags, len(flags), self.size):
                return
        self.clear()
        for number in numbers:
            self.mark(number)
        self.read(numbers)

    def clear(self) -> None:
        for index in range(len(self.flags)):
            self.flags[index] = 0

    def mark(self, number: int) -> None:
        if not 1 <= number <= self.size:
            raise ValueError(f"{number} is not from 1 to {self.size}")
        index = (number - 1) >> 3
        flag = 1 << ((number - 1) & 7)
        if self.flags[index] & flag:
            raise ValueError(f"{number} is repeated")
        self.flags[index] |= flag

    def read(self, into: "MutableSequence[int]") -> None:
        """Write the marked numbers, smallest first, at the start of `into`."""
        count = 0
        first = 1
        for byte in self.flags:
            number = first
            while byte:
                if byte & 1:
                    into[count] = number
                    count += 1
                byte >>= 1
                number += 1
            first += 8
