"""Backwards: reading-order puzzles."""

from kazuate.games.backwards import phrases
from kazuate.games.backwards.screens import Layout, Riddle, Travel
from kazuate.history import Repeat
from kazuate.rules import puzzles
from kazuate.rules.puzzles import LEVELS, NONE, Puzzle
from kazuate.storage.fields import RECORDS, Field, is_count
from kazuate.ui import pictures, words
from kazuate.ui.ask import Opening, Say
from kazuate.ui.choose import Choose
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.kit import Kit
    from kazuate.ui.screen import Flow

_TO_PASS = 4
_TEACHERS = "phrases"


def _is_progress(solved: object) -> bool:
    return isinstance(solved, dict) and all(is_count(n, _TO_PASS - 1) for n in solved.values())


LEVELS_PASSED = Field(RECORDS, "levels_passed", 0, is_count)
# Right answers so far in each level that has been begun, by its number or as _TEACHERS.
SOLVED = Field(RECORDS, "puzzles_solved", {}, _is_progress)


def play(kit: "Kit") -> "Flow[None]":
    kit.runs_ahead = True
    yield Opening(t("Letters turn round. Can you tell how?"), t("Backwards"), pictures.ARROWS)
    yield Repeat(_choose_a_level)


def _choose_a_level(kit: "Kit") -> "Flow[None]":
    kit.runs_ahead = True
    levels = _levels()[: kit.read(LEVELS_PASSED) + 1]
    titles = [f"{number}. {title}" for number, (title, _) in enumerate(levels, 1)]
    has_phrases = kit.once(lambda: phrases.read(kit.store.files, 1))
    extra = [t("Teacher's phrases")] if has_phrases else []
    index = yield Choose(t("Which level?"), titles + extra, len(titles) - 1)
    if index == len(levels):
        yield Say(t("These phrases are your teacher's. Any rule may come up!"), extra[0])
        teachers = kit.once(lambda: phrases.read(kit.store.files)) or has_phrases
        yield from _puzzles(kit, _TEACHERS, teachers, puzzles.RULES)
        return
    title, lesson = levels[index]
    yield Say(lesson, title)
    own = words.phrases()
    example = puzzles.make(own, LEVELS[index], kit.random_below)
    yield Travel(_rule_name(example.rule), Layout(example))
    yield from _puzzles(kit, str(index + 1), own, LEVELS[index])
    yield Say(t("You passed level {} of {}!", index + 1, len(LEVELS)), title, pictures.STAR)


def _puzzles(kit: "Kit", level: str, texts: list[str], rules: tuple[str, ...]) -> "Flow[None]":
    solved = kit.read(SOLVED).get(level, 0)
    while solved < _TO_PASS:
        puzzle = puzzles.make(texts, rules, kit.random_below)
        heading = t("Puzzle {} of {}", solved + 1, _TO_PASS)
        if solved % 2 == 0:  # The two kinds of task take turns.
            layout, correction = yield from _find_the_reading(puzzle, heading)
        else:
            known = len(LEVELS) if level == _TEACHERS else int(level)
            layout, correction = yield from _find_the_rule(puzzle, heading, known)
        kit.make_final()  # No second try, once the answer has been seen.
        if not correction:
            solved += 1
            _save_progress(kit, level, solved)
        yield Travel(correction or t("Right! Watch"), layout)


def _find_the_reading(puzzle: Puzzle, heading: str) -> "Flow[tuple[Layout, str]]":
    """Returns the layout, and a correction or "" for a right answer."""
    rule = _rule_name(puzzle.rule)
    yield Say(t("{}.\nWhich new text is right?", rule), heading)
    afters, right = puzzle.readings()
    layout = Layout(puzzle, "".join(afters))
    chosen = yield Riddle(layout, [rule] * len(afters), afters)
    return layout, "" if chosen == right else t("No, it goes like this")


def _find_the_rule(puzzle: Puzzle, heading: str, levels: int) -> "Flow[tuple[Layout, str]]":
    yield Say(t("Which rule made the new text? Watch out for a changed letter!"), heading)
    rules, right = puzzle.rules(levels)
    names, layout = [_rule_name(rule) for rule in rules], Layout(puzzle)
    chosen = yield Riddle(layout, names, [puzzle.after] * len(names))
    return layout, "" if chosen == right else t("It was: {}", names[right])


def _save_progress(kit: "Kit", level: str, solved: int) -> None:
    def with_this_level(progress: dict[str, int]) -> dict[str, int]:
        progress = dict(progress)
        most = max(solved, progress.pop(level, 0))
        if most < _TO_PASS:
            progress[level] = most
        return progress

    kit.update(SOLVED, with_this_level)
    if solved == _TO_PASS and level != _TEACHERS:
        kit.update(LEVELS_PASSED, lambda passed: max(passed, int(level)))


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
