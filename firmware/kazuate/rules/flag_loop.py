"""FlagSort.sort again, for a bytearray, as machine code. flag_sort.py is the one to read.

kazuate/native.py loads this. Viper checks no bounds, so every number is checked here.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    import micropython


@micropython.viper
def sort_bytes(numbers: ptr8, count: int, flags: ptr8, end: int, size: int) -> bool:
    """`count` and `end` are the two lengths. False means a bad number, and no change."""
    if size > end << 3:
        return False
    index = 0
    while index < end:
        flags[index] = 0
        index += 1
    index = 0
    while index < count:
        place = numbers[index] - 1
        if place < 0 or place >= size:
            return False
        flag = 1 << (place & 7)
        if flags[place >> 3] & flag:
            return False
        flags[place >> 3] |= flag
        index += 1
    count = index = 0
    while index < end:
        byte = flags[index]
        place = index << 3
        while byte:
            place += 1
            if byte & 1:
                numbers[count] = place
                count += 1
            byte >>= 1
        index += 1
    return True
