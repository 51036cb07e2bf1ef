"""The board's `open`, for the places that can only read and write a file whole."""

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
    """Written when its `with` block ends well."""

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
        """MicroPython's json.dump gives it bytes."""
        self._content += piece.encode() if isinstance(piece, str) else piece
        return len(piece)
