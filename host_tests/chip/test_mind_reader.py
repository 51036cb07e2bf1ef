from emulator.chip import Chip
from kazuate.ui.gestures import LEFT, RIGHT
from kazuate_tools.fakes.panel import Panel
from support import bench, eyes


def test_flashed_then_played_on_the_pins(stock):
    chip = Chip(stock, Panel())
    chip.put({"main.py": b"print('mine')"})
    assert "is ready" in bench.kazuate_on(chip, "flash")
    assert chip.files()["main-backup-1.py"] == b"print('mine')"

    bench.wait_for_picture(chip)
    frame = bench.press(chip, RIGHT)
    first_card = eyes.numbers(frame)
    for _ in range(6):
        assert len(eyes.numbers(frame)) == 32
        frame = bench.press(chip, RIGHT if 42 in eyes.numbers(frame) else LEFT, quiet_ms=250)
    assert eyes.revealed(frame) == 42

    chip = chip.power_cycled(Panel())
    bench.wait_for_picture(chip)
    assert eyes.numbers(bench.press(chip, RIGHT)) not in ([], first_card)


def test_a_bare_pico_plays_on_the_console_and_ctrl_c_stops_it(stock):
    chip = bench.kit(stock, panel=None)
    chip.run_until(lambda: b"Think of a number" in chip.cable.received)
    chip.cable.send("é\r\nY".encode())
    chip.run_until(lambda: b"[n] No" in chip.cable.received)
    (card,) = eyes.text_cards(chip.cable.received.decode().replace("\r", ""))
    assert len(card) == 32
    chip.cable.send(b"\x03")
    chip.run_until(lambda: chip.cable.received.endswith(b">>> "))
