import errno
from types import SimpleNamespace

import pytest
from littlefs import LittleFSError, UserContext

from kazuate.board import flash
from kazuate.kit import SETTINGS, Kit
from kazuate_tools.fakes.memory import Memory
from kazuate_tools.image.filesystem import mount as littlefs

# As format 1 was first written. Every later version must read these.
FORMAT_1 = {
    "kazuate-settings.txt": b'kazuate 1\n{"language": "ja", "size": 16, '
    b'"brightness": 3, "turned_over": true}\n',
    "kazuate-records.txt": b'kazuate 1\n{"best_streak": 7, "fun_rolls": 50, '
    b'"theory_seen": true, "levels_passed": 2, '
    b'"series": [[12, "A", 10, false, [0, 0, 0, 0, 0, 100, 0, 0, 0, 0, 0], [1400, 7, 500]]]}\n',
}


def kit(files):
    return Kit(None, files)


def test_format_1_opens_whole():
    old = kit(Memory(dict(FORMAT_1)))
    assert [old.settings[name] for name in ("language", "size", "brightness", "turned_over")] == [
        "ja",
        16,
        3,
        True,
    ]
    assert old.records["best_streak"] == 7
    assert (old.records["fun_rolls"], old.records["theory_seen"]) == (50, True)
    assert old.records["levels_passed"] == 2
    assert old.records["series"][0][5] == [1400, 7, 500]


def test_a_file_edited_on_windows_reads_the_same():
    edited = b"\xef\xbb\xbf\r\n" + FORMAT_1[SETTINGS].replace(b"\n", b"\r\n")
    assert kit(Memory({SETTINGS: edited})).settings["size"] == 16


@pytest.mark.parametrize("heading", [b"kazuate 1 ", b"\n\n  Kazuate\t1\n\n\n"])
def test_a_heading_may_be_spaced_another_way(heading):
    assert kit(Memory({SETTINGS: heading + b'{"size": 8}'})).settings["size"] == 8


def test_only_a_change_is_written_and_unknown_values_are_kept():
    files = Memory({SETTINGS: (original := b'kazuate 1\n{"size":8,"volume":2}')})
    settings = kit(files).settings
    assert settings.set(size=8, brightness=2)
    assert files.contents == {SETTINGS: original}
    assert settings.set(size=16)
    assert files.contents == {SETTINGS: b'kazuate 1\n{"size": 16, "volume": 2}\n'}


@pytest.mark.parametrize(
    "damaged",
    [
        b"",
        b"\xff\xfe a b",
        b"kazuate 1\n{",
        b"kazuate 1\n[]",
        b"kazuate 0\n{}",
        b'kazuate 1\n{"size": 9}',
        b'kazuate 1\n{"size": 8.0}',
        b"kazuate 1\n" + b"[" * 8000,
        b'kazuate 1\n{"size": 8, "note": "%s"}' % (b"x" * 8192),
        b'kazuate 1\n{"size": 8, "language": "\xff"}',
    ],
    ids=range(10),
)
def test_a_damaged_file_is_set_aside(damaged):
    files = Memory({SETTINGS: damaged})
    settings = kit(files).settings
    assert settings["size"] == 64
    assert files.contents == {SETTINGS + ".damaged": damaged}
    assert settings.set(size=8)


def test_a_newer_file_is_never_touched():
    files = Memory({SETTINGS: b"kazuate 2\n\xff anything"})
    settings = kit(files).settings
    assert not settings.set(size=8)
    assert settings["size"] == 8
    assert files.contents == {SETTINGS: b"kazuate 2\n\xff anything"}


class Recorded(UserContext):
    """Flash that keeps what it would hold if the power went before or during each write."""

    def __init__(self, buffer):
        super().__init__(buffer=bytearray(buffer))
        self.cuts = []

    def prog(self, config, block, offset, data):
        for part in (0, len(data) // 8, len(data) // 2, len(data)):
            super().prog(config, block, offset, data[:part])
            self.cuts.append(bytes(self.buffer))
        return 0

    def erase(self, config, block):
        self.buffer[block * 4096 : block * 4096 + 2048] = b"\xff" * 2048
        self.cuts.append(bytes(self.buffer))
        return super().erase(config, block)


def mount(monkeypatch, context):
    """Put real littlefs under the board's own Flash class."""
    filesystem = littlefs(context)

    def as_on_the_board(call):
        def wrapped(*arguments):
            try:
                return call(*arguments)
            except LittleFSError as error:
                raise OSError(-error.code, errno.errorcode[-error.code]) from None

        return wrapped

    stat = as_on_the_board(lambda path: [0] * 6 + [filesystem.stat(path).size])
    monkeypatch.setattr(
        flash, "os", SimpleNamespace(stat=stat, rename=as_on_the_board(filesystem.rename))
    )
    monkeypatch.setattr(flash, "open", as_on_the_board(filesystem.open), raising=False)
    return kit(flash.Flash())


@pytest.mark.parametrize("padding", [1, 6000])
def test_a_power_cut_at_every_write_leaves_the_old_state_or_the_new(monkeypatch, padding):
    image, old, outcomes = b"\xff" * 12 * 4096, "en", set()
    for turn in range(20):  # Enough for littlefs to compact its directory.
        context = Recorded(image)
        settings = mount(monkeypatch, context).settings
        context.cuts.clear()
        new = str(turn) + "x" * padding
        assert settings.set(language=new)
        for cut in context.cuts:
            after = mount(monkeypatch, Recorded(cut)).settings
            assert after.trouble == ""
            assert after["language"] in (old, new)
            outcomes.add(after["language"] == new)
            assert after.set(size=8)
        image, old = bytes(context.buffer), new
    assert outcomes == {False, True}
