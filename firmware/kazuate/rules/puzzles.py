"""Reversal puzzles made from short phrases. Each has exactly one right choice."""

from kazuate.rules.reversal import BREAK, LETTER, PUNCTUATION, SPACE, Rule, fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    Item = TypeVar("Item")

# In the order of the levels. CHANGED is the choice that says that a letter was changed.
LEVELS = (
    ("text",),
    ("each-word",),
    ("word-order",),
    ("each-line", "line-order"),
    ("hold",),
    ("range",),
    ("snake",),
)
RULES = tuple(name for level in LEVELS for name in level)
CHANGED = "changed"
MOST_LETTERS = 16

# What Unicode calls punctuation, among the characters of the kit's font.
_PUNCTUATION = (
    "!\"#%&'()*,-./:;?@[\\]_{}¡§«¶·»¿‐‑–—―‖‘’“”†‡‥…、。〃〈〉《》「」『』【】〔〕〜・"
    "！＂＃％＆＇（）＊，－．／：；？＠［＼］＿｛｝"
)
# The first and last letters of each script, and the stand-ins for a letter that is changed.
_SCRIPTS = (
    ("a", "z", "aeiouxzkstrnmdbghp"),
    ("ß", "ÿ", "aeiouxzkstrnmdbghp"),
    ("A", "Z", "AEIOUXZKSTRNMDBGHP"),
    ("À", "Þ", "AEIOUXZKSTRNMDBGHP"),
    ("0", "9", "0123456789"),
    ("ぁ", "ゖ", "あきすてのはみよるをえくせとなひむや"),
    ("ァ", "ヺ", "アキステノハミヨルヲエクセトナヒムヤ"),
    ("ａ", "ｚ", "ａｅｉｏｕｘｚｋｓｔ"),
    ("Ａ", "Ｚ", "ＡＥＩＯＵＸＺＫＳＴ"),
    ("０", "９", "０１２３４５６７８９"),
)
_MARKS = "!?#%&*"  # Stand-ins for a phrase that has no letters.


def kind(char: str) -> int:
    if char in " \u3000":
        return SPACE
    return BREAK if char == "\n" else PUNCTUATION if char in _PUNCTUATION else LETTER


class Puzzle:
    """A phrase, laid out for one rule. `marked` is the range, if the rule has one.

    The right choice is never at `last_place`, so repeating the same presses cannot win twice.
    """

    def __init__(
        self, phrase: str, rule: str, random_below: "Callable[[int], int]", last_place: int = -1
    ) -> None:
        self.phrase = phrase
        self._last_place = last_place
        self.rule = rule
        self.before = _lay_out(phrase, rule)
        self.marked = range(0)
        self._random_below = random_below
        self._kinds = [kind(char) for char in self.before]
        if rule == "range":
            start = random_below(len(phrase) - 3)
            self.marked = range(start, start + 3 + random_below(len(phrase) - start - 3))
        self.order = self._order(rule)
        self.after = self.reading(rule)

    def reading(self, rule: str) -> str:
        return "".join(self.before[index] for index in self._order(rule))

    def readings(self) -> tuple[list[str], int]:
        """The choices for "which text does this rule make?", and the index of the right one."""
        others = {self.reading(rule) for rule in self._rules(len(LEVELS))}
        others -= {self.after, self.before}
        wrong = self._pick(sorted(others), 2) + [self._spoiled()]
        if len(wrong) < 3:
            slips = [text for text in self._slips() if text != self.before and text not in wrong]
            wrong += self._pick(slips, 3 - len(wrong))
        return self._offer(self.after, wrong)

    def rules(self, levels: int) -> tuple[list[str], int]:
        """The choices for "which rule was used?", and the index of the right one.

        Rules come from the first `levels` levels. CHANGED is right as often as any other choice,
        and in that case this changes one letter of `after`.
        """
        others = [rule for rule in self._rules(levels) if self.reading(rule) != self.after]
        wrong = self._pick(others, 2)
        if self._random_below(len(wrong) + 2):
            return self._offer(self.rule, wrong + [CHANGED])
        self.after = self._spoiled()
        return self._offer(CHANGED, wrong + [self.rule])

    def changed_place(self, text: str) -> int | None:
        """Where a reading has a letter that was changed, if it has one."""
        if sorted(text) != sorted(self.before):
            for place, source in enumerate(self.order):
                if text[place] != self.before[source]:
                    return place
        return None

    def _rules(self, levels: int) -> list[str]:
        """The rules that mean something for this text."""
        return [
            rule
            for level in LEVELS[:levels]
            for rule in level
            if (rule != "range" or self.marked)
            and (rule != "hold" or PUNCTUATION in self._kinds)
            and (rule not in ("each-line", "line-order", "snake") or BREAK in self._kinds)
        ]

    def _order(self, rule: str) -> list[int]:
        if rule == "hold":
            return Rule(hold_punctuation=True).order(self._kinds)
        if rule == "range":
            return Rule(start=self.marked.start + 1, end=self.marked.stop).order(self._kinds)
        return Rule(rule).order(self._kinds)

    def _spoiled(self) -> str:
        """The right reading with one letter changed, which no reversal can do."""
        text = self.after
        scripts = [_stand_ins(char) for char in text]
        places = [place for place, script in enumerate(scripts) if script] or [
            place for place, char in enumerate(text) if kind(char) in (LETTER, PUNCTUATION)
        ]
        (place,) = self._pick(places, 1)
        script = (scripts[place] or _MARKS).replace(text[place], "")
        (new,) = self._pick([char for char in script if char not in text] or list(script), 1)
        return text[:place] + new + text[place + 1 :]

    def _slips(self) -> list[str]:
        """The right reading with two neighbouring letters swapped, in every way."""
        text = self.after
        return [
            text[:place] + second + first + text[place + 2 :]
            for place, (first, second) in enumerate(zip(text, text[1:]))
            if first != second and kind(first) == kind(second) == LETTER
        ]

    def _pick(self, items: "list[Item]", most: int) -> "list[Item]":
        """Take some out of the list, in a random order."""
        return [items.pop(self._random_below(len(items))) for _ in range(min(most, len(items)))]

    def _offer(self, right: str, wrong: list[str]) -> tuple[list[str], int]:
        choices = self._pick(wrong, len(wrong))
        places = [place for place in range(len(choices) + 1) if place != self._last_place]
        (place,) = self._pick(places, 1)
        choices.insert(place, right)
        return choices, place


def _stand_ins(char: str) -> str:
    for first, last, stand_ins in _SCRIPTS:
        if first <= char <= last:
            return stand_ins
    return ""


def suits(phrase: str, rule: str) -> bool:
    """Whether the phrase shows what the rule does."""
    kinds = [kind(char) for char in phrase]
    if rule == "text":
        return set(kinds) == {LETTER}
    if rule == "hold":
        return PUNCTUATION in kinds and LETTER in kinds
    if rule == "range":
        return len(phrase) >= 6 and set(kinds) == {LETTER}
    if rule == "snake":
        return kinds.count(LETTER) >= 7
    return SPACE in kinds


def make(
    phrases: "Sequence[str]",
    rules: "Sequence[str]",
    random_below: "Callable[[int], int]",
    last_phrase: str = "",
    last_place: int = -1,
) -> Puzzle | None:
    """A puzzle whose result differs from its phrase, or None if all are palindromes.

    If no phrase suits the rule, "text" is used. `last_phrase` is reused only if nothing else works.
    """
    wanted = rules[random_below(len(rules))]
    fresh = [phrase for phrase in phrases if phrase != last_phrase]
    for pool in (fresh, phrases):
        for rule, choosy in ((wanted, True), ("text", False)):
            untried = list(pool)
            while untried:
                phrase = untried.pop(random_below(len(untried)))
                if not choosy or suits(phrase, rule):
                    puzzle = Puzzle(phrase, rule, random_below, last_place)
                    if puzzle.after != puzzle.before:
                        return puzzle
    return None


def _lay_out(phrase: str, rule: str) -> str:
    if rule == "snake":
        letters = [char for char in phrase if kind(char) == LETTER]
        return "".join(fold(letters, 3 if len(letters) <= 9 else 4))
    if rule in ("each-line", "line-order"):
        spaces = [index for index, char in enumerate(phrase) if kind(char) == SPACE]
        middle = min(spaces, key=lambda index: abs(2 * index - len(phrase)))
        return phrase[:middle] + "\n" + phrase[middle + 1 :]
    return phrase
