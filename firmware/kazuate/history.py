"""Back, for every game. A game holds no code for it.

The screens that a game has shown are kept, as a browser keeps pages. Back shows the one before,
just as it was left, and the same answer leads forward again. A different answer runs the game
again from its start, unseen, with the earlier answers and the new one.

An answer is final once the game has saved something or called `kit.make_final()`. Back then
passes over its question, and shows only the pages that were there to be read.
"""

from kazuate.ui.screen import Goto, Live, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from kazuate.kit import Flow, Kit

_MOST_STEPS = 200  # Beyond this many, every answer is final.
_MOST_PAGES = 24  # How many pages before a final answer are kept for Back. Each takes RAM.


class Repeat:
    """Yield this to play another flow round after round, until the player backs out of it.

    Each round has a history of its own, and reads saved values afresh. It suits a game's own
    menu: `yield Repeat(_choose_a_level)`.
    """

    def __init__(self, play: "Callable[..., Flow[Any]]") -> None:
        self.play = play


class _Step:
    def __init__(self, shown: "Screen | History", log_position: int) -> None:
        self.shown: Screen | History | None = shown  # None once Back cannot return to it.
        self.log_position = log_position
        self.answer: object = None


class History:
    """Runs `play(kit)`, and again whenever it ends. If a round returns a value, the next is
    `play(kit, value)`."""

    def __init__(self, play: "Callable[..., Flow[Any]]", new_kit: "Callable[[], Kit]") -> None:
        self._play = play
        self._new_kit = new_kit
        self._at: int
        self.under_way: bool  # Whether a screen of this round has been answered.
        self._ending: StopIteration | None
        self._start_round(())

    @property
    def screen(self) -> Screen:
        shown = self._steps[self._at].shown
        assert shown
        return shown.screen if isinstance(shown, History) else shown

    def refresh(self) -> None:
        """If nothing has been played yet, start again: the settings may have changed."""
        if not self.under_way:
            self._kit.rewind(0)  # Reuse the kit, so that random numbers come out the same.
            self._start_round(self._arguments, self._kit)

    def translate(self) -> None:
        """The language has changed. Run the game again with the same answers, and put the new
        screens in the places of the old."""
        if self._kit.can_rerun:
            self._kit.rewind()
            self._flow, self._ending = self._play(self._kit, *self._arguments), None
            answer = None
            for step in self._steps:
                try:
                    screen = self._flow.send(answer)
                except StopIteration:  # A child's game may go another way, with luck of its own.
                    self._start_round(self._arguments)
                    return
                answer = step.answer
                if step.shown and not isinstance(step.shown, History):
                    if type(screen) is type(step.shown):
                        screen.take_over(step.shown)
                    step.shown = screen
        last = self._steps[-1].shown
        if isinstance(last, History):
            last.translate()
        elif isinstance(last, Live):
            last.relabel()

    def answer(self, answer: object) -> Goto | None:
        """Answer the screen. Returns where to go, if the flow has ended by naming a place."""
        step = self._steps[self._at]
        if isinstance(step.shown, History):
            return step.shown.answer(answer)
        assert step.shown
        self.under_way = True
        if step is self._steps[-1] and self._ending:
            return self._end(self._ending)
        if step is self._steps[-1]:
            step.answer = answer
            if step.shown.transient:
                step.shown = None
            return self._run((answer,))
        if step.shown.asks and answer != step.answer:
            step.answer = answer
            return self._rerun()
        self._at += 1
        while not self._steps[self._at].shown:
            self._at += 1
        return None

    def run_ahead(self) -> None:
        """While a page is being read, make the screen that follows it, if the game allows that."""
        shown = self._steps[self._at].shown
        if isinstance(shown, History):
            shown.run_ahead()
        elif shown and self._kit.runs_ahead and not (shown.asks or shown.transient):
            if self._at == len(self._steps) - 1 and not self._ending:
                try:
                    self._add(self._kit.run_ahead(self._flow))
                except StopIteration as ending:
                    self._ending = ending
                else:
                    shown.upcoming = self.screen
                    self._at -= 1

    def back(self) -> bool:
        """Go back a step. Returns False at the first screen."""
        shown = self._steps[self._at].shown
        if isinstance(shown, History) and shown.back():
            return True
        if self._at == 0:
            return False
        for index in range(self._at - 1, -1, -1):
            if self._steps[index].shown:
                self._at = index
                return True
        self._start_round(self._arguments)  # The round began with a choice that is now final.
        return True

    def _start_round(self, arguments: tuple[object, ...], kit: "Kit | None" = None) -> None:
        self._arguments = arguments
        self._kit: Kit = kit or self._new_kit()
        self._flow = self._play(self._kit, *arguments)
        self._steps: list[_Step] = []
        self.under_way = False
        self._ending = None  # Holds the flow's StopIteration, if it ended during run_ahead.
        self._at = 0  # The step on show.
        self._final = 0  # How many of the steps have final answers.
        self._times_made_final = 0  # The last value seen of kit.times_made_final.
        self._add(next(self._flow))

    def _rerun(self) -> Goto | None:
        del self._steps[self._at + 1 :]
        self._ending = None
        self._kit.rewind(self._steps[-1].log_position)
        self._flow = self._play(self._kit, *self._arguments)
        return self._run((None,) + tuple(step.answer for step in self._steps))

    def _run(self, answers: tuple[object, ...]) -> Goto | None:
        """Send the flow these answers, and show the screen that follows the last."""
        try:
            for answer in answers:
                following = self._flow.send(answer)
        except StopIteration as ending:
            return self._end(ending)
        self._add(following)
        return None

    def _end(self, ending: StopIteration) -> Goto | None:
        if isinstance(ending.value, Goto):
            return ending.value
        self._start_round(() if ending.value is None else (ending.value,))
        return None

    def _add(self, following: "Screen | Repeat") -> None:
        kit = self._kit
        if len(self._steps) >= _MOST_STEPS:
            kit.forbid_rerun()
        if kit.times_made_final > self._times_made_final or not kit.can_rerun:
            self._times_made_final = kit.times_made_final
            self._make_final()
        shown: Screen | History
        if isinstance(following, Repeat):
            shown = History(following.play, self._new_kit)
        else:
            shown = following
        self._steps.append(_Step(shown, kit.position))
        self._at = len(self._steps) - 1

    def _make_final(self) -> None:
        steps = self._steps
        for step in steps[self._final :]:
            if isinstance(step.shown, Screen) and step.shown.asks:
                step.shown = None
        pages = [step for step in steps[1:] if step.shown]
        for step in pages[:-_MOST_PAGES]:
            step.shown = None
        if not self._kit.can_rerun:  # With no replay to come, only the pages need keeping.
            steps[1:] = pages[-_MOST_PAGES:]
        self._final = len(steps)
