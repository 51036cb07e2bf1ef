"""Measures the kit on the emulated RP2040, beside a tutorial-style baseline.

    python tools/benchmark.py

It takes a few minutes. Every time that it prints is emulated.
"""

import ast
import json
import random
import re
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

from emulator.chip import Chip, stock_uf2
from emulator.typist import Typist
from kazuate.games.dice import notebook
from kazuate.input.events import RIGHT
from kazuate.rules.dice import THEORY
from kazuate.storage.fields import RECORDS
from kazuate_tools import bundle
from kazuate_tools.fakes.panel import Panel

ON_CHIP = Path(__file__).with_name("on_chip")
Figures = dict[str, str]


def switched_on(files: dict[str, bytes]) -> Chip:
    random.seed(1)  # The cards, and the moments of the presses, are the same on every run.
    stock = stock_uf2()
    if stock is None:
        raise SystemExit("No stock MicroPython UF2. Set PICO_UF2: see docs/testing.md.")
    chip = Chip(stock, Panel())
    chip.put(files | {"probes.py": (ON_CHIP / "probes.py").read_bytes()})
    return chip


def lit(chip: Chip) -> bool:
    return chip.bus.panel is not None and any(chip.bus.panel.frame())


def busy_percent(chip: Chip) -> float:
    """Sampled at random moments, over about six seconds."""
    samples = []
    for _ in range(30_000):
        chip.run(random.uniform(0.01, 0.4))
        samples.append(not chip.mcu.core.waiting)
    return 100 * sum(samples) / len(samples)


def at_prompt(chip: Chip, *expressions: str) -> list[Any]:
    """Stop the program with Ctrl-C, and evaluate."""
    values = []
    for line in ("\x03", *(f"print('=', {expression})\r" for expression in expressions)):
        chip.cable.received.clear()
        chip.cable.send(line.encode())
        chip.run_until(lambda: chip.cable.received.endswith(b">>> "), 20_000, step_ms=1)
        values += chip.cable.received.decode().split("\n= ")[1:]
    assert len(values) == len(expressions), chip.cable.received
    return [ast.literal_eval(value.splitlines()[0]) for value in values]


HEAP = "__import__('gc').collect() or __import__('gc').mem_alloc()"
PROBES = "__import__('probes')"


def interned_names(chip: Chip) -> str:
    """The part of the heap that holds names. MicroPython never frees one."""
    at_prompt(chip, "__import__('micropython').qstr_info()")
    (size,) = re.findall(rb"n_total_bytes=(\d+)", chip.cable.received)
    return f"{int(size) / 1024:.1f} KB"


def play_cards(chip: Chip, presses_to_restart: int) -> Figures:
    """The five steps from one card to the next, twice over, pressed at random moments."""
    feedback, latency = [], []
    chip.press(RIGHT)
    for card in range(11):
        chip.run(random.uniform(350, 370))
        if card == 5:  # On to a second game.
            for _ in range(presses_to_restart):
                chip.press(RIGHT)
                chip.run(400)
            chip.press(RIGHT)
            continue
        began = chip.ms
        chip.bounce(0, RIGHT)
        chip.run(random.uniform(60, 80))
        feedback += [chip.bus.drawn_at - began] * (chip.bus.drawn_at > began)
        began = chip.ms
        chip.bounce(RIGHT, 0)
        chip.run(90)
        latency.append(chip.bus.drawn_at - began)
    chip.run(100)
    shown = " / ".join(f"{pick(feedback or [0]):.1f} ms" for pick in (median, max))
    return {
        "release to the next card's last pixel, median": f"{median(latency):.1f} ms",
        "press to visible feedback, median / worst": shown if feedback else "none",
        "processor busy while waiting": f"{busy_percent(chip):.1f}%",
        "live heap in the mind reader": f"{at_prompt(chip, HEAP)[0] / 1024:.1f} KB",
    }


def baseline() -> Figures:
    chip = switched_on(
        {"main.py": (ON_CHIP / "baseline.py").read_bytes()}
        | {
            path: content
            for path, content in bundle.build(False).items()
            if "rules" in path or path == "kazuate/__init__.mpy"
        }
    )
    chip.run_until(lambda: lit(chip), step_ms=0.5)
    figures = dict.fromkeys(
        ("power-on to the first picture", "power-on to reading the buttons"), f"{chip.ms:.0f} ms"
    )
    figures |= play_cards(chip, 1)
    ((_, allocated),) = at_prompt(chip, f"{PROBES}.cost(lambda: shuffle(deck) or card(deck, 0))")
    return figures | {"bytes allocated by shuffling, sorting and decoding": str(allocated)}


def mind_reader() -> Figures:
    chip = switched_on(bundle.build(source=False))
    chip.run_until(lambda: lit(chip), step_ms=0.5)
    figures = {"the very first power-on, to its picture": f"{chip.ms:.0f} ms"}
    chip.run(200)
    chip = chip.power_cycled(Panel())
    chip.run_until(lambda: lit(chip), step_ms=0.5)
    figures["power-on to the first picture"] = f"{chip.ms:.0f} ms"
    chip.run_until(lambda: chip.mcu.core.waiting, step_ms=0.5)
    figures["power-on to reading the buttons"] = f"{chip.ms:.0f} ms"
    figures |= play_cards(chip, 3)
    figures["interned names, in the mind reader"] = interned_names(chip)
    (whole,) = at_prompt(chip, f"({HEAP}) + __import__('gc').mem_free()")
    figures["the whole heap"] = f"{whole / 1024:.0f} KB"
    waiting, tricking = at_prompt(chip, f"(p := {PROBES}).waiting(pico.step)", "p.trick()")
    figures["bytes allocated by waiting"] = str(waiting)
    figures["bytes allocated by shuffling, sorting and decoding"] = str(tricking)
    for size in (8, 16, 32, 64, 128, 256):
        (costs,) = at_prompt(chip, f"p.sorts({size})")
        cells = " | ".join(f"{micros / 1000:.2f} ms, {allocated} B" for micros, allocated in costs)
        figures[f"sort {size}"] = cells
    return figures


def other_activities() -> Figures:
    """With a notebook that is all but full, and each activity opened in turn."""
    series = [
        [key, "A", 50, False, THEORY, [400, 7, 300] * notebook.MOST_TRIALS]
        for key in range(notebook.MOST_SERIES - 1)
    ]
    saved = {RECORDS: b"kazuate 1\n" + json.dumps({"series": series}).encode()}
    chip = switched_on(bundle.build(source=False) | saved)
    child, heaps, figures = Typist(chip), {}, {}
    for title, keys in (
        ("Fibber", "y"),
        ("How it works", "y"),
        ("Your turn", "y"),
        ("Backwards", "yyyyy"),
        ("Dice lab", "yy"),
    ):
        child.menu(title)
        child.type(keys)
        if title == "Dice lab":
            child.choose("All even", "Another number")
            child.type("n" * 10 + "y")
            figures = ten_thousand_rolls(chip)
        heaps[title] = at_prompt(chip, HEAP)[0]
        chip.cable.send(b"pico.run()\r")
        chip.run(50)
    figures["interned names, after every activity"] = interned_names(chip)
    largest = max(heaps, key=heaps.__getitem__)
    return figures | {"live heap in any activity": f"{heaps[largest] / 1024:.1f} KB ({largest})"}


def ten_thousand_rolls(chip: Chip) -> Figures:
    received = chip.cable.received
    chip.press(RIGHT, 30)
    began = chip.ms
    chip.run(25)
    chip.press(RIGHT, 30)
    chip.run_until(lambda: b"Missed most" in received)
    seconds = (chip.bus.drawn_at - began) / 1000
    return {"10,000 rolls, skipped, to the saved result on the panel": f"{seconds:.2f} s"}


def short_presses() -> Figures:
    """A 30 ms press, begun at moments right through the save and the redraw after another."""
    chip = switched_on(bundle.build(source=False))
    child = Typist(chip)
    child.menu("Settings", "Turn picture")
    delays, counted = range(20, 140, 15), 0
    for delay in delays:
        child.type("n")
        chip.press(RIGHT, 30)  # Saves, turns the whole picture over, and returns to the list.
        chip.run(delay)
        chip.press(RIGHT, 30)  # Opens the setting again, if it counts.
        chip.run(250)
        child.read()
        counted += "This way up" in child.text
        if "This way up" not in child.text:
            child.type("y")
    return {"30 ms presses that counted, during a save and a redraw": f"{counted} of {len(delays)}"}


def main() -> None:
    with ProcessPoolExecutor() as pool:
        runs = [
            pool.submit(run) for run in (other_activities, mind_reader, short_presses, baseline)
        ]
        others, mind, presses, theirs = (run.result() for run in runs)
    figures = mind | others | presses
    print("| Figure (emulated) | Baseline | Kazuate |\n|---|---|---|")
    for name, value in figures.items():
        if not name.startswith("sort"):
            print(f"| {name} | {theirs.get(name, '')} | {value} |")
    print("\n| Numbers | Flag sort | Bubble sort | `sorted`, in C |\n|---|---|---|---|")
    for name, value in figures.items():
        if name.startswith("sort"):
            print(f"| {name.split()[1]} | {value} |")


if __name__ == "__main__":
    main()
