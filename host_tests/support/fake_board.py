"""A stand-in for mpremote's transport, which runs what it is sent against a dict of files."""

import builtins
import errno
import io
from types import SimpleNamespace

from mpremote.transport import TransportError


class FakeBoard:
    def __init__(self, files=(), version=(1, 25, 0)):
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
            raise TransportError("could not enter raw repl")
        self._output, self._error = io.StringIO(), ""
        try:
            exec(code, self._globals)
        except OSError as error:
            self._error = f"Traceback (most recent call last):\nOSError: {error.args[0]}"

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
                remove=self._take,
                listdir=lambda _: list({path.split("/")[0] for path in self.files}),
            )
        if name == "machine":
            return SimpleNamespace(unique_id=lambda: self.serial_number)
        if name == "sys":
            return SimpleNamespace(
                implementation=SimpleNamespace(name="micropython", version=self.version)
            )
        return __import__(name, *rest)

    def _take(self, path):
        if path[1:] not in self.files:
            raise OSError(errno.ENOENT)
        return self.files.pop(path[1:])

    def _rename(self, old, new):
        self.files[new[1:]] = self._take(old)

    def _open(self, path, mode):
        if mode == "rb":
            self._rename(path, path)
            return io.BytesIO(self.files[path[1:]])
        self.files[path[1:]] = b""

        def write(data):
            if sum(map(len, self.files.values())) + len(data) > self.room:
                raise OSError(errno.ENOSPC)
            self.files[path[1:]] += data[::-1] if self.garbles else data

        return SimpleNamespace(write=write, close=lambda: None)
