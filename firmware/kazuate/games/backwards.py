"""Backwards: reading-order puzzles."""

from kazuate.games.flow import or_back, pages, then
from kazuate.games.saving import warn_unless
from kazuate.kit import PHRASES, Kit
from kazuate.rules import puzzles
from kazuate.rules.puzzles import LEVELS, NONE, Puzzle
from kazuate.ui import pictures, words
from kazuate.ui.ask import Opening, Say
from kazuate.ui.choose import Choose
from kazuate.ui.letters import Riddle, Travel, fits
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from kazuate.ui.screen import Flow

_TO_PASS = 4
_MOST_PHRASE_BYTES = 8192
_MOST_LINE_BYTES = 256


def play(kit: Kit) -> "Flow[None]":
    text = t("Letters turn round. Can you tell how?")
    while (yield Opening(text, t("Backwards"), pictures.ARROWS)):
        yield from or_back(_choose_levels(kit))


def _choose_levels(kit: Kit) -> "Flow[None]":
    while True:
        passed = kit.records["levels_passed"]
        kit.put_records_away()  # They hold the whole of the dice lab's notebook too.
        titles = [f"{number + 1}. {title}" for number, (title, _) in enumerate(_levels())][
            : passed + 1
        ]
        extra = [t("Teacher's phrases")] if _teachers_phrases(kit) else []
        index = yield Choose(t("Which level?"), titles + extra, len(titles) - 1)
        if index < len(titles):
            yield from or_back(_level(kit, index))
        else:
            yield from or_back(_puzzles(kit, _teachers_phrases(kit), puzzles.RULES, len(LEVELS)))


def _levels() -> list[tuple[str, str]]:
    return [
        (t("One word"), t("Turn a word round. The last letter comes first.")),
        (t("Each word"), t("Each word turns round, but stays in its place.")),
        (t("Word order"), t("The words swap places. Their letters do not turn.")),
        (t("Lines"), t("Now two lines. Turn each line, or swap them.")),
        (t("Holding marks"), t("Marks like , and ! stay put. The letters flow round them.")),
        (t("Just a part"), t("Only the underlined part turns round.")),
        (t("Snake"), t("Read like a snake: every second line turns round.")),
    ]


def _rule_name(rule: str) -> str:
    return {
        "text": t("Turn it all round"),
        "each-word": t("Turn each word"),
        "word-order": t("Swap the words"),
        "each-line": t("Turn each line"),
        "line-order": t("Swap the lines"),
        "hold": t("Turn, but hold marks"),
        "range": t("Turn just the part"),
        "snake": t("Turn like a snake"),
        NONE: t("No reversal at all"),
    }[rule]


def _level(kit: Kit, index: int) -> "Flow[None]":
    title, lesson = _levels()[index]
    phrases = words.phrases()
    example = puzzles.make(phrases, LEVELS[index], kit.random_below)
    yield from pages(
        Say(lesson, title),
        Travel(_rule_name(example.rule), example),
        finish=lambda: _puzzles(kit, phrases, LEVELS[index], index + 1),
    )
    passed = max(index + 1, kit.records["levels_passed"])
    yield from warn_unless(kit.records.set(levels_passed=passed))
    yield Say(t("You passed level {} of {}!", index + 1, len(LEVELS)), title, pictures.STAR)


def _puzzles(kit: Kit, phrases: list[str], rules: tuple[str, ...], levels: int) -> "Flow[None]":
    solved = 0
    while solved < _TO_PASS:
        puzzle = puzzles.make(phrases, rules, kit.random_below)
        right = yield from _ask(puzzle, solved, levels)
        solved += right


def _ask(puzzle: Puzzle, solved: int, levels: int) -> "Flow[bool]":
    """The two kinds of task take turns."""
    if solved % 2 == 0:
        rule = _rule_name(puzzle.rule)
        task = t("{}.\nWhich new text is right?", rule)
        afters, right = puzzle.readings()
        correction = t("No, it goes like this")
        names = [rule] * len(afters)
    else:
        task = t("Which rule made the new text? Watch out for a changed letter!")
        rules, right = puzzle.rules(levels)
        correction = t("It was: {}", _rule_name(rules[right]))
        names, afters = [_rule_name(rule) for rule in rules], [puzzle.after] * len(rules)

    def show_answer(chosen: int) -> "Flow[bool]":
        title = t("Right! Watch") if chosen == right else correction
        yield from or_back(pages(Travel(title, puzzle)))  # No second try, once it has been seen.
        return chosen == right

    prompt = Say(task, t("Puzzle {} of {}", solved + 1, _TO_PASS))
    return (yield from then(prompt, lambda _: then(Riddle(puzzle, names, afters), show_answer)))


def _teachers_phrases(kit: Kit) -> list[str]:
    """The PC has checked them, unless someone has edited the file on the board."""
    phrases = []
    try:
        for line in _phrase_lines(kit):
            phrase = line.decode().replace("\ufeff", "").replace("\u3000", " ").strip()
            if 0 < len(phrase) <= puzzles.MOST_LETTERS and fits(phrase):
                phrases.append(phrase)
    except (OSError, ValueError):
        return []
    return phrases


def _phrase_lines(kit: Kit) -> "Iterator[bytes]":
    """A line far too long for a phrase is passed over in pieces: it might not fit in RAM."""
    with kit.files.open(PHRASES, "rb") as file:
        begins_line = True
        while file.tell() < _MOST_PHRASE_BYTES and (piece := file.readline(_MOST_LINE_BYTES)):
            if begins_line and len(piece) < _MOST_LINE_BYTES:
                yield piece
            begins_line = piece.endswith(b"\n")
