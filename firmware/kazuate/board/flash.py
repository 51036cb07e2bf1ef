"""The board's filesystem."""

import errno
import os


class Flash:
    def read(self, name: str, most: int = -1) -> bytes | None:
        try:
            size = os.stat("/" + name)[6]
        except OSError as error:
            if error.errno == errno.ENOENT:
                return None
            raise
        with open("/" + name, "rb") as file:
            content: bytes = file.read(size if most < 0 else min(size, most))
        return content

    def write(self, name: str, content: bytes) -> None:
        with open("/" + name, "wb") as file:
            file.write(content)

    def rename(self, old: str, new: str) -> None:
        os.rename("/" + old, "/" + new)

    def names(self, folder: str) -> list[str]:
        try:
            return os.listdir("/" + folder)
        except OSError:
            return []
