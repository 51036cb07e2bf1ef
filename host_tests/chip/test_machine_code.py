"""The inner loops as the chip runs them. Viper checks no bounds."""

import pytest

from emulator.stopwatch import printed_value
from emulator.typist import Typist
from kazuate import native
from kazuate_tools.boards import bundle
from support import bench, eyes
from support.player import Player

# Each buffer that machine code writes to lies inside a larger one, whose margins must stay empty.
PROBE = """
import random, sys
from kazuate.rules.flag_loop_armv6m import sort_bytes
from kazuate.rules.flag_sort import FlagSort
from kazuate.ui.fonts import BODY, PICTURES, loops

def outcome(size, numbers):
    try:
        FlagSort(size).sort(numbers)
    except ValueError as error:
        return list(numbers), str(error)
    return list(numbers), ""

differing = []
for size in (1, 7, 8, 9, 64, 128, 255, 256, 300) * 4:
    numbers = [random.randrange(min(size + 2, 256)) for _ in range(random.randrange(12))]
    if outcome(size, bytearray(numbers)) != outcome(size, list(numbers)):
        differing.append((size, numbers))

whole = bytearray(3 * 1024)
frame = memoryview(whole)[1024:2048]
for x in (-2**30, -129, -5, 125, 128, 2**30 - 99):
    for y in (-2**30, -45, -9, -3, 60, 64, 2**30 - 99):
        BODY.draw(frame, "A\\u3042\\U0001f600\\0", x, y)
        PICTURES.draw(frame, "A~", x, y)
        loops.invert(frame, x, y, x + 90, y + 90)
sorted_too_large = sort_bytes(bytearray([255]), 1, memoryview(whole)[2047:], 1, 9999)
drew = any(frame)
print("\\n=", (differing, drew, any(whole[:1024] + whole[2048:]), sorted_too_large))
"""


def test_it_sorts_as_plain_python_does_and_stays_inside_its_buffers(stock):
    chip = bench.kit(stock, {"main.py": b"import time; time.sleep_ms(100)\n" + PROBE.encode()})
    assert printed_value(chip) == ([], True, False, False)


def for_another(part):
    """An .mpy file's third byte holds its processor, and below that its sub-version."""
    flip = {"MicroPython": 0x01, "processor": 0x3C}[part]
    return {
        path: content[:2] + bytes([content[2] ^ flip]) + content[3:]
        for path, content in bundle.build(source=False).items()
        if native.PRECOMPILED in path
    }


@pytest.mark.parametrize("kind", ["MicroPython", "processor", "source"])
def test_a_kit_plays_without_machine_code_that_suits_it(stock, kind):
    files = bundle.sources() if kind == "source" else bundle.build(False) | for_another(kind)
    chip = bench.kit(stock, files, firmware=False)
    bench.wait_for_picture(chip)
    assert chip.bus.panel.frame() == Player().frame
    Typist(chip).press("Start")
    chip.run(100)
    assert len(eyes.numbers(chip.bus.panel.frame())) == 32
