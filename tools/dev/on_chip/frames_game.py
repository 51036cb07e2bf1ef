"""The benchmark's game: a score line, ten boxes and a picture on the move, with a tune."""

import gc
from time import ticks_diff, ticks_us

from kazuate.game import beep, draw, recall, remember, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.kit import Flow

SHIP = ["...##...", "..####..", "########", "##.##.##"] * 2
FRAMES = 150


def play() -> "Flow[None]":
    gc.collect()
    free, taps, longest = gc.mem_free(), 0, 0
    yield show()
    began = last = ticks_us()
    for frame in range(FRAMES):
        draw.clear()
        draw.text(f"Score: {frame}", 0, 0)
        for box in range(10):
            draw.box((13 * box + frame * 1.5) % 128, 10 + (5 * box + frame) % 46, 8, 8)
        draw.picture(SHIP, frame % 120, 56)
        if frame % 15 == 0:
            beep("C5 E5 G5 C6", 120)
        if recall("saving", False):
            remember("frame", frame)
        taps += (yield show()).left_pressed
        longest, last = max(longest, ticks_diff(ticks_us(), last)), ticks_us()
    print("\n=", (free, taps, FRAMES * 1e6 / ticks_diff(last, began), longest / 1000))
