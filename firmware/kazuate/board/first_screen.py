"""Last time's first screen, which the panel can show while the rest of the firmware loads.

The file is only a cache: it is written again whenever the real first screen differs from it.
"""

from kazuate.board.oled import FRAME_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.board.display import Display
    from kazuate.board.oled import Look
    from kazuate.store import Files

FILE = "kazuate-first-screen.bin"
_CHIPS = ("auto", "ssd1306", "sh1106")  # As kit.DISPLAYS, whose import would delay the picture.


def show(files: "Files", display: "Display") -> None:
    try:
        kept = files.read(FILE, FRAME_BYTES + 3) or b""
        level, turned_over, chip = kept[FRAME_BYTES:]
        look = min(level, 4), turned_over == 1, _CHIPS[chip]
    except (OSError, ValueError, IndexError):
        return
    display.show(bytearray(kept[:FRAME_BYTES]), look)


def keep(files: "Files", frame: bytearray, look: "Look") -> None:
    content = bytes(frame) + bytes((look[0], look[1], _CHIPS.index(look[2])))
    try:
        if files.read(FILE, FRAME_BYTES + 3) != content:
            files.write(FILE, content)
    except OSError:
        pass
