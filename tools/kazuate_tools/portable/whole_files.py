"""An `open` like the board's, for storage that can only read and write whole files."""

import errno
import io

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class WholeFiles:
    def read(self, name: str, most: int = -1) -> bytes | None:
        raise NotImplementedError

    def write(self, name: str, content: bytes) -> None:
        raise NotImplementedError

    def open(self, name: str, mode: str) -> "Any":
        if mode == "w":
            return _Draft(self, name)
        content = self.read(name)
        if content is None:
            raise OSError(errno.ENOENT)
        return io.BytesIO(content)


class _Draft(io.IOBase):
    """A file open for writing. It is stored only if its `with` block ends without an error."""

    def __init__(self, files: WholeFiles, name: str) -> None:
        self._files = files
        self._name = name
        self._content = bytearray()

    def __enter__(self) -> "_Draft":
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error is None:
            self._files.write(self._name, bytes(self._content))

    def write(self, piece: str | bytes) -> int:
        """Accept bytes too, because MicroPython's json.dump writes them."""
        self._content += piece.encode() if isinstance(piece, str) else piece
        return len(piece)
