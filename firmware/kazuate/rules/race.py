"""Two sorts that can be watched. Each sorts its list in place, and yields once for every step."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def flag_steps(numbers: list[int], size: int) -> "Iterator[int]":
    """A step raises one flag, or looks at one flagpole to see if its flag is up.

    Once a number's flag is raised, a 0 takes its place in the list, so that its bar disappears.
    """
    raised = bytearray(size)
    for index, number in enumerate(numbers):
        raised[number - 1] = True
        numbers[index] = 0
        yield index
    count = 0
    for pole in range(size):
        if raised[pole]:
            numbers[count] = pole + 1
            count += 1
        yield pole


def bubble_steps(numbers: list[int]) -> "Iterator[int]":
    """A step compares two neighbours, and yields the place of the first.

    To keep the race fair, a swap is not an extra step, and it stops after a pass with no swap.
    """
    for end in range(len(numbers) - 1, 0, -1):
        swapped = False
        for index in range(end):
            yield index
            if numbers[index] > numbers[index + 1]:
                numbers[index], numbers[index + 1] = numbers[index + 1], numbers[index]
                swapped = True
        if not swapped:
            return


class Runner:
    """Takes a sort a few steps at a time, and counts them."""

    def __init__(self, sort: "Iterator[int]") -> None:
        self.steps = 0
        self.done = False
        self._sort = sort

    def run_to(self, steps: int) -> None:
        if self.steps < steps:
            for _ in self._sort:
                self.steps += 1
                if self.steps == steps:
                    return
            self.done = True
