"""A quick board, which runs what it is sent against a dict of files. FakeBoard stands in for
mpremote's transport, and FakeRepl puts the bytes of the raw REPL in front of it."""

import builtins
import errno
import io
from types import SimpleNamespace

from mpremote.transport import TransportError

from kazuate.input.events import LEFT, RIGHT
from kazuate_tools.fakes.machine import LEFT_PIN, RIGHT_PIN, Breadboard
from kazuate_tools.fakes.panel import Panel

CURRENT, RELEASE = "current", "5c4ce8f"
_RELEASED_CALLS = ("say", "ask", "choose", "pick_number", "random_number")


class Unplugged(TransportError):
    pass


class FakeBoard:
    def __init__(self, files=(), version=(1, 25, 0), kazuate=CURRENT):
        self.kazuate = kazuate  # Which one it can import, whatever its files are. Or None.
        self.breadboard = Breadboard(Panel())
        self.presses = []  # The buttons that go down, in turn, while it waits.
        self.files = dict(files)
        self.version = version
        self.serial_number = b"\xe6\x61"
        self.commands = 0
        self.unplug_at = None  # The cable is pulled before this command.
        self.room = 10**6
        self.garbles = False
        self.restarts = 0
        self.in_raw_repl = False
        self.serial = SimpleNamespace(write=self._type, close=lambda: None)

    def enter_raw_repl(self):
        self.in_raw_repl = True
        self.commands = 0
        tools = {"open": self._open, "print": self._print, "__import__": self._import}
        self._globals = {"__builtins__": vars(builtins) | tools}

    def exit_raw_repl(self):
        self.in_raw_repl = False

    def read_until(self, *_, **__):
        return b""

    def exec_raw_no_follow(self, code):
        self.commands += 1
        if self.commands == self.unplug_at:
            raise Unplugged("could not enter raw repl")
        self._output, self._error = io.StringIO(), ""
        Breadboard.current = self.breadboard
        try:
            exec(code, self._globals)
        except OSError as error:
            self._error = f"Traceback (most recent call last):\nOSError: {error.args[0]}"
        except Exception as error:
            self._error = f"Traceback (most recent call last):\n{type(error).__name__}: {error}"

    def follow(self, _):
        return self._output.getvalue().encode(), self._error.encode()

    def _type(self, data):
        self.restarts += data == b"\x04"

    def _print(self, *values):
        print(*values, file=self._output)

    def _import(self, name, *rest):
        if name == "os":
            return SimpleNamespace(
                mkdir=lambda path: None,
                rename=self._rename,
                remove=self._remove,
                listdir=self._list,
            )
        if name == "machine":
            return SimpleNamespace(unique_id=lambda: self.serial_number)
        if name == "sys":
            return SimpleNamespace(
                implementation=SimpleNamespace(name="micropython", version=self.version)
            )
        if name == "time":
            return SimpleNamespace(sleep_ms=self._move_fingers)
        if name.startswith("kazuate") and self.kazuate != CURRENT:
            if name != "kazuate" or self.kazuate is None:
                raise ImportError(f"no module named '{name}'")
            game = SimpleNamespace(**dict.fromkeys(_RELEASED_CALLS))
            return SimpleNamespace(__version__="0.1.0", game=game)
        return __import__(name, *rest)

    def _move_fingers(self, ms):
        if self.breadboard.grounded:
            self.breadboard.ground(set())
        elif self.presses and ms <= 10:  # Longer sleeps wait for a press to be over.
            self.breadboard.ground({{LEFT: LEFT_PIN, RIGHT: RIGHT_PIN}[self.presses.pop(0)]})

    def _list(self, folder):
        start = (folder + "/").lstrip("/")
        inside = [path.removeprefix(start) for path in self.files if path.startswith(start)]
        return list({path.split("/")[0] for path in inside})

    def _take(self, path):
        if path[1:] not in self.files:
            raise OSError(errno.ENOENT)
        return self.files.pop(path[1:])

    def _remove(self, path):
        self._take(path)

    def _rename(self, old, new):
        self.files[new[1:]] = self._take(old)

    def _open(self, path, mode):
        if mode == "rb":
            self._rename(path, path)
            return io.BytesIO(self.files[path[1:]])
        self.files[path[1:]] = b""

        board = self

        class File(io.RawIOBase):
            def write(self, data):
                if sum(map(len, board.files.values())) + len(data) > board.room:
                    raise OSError(errno.ENOSPC)
                board.files[path[1:]] += data[::-1] if board.garbles else data

        return File()


class FakeRepl:
    """As strict as a board: code that is sent before there is room for it is lost."""

    BANNER = b"raw REPL; CTRL-B to exit\r\n>"

    def __init__(self, board):
        self.window = 2048  # A Pico's is 128, which takes more trips through Playwright.
        self._board = board
        self._code = None  # While some is being pasted.

    def exchange(self, data):
        if self._code is not None and b"\x03" not in data:
            return self._paste(data)
        self._code = None
        if data == b"\x05A\x01" and self._board.in_raw_repl:
            self._code = b""
            return b"R\x01" + self.window.to_bytes(2, "little") + b"\x01"
        return b"".join(map(self._key, data))

    def _key(self, key):
        if key == 1:
            self._board.enter_raw_repl()
            return self.BANNER
        if key == 2:
            self._board.exit_raw_repl()
        elif key == 4 and self._board.in_raw_repl:
            return b"OK\r\nMPY: soft reboot\r\n" + self.BANNER
        elif key == 4:
            self._board.restarts += 1
            return b"MPY: soft reboot\r\n"
        return b""

    def _paste(self, data):
        if data != b"\x04":
            before = len(self._code) // self.window
            self._code += data[: 2 * self.window]
            return b"\x01" * (len(self._code) // self.window - before)
        code, self._code = self._code.decode(), None
        self._board.exec_raw_no_follow(code)
        return b"\x04%b\x04%b\x04>" % self._board.follow(None)
