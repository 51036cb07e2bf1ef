from hypothesis import given
from hypothesis import strategies as st

from kazuate.board.oled import Oled
from kazuate_tools.fakes.machine import I2C, Breadboard, Pin
from kazuate_tools.fakes.panel import Panel


def wired(frame):
    panel = Panel()
    Breadboard.current = Breadboard(panel)
    oled = Oled(I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000), 0x3C, frame)
    oled.adjust(3, False, "auto")
    return panel, oled


def flush(oled):
    while oled.send():
        pass


@given(st.lists(st.tuples(st.integers(0, 1023), st.integers(0, 255), st.integers(0, 3))))
def test_the_panel_ends_up_with_the_frame_however_changes_and_sending_interleave(changes):
    frame = bytearray(1024)
    panel, oled = wired(frame)
    for index, value, pages in changes:
        frame[index] = value
        oled.frame_changed()
        for _ in range(pages):
            oled.send()
    flush(oled)
    assert panel.frame() == frame


def test_noise_in_the_panels_memory_is_never_shown():
    panel, oled = wired(bytearray(1024))
    while oled.send():
        assert not any(panel.frame())


def test_only_what_changed_is_sent():
    frame = bytearray(1024)
    panel, oled = wired(frame)
    flush(oled)
    before = panel.bytes_received
    oled.frame_changed()
    flush(oled)
    assert panel.bytes_received == before
    frame[700] = 1
    oled.frame_changed()
    flush(oled)
    assert 0 < panel.bytes_received - before < 32
