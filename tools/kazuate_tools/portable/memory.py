"""A filesystem that lasts as long as the program does."""

from kazuate_tools.portable.whole_files import WholeFiles


class Memory(WholeFiles):
    def __init__(self, contents: dict[str, bytes] | None = None) -> None:
        self.contents = {} if contents is None else contents

    def read(self, name: str, most: int = -1) -> bytes | None:
        content = self.contents.get(name)
        return content if content is None or most < 0 else content[:most]

    def write(self, name: str, content: bytes) -> None:
        self.contents[name] = content

    def rename(self, old: str, new: str) -> None:
        self.contents[new] = self.contents.pop(old)

    def names(self, folder: str) -> list[str]:
        return [path[len(folder) + 1 :] for path in self.contents if path.startswith(folder + "/")]
