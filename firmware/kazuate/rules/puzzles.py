"""Reversal puzzles made from short phrases. Each has exactly one right choice."""

from kazuate.rules.reversal import BREAK, LETTER, PUNCTUATION, SPACE, Rule, fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

# In the order of the levels. "none" is the choice that says it is no reversal at all.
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
NONE = "none"
MOST_LETTERS = 16

# What Unicode calls punctuation, among the characters of the kit's font.
_PUNCTUATION = (
    "!\"#%&'()*,-./:;?@[\\]_{}¡§«¶·»¿‐‑–—―‖‘’“”†‡‥…、。〃〈〉《》「」『』【】〔〕〜・"
    "！＂＃％＆＇（）＊，－．／：；？＠［＼］＿｛｝"
)


def kind(char: str) -> int:
    if char in " \u3000":
        return SPACE
    return BREAK if char == "\n" else PUNCTUATION if char in _PUNCTUATION else LETTER


class Puzzle:
    """A phrase, laid out for one rule. `marked` is the range, if the rule has one."""

    def __init__(self, phrase: str, rule: str, random_below: "Callable[[int], int]") -> None:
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
        """Given the rule, choose the reading: the choices, and which is right."""
        wrong = {self.reading(rule) for rule in self._rules(len(LEVELS))} - {
            self.after,
            self.before,
        }
        return self._offer(self.after, sorted(wrong) + [self._spoiled()])

    def rules(self, levels: int) -> tuple[list[str], int]:
        """Given before and after, choose the rule, from those of the first `levels` levels.

        One time in four, this spoils `after` so that the right choice is NONE.
        """
        if self.after == self.before or self._random_below(4) == 0:
            self.after = self._spoiled()
        wrong = [rule for rule in self._rules(levels) if self.reading(rule) != self.after]
        choices, right = self._offer(self.rule, [rule for rule in wrong if rule != self.rule])
        return choices + [NONE], len(choices) if self.rule in wrong else right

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
        """The right reading with one character replaced, which no reversal can do."""
        places = [
            index for index, char in enumerate(self.after) if kind(char) in (LETTER, PUNCTUATION)
        ]
        place = places[self._random_below(len(places))]
        old = self.after[place]
        alphabet = "あきすてのはみよるをえくせとなひむや" if old >= "ぁ" else "aeiouxzkstrnmdbghp"
        spare = [
            char
            for char in (alphabet.upper() if old.isupper() else alphabet)
            if char not in self.before
        ]
        return self.after[:place] + spare[self._random_below(len(spare))] + self.after[place + 1 :]

    def _offer(self, right: str, wrong: list[str]) -> tuple[list[str], int]:
        choices = [wrong.pop(self._random_below(len(wrong))) for _ in range(min(2, len(wrong)))]
        place = self._random_below(len(choices) + 1)
        choices.insert(place, right)
        return choices, place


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
    phrases: "Sequence[str]", rules: "Sequence[str]", random_below: "Callable[[int], int]"
) -> Puzzle:
    """A puzzle for one of the rules, from a phrase that suits it if there is one."""
    rule = rules[random_below(len(rules))]
    untried = list(phrases)
    while True:
        phrase = untried.pop(random_below(len(untried)))
        if suits(phrase, rule):
            return Puzzle(phrase, rule, random_below)
        if not untried:
            return Puzzle(phrase, "text", random_below)


def _lay_out(phrase: str, rule: str) -> str:
    if rule == "snake":
        letters = [char for char in phrase if kind(char) == LETTER]
        return "".join(fold(letters, 3 if len(letters) <= 9 else 4))
    if rule in ("each-line", "line-order"):
        spaces = [index for index, char in enumerate(phrase) if kind(char) == SPACE]
        middle = min(spaces, key=lambda index: abs(2 * index - len(phrase)))
        return phrase[:middle] + "\n" + phrase[middle + 1 :]
    return phrase
