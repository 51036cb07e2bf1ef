"""A sort that never compares: raise one flag for each number, then read the flags in order.

A flag is one bit, so 64 of them fit in 8 bytes. The number 1 has the lowest bit of the first byte,
8 has its highest bit, and 9 has the lowest bit of the second byte. To sort 10, 3 and 8:

    flags[0]   1 0 0 0 0 1 0 0      flags[1]    0  0  0  0  0  0  1  0
    number     8 7 6 5 4 3 2 1      number     16 15 14 13 12 11 10  9

Reading each byte from its lowest bit, on the right, gives 3, 8, 10.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableSequence


class FlagSort:
    """Sorts distinct numbers from 1 to `size` in one bit each, and allocates nothing to do it."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.flags = bytearray((size + 7) // 8)

    def sort(self, numbers: "MutableSequence[int]") -> None:
        """Sort in place. A ValueError leaves `numbers` as they were."""
        flags, size = self.flags, self.size
        for index in range(len(flags)):
            flags[index] = 0

        # Raise a flag for each number.
        for number in numbers:
            if number < 1 or number > size:
                raise ValueError(f"{number} is not from 1 to {size}")
            place = number - 1
            index = place >> 3  # Which byte: this is place // 8.
            flag = 1 << (place & 7)  # Which bit of it: place & 7 is place % 8.
            byte = flags[index]
            if byte & flag:
                raise ValueError(f"{number} is repeated")
            flags[index] = byte | flag

        # Read the flags in order.
        count = 0
        first = 1  # The number that this byte's lowest bit stands for.
        for byte in flags:
            number = first
            while byte:
                if byte & 1:
                    numbers[count] = number
                    count += 1
                byte >>= 1
                number += 1
            first += 8
