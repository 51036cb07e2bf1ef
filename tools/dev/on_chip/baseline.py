"""A guesser as a tutorial would write it, for the benchmark to measure beside the kit.

It sends whole frames, sorts with `sorted`, polls every 10 ms and debounces for 20 ms.
"""

import random
import time

import framebuf
from machine import I2C, Pin

bus = I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000)
no, yes = Pin(14, Pin.IN, Pin.PULL_UP), Pin(17, Pin.IN, Pin.PULL_UP)
pixels = bytearray(1024)
screen = framebuf.FrameBuffer(pixels, 128, 64, framebuf.MONO_VLSB)


def show(lines: list[str]) -> None:
    screen.fill(0)
    for row, line in enumerate(lines):
        screen.text(line, 0, 12 * row, 1)
    bus.writeto(0x3C, b"\x00\x21\x00\x7f\x22\x00\x07")
    bus.writeto(0x3C, b"\x40" + pixels)


def answer() -> bool:
    while no.value() and yes.value():
        time.sleep_ms(10)
    said = not yes.value()
    time.sleep_ms(20)
    while not (no.value() and yes.value()):
        time.sleep_ms(10)
    time.sleep_ms(20)
    return said


def card(deck: list[int], bit: int) -> list[int]:
    return sorted(deck[code] for code in range(64) if code >> bit & 1)


def shuffle(deck: list[int]) -> None:
    for last in range(63, 0, -1):
        pick = random.randrange(last + 1)
        deck[last], deck[pick] = deck[pick], deck[last]


bus.writeto(0x3C, b"\x00\xae\x20\x00\xa1\xc8\x8d\x14")
show(["Think of 1-64"])
bus.writeto(0x3C, b"\x00\xaf")
deck = list(range(1, 65))
while True:
    answer()
    shuffle(deck)
    code = 0
    for bit in range(6):
        numbers = [f"{number:2}" for number in card(deck, bit)]
        show([f"Here? {bit + 1}/6"] + ["".join(numbers[at : at + 8]) for at in range(0, 32, 8)])
        code |= answer() << bit
    show([f"It is {deck[code]}"])
