"""Glyphs, read from flash when a screen needs them. tools/make_fonts.py writes the file."""

from framebuf import MONO_VLSB, FrameBuffer

FILE = __file__[: __file__.rfind("fonts.")] + "fonts.bin"

# Runs of code points, each from its first to one past its last.
_TEXT = (
    (0x20, 0x7F),  # ASCII
    (0x3000, 0x3020),  # Japanese punctuation
    (0x3041, 0x3100),  # kana
    (0xA1, 0x100),  # Latin-1
    (0x2010, 0x2027),  # dashes, curly quotes, ellipsis
    (0xFF01, 0xFF5F),  # full-width ASCII
)
_DIGITS = ((0x30, 0x3A),)
_PICTURES = ((0x41, 0x4D),)

_file = open(FILE, "rb")  # noqa: SIM115 - opening costs milliseconds, so it stays open
_on_screen: "list[dict[str, tuple[FrameBuffer, int]]]" = []


class Font:
    """One face. Its records follow the face before it: `stride` columns of pixels for each
    8 rows, then a byte for the columns in use, which is 0 where there is no glyph."""

    def __init__(
        self,
        after: "Font | None",
        runs: tuple[tuple[int, int], ...],
        stride: int,
        height: int,
        gap: int,
    ) -> None:
        self.runs = runs
        self.stride = stride
        self.height = height
        self.gap = gap
        self._record_size = stride * ((height + 7) // 8) + 1
        self._start: int = after._end if after else 0
        self._end: int = self._start + self._record_size * sum(b - a for a, b in runs)
        self._glyphs: dict[str, tuple[FrameBuffer, int]] = {}
        _on_screen.append(self._glyphs)

    def has(self, char: str) -> bool:
        return self._record(char)[-1] > 0

    def glyph(self, char: str) -> tuple[FrameBuffer, int]:
        """A character's pixels and their width. One that the font lacks looks like "?"."""
        glyph = self._glyphs.get(char)
        if glyph is None:
            record = self._record(char)
            if not record[-1]:
                record = self._record("?")
            width = record[-1]
            glyph = FrameBuffer(record, width, self.height, MONO_VLSB, self.stride), width
            self._glyphs[char] = glyph
        return glyph

    def width(self, text: str) -> int:
        width = 0
        for char in text:
            width += self.glyph(char)[1] + self.gap
        return width - self.gap if text else 0

    def wrap(self, text: str, width: int) -> list[str]:
        """Break at spaces and line breaks, and inside a word only if it is wider than a line."""
        lines = []
        space = self.width(" ") + 2 * self.gap
        for paragraph in text.split("\n"):
            line, used = "", 0
            for word in paragraph.split(" "):
                needs = self.width(word)
                if line and used + space + needs <= width:
                    line, used = line + " " + word, used + space + needs
                    continue
                if line:
                    lines.append(line)
                while needs > width:
                    lines.append(self.fit(word, width))
                    word = word[len(lines[-1]) :]
                    needs = self.width(word)
                line, used = word, needs
            lines.append(line)
        return lines

    def fit(self, text: str, width: int) -> str:
        """As much of the start of the text as fits."""
        for index, char in enumerate(text):
            width -= self.glyph(char)[1] + self.gap
            if width < -self.gap:
                return text[:index]
        return text

    def _record(self, char: str) -> bytearray:
        record = bytearray(self._record_size)
        point = ord(char)
        skipped = 0
        for first, end in self.runs:
            if first <= point < end:
                _file.seek(self._start + (skipped + point - first) * self._record_size)
                _file.readinto(record)
                break
            skipped += end - first
        return record


def forget_glyphs() -> None:
    for glyphs in _on_screen:
        glyphs.clear()


SMALL = Font(None, _TEXT, 8, 8, 1)
BODY = Font(SMALL, _TEXT, 11, 12, 1)
DIGITS_5 = Font(BODY, _DIGITS, 3, 5, 1)
DIGITS_9 = Font(DIGITS_5, _DIGITS, 5, 9, 1)
DIGITS_13 = Font(DIGITS_9, _DIGITS, 7, 13, 1)
DIGITS_18 = Font(DIGITS_13, _DIGITS, 11, 18, 2)
DIGITS_26 = Font(DIGITS_18, _DIGITS, 16, 26, 3)
DIGITS_36 = Font(DIGITS_26, _DIGITS, 24, 36, 3)
PICTURES = Font(DIGITS_36, _PICTURES, 32, 44, 0)
FONTS = (SMALL, BODY, DIGITS_5, DIGITS_9, DIGITS_13, DIGITS_18, DIGITS_26, DIGITS_36, PICTURES)
