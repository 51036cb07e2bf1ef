"""How near a level is to being passed."""

from kazuate.kit import Kit
from kazuate.storage import RECORDS, Field, is_count

TEACHERS = "phrases"  # Stands for the teacher's phrases where a level's number is expected.
_TO_PASS = 4
# A miss adds this many puzzles, up to _MOST_TO_GO, so that guessing does not pass a level.
_FOR_A_MISS = 2
_MOST_TO_GO = 8


def _is_progress(solved: object) -> bool:
    return isinstance(solved, dict) and all(is_count(n, _TO_PASS - 1) for n in solved.values())


LEVELS_PASSED = Field(RECORDS, "levels_passed", 0, is_count)
# For each level that has been begun: _TO_PASS less the puzzles to go, if that is above 0.
SOLVED: "Field[dict[str, int]]" = Field(RECORDS, "puzzles_solved", {}, _is_progress)


class Progress:
    def __init__(self, kit: Kit, level: str) -> None:
        self._kit = kit
        self._level = level
        self.solved: int = kit.read(SOLVED).get(level, 0)
        self.to_go = _TO_PASS - self.solved

    def mark(self, right: bool) -> None:
        """Count an answer, and save it. There is no second try."""
        before = self.to_go
        self.solved += right
        self.to_go = before - 1 if right else min(before + _FOR_A_MISS, _MOST_TO_GO)
        self._kit.make_final()
        if min(before, self.to_go) < _TO_PASS:
            self._save(_TO_PASS - self.to_go, right)

    def _save(self, credit: int, right: bool) -> None:
        def with_this_level(progress: dict[str, int]) -> dict[str, int]:
            progress = dict(progress)
            saved = progress.pop(self._level, 0)  # Another window may have got further.
            kept = max(credit, saved) if right else credit
            if 0 < kept < _TO_PASS:
                progress[self._level] = kept
            return progress

        self._kit.update(SOLVED, with_this_level)
        if credit == _TO_PASS and self._level != TEACHERS:
            # A level that a teacher opened early does not pass the ones before it.
            level = int(self._level)
            self._kit.update(LEVELS_PASSED, lambda passed: level if level == passed + 1 else passed)
