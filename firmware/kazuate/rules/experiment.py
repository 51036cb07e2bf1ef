"""Series of dice trials, and what they say about luck and skill."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

ROLLS = (10, 50, 200, 1000)
KINDS = ("A", "B", "C")
GAMBLER = "G"
FEWEST_TRIALS = 5

LUCK, BOTH, SKILL = "luck", "both", "skill"
_LUCK_BELOW = 70  # Percent of pairings that C wins. Pure luck would be 50.
_SKILL_FROM = 95

# Gaps are in tenths. The theory's gap is what forecast C would have scored on the same rolls.
Trial = namedtuple("Trial", ("gap", "worst_sum", "theory_gap"))


class Series:
    """Trials of one forecast at one number of rolls."""

    def __init__(
        self, key: int, kind: str, rolls: int, by_hand: bool, chips: list[int], trials: list[Trial]
    ) -> None:
        self.key = key  # Random, so that a series is known again on the teacher's computer.
        self.kind = kind
        self.rolls = rolls
        self.by_hand = by_hand
        self.chips = chips
        self.trials = trials

    @property
    def finished(self) -> bool:
        return len(self.trials) >= FEWEST_TRIALS

    def gaps(self, of_theory: bool = False) -> list[int]:
        return [trial.theory_gap if of_theory else trial.gap for trial in self.trials]


class Findings:
    """The finished series, pooled by number of rolls and by kind."""

    def __init__(self, series: "Iterable[Series]") -> None:
        self._series = [each for each in series if each.finished]
        self.rolls = sorted({each.rolls for each in self._series})

    def gaps(self, rolls: int, kind: str, of_theory: bool = False) -> list[int]:
        """Ascending."""
        alike = [each for each in self._series if each.rolls == rolls and each.kind == kind]
        return sorted(gap for each in alike for gap in each.gaps(of_theory))

    def has(self, kind: str) -> bool:
        return any(each.kind == kind for each in self._series)

    def where(self, verdict: str) -> list[int]:
        """The numbers of rolls at which the game is mostly LUCK, mostly SKILL, or BOTH."""
        return [rolls for rolls in self._compared() if self._verdict(rolls) == verdict]

    def widest(self) -> int | None:
        """Where A's and C's mean gaps differ most. It takes two numbers of rolls to say."""
        compared = self._compared()
        if len(compared) < 2:
            return None
        return max(compared, key=lambda n: abs(_mean(self.gaps(n, "A")) - _mean(self.gaps(n, "C"))))

    def missing(self) -> tuple[int, str] | None:
        """What to play next: first what completes a number of rolls that has been begun."""
        for rolls in [n for n in ROLLS if n in self.rolls] + list(ROLLS):
            for kind in KINDS:
                if not self.gaps(rolls, kind):
                    return rolls, kind
        return None

    def _compared(self) -> list[int]:
        return [n for n in self.rolls if self.gaps(n, "A") and self.gaps(n, "C")]

    def _verdict(self, rolls: int) -> str:
        wins = _percent_below(self.gaps(rolls, "C"), self.gaps(rolls, "A"))
        return LUCK if wins < _LUCK_BELOW else BOTH if wins < _SKILL_FROM else SKILL


def _mean(gaps: "Sequence[int]") -> int:
    return 100 * sum(gaps) // len(gaps)


def _percent_below(these: "Sequence[int]", those: "Sequence[int]") -> int:
    """Of every pairing of the two ascending lists, in how many the first is the smaller."""
    below = pairs = 0
    for gap in those:
        while below < len(these) and these[below] < gap:
            below += 1
        pairs += below
    return 100 * pairs // (len(these) * len(those))
