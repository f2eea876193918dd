"""The best segment of a row in one pass: that of the largest sum, and the longest plateau of equal neighbours."""

from collections.abc import Generator, Sequence
from itertools import accumulate

from solvers.locale import _
from solvers.puzzles.stepping import Cell, Role, Step, Worked, listing, parse_items, parse_whole, traced

MAX_NUMBER = 10**12

Segment = tuple[int, int, int]  # its sum or length, its first place, and the place after its last


def parse_numbers(text: str) -> list[int]:
    return [parse_whole(item, -MAX_NUMBER, MAX_NUMBER) for item in parse_items(text, by_signs=False)]


def largest_sum(a: list[int]) -> Generator[tuple[Segment, Segment], None, Segment]:
    best = a[0], 0, 1
    prefix = lowest = start = 0
    for i, x in enumerate(a):
        if prefix < lowest:
            lowest, start = prefix, i
        prefix += x
        if prefix - lowest > best[0]:
            best = prefix - lowest, start, i + 1
        yield (prefix - lowest, start, i + 1), best
    return best


def longest_plateau(a: list[str]) -> Generator[tuple[Segment, Segment], None, Segment]:
    best = 1, 0, 1
    start = 0
    for i, x in enumerate(a):
        if x != a[start]:
            start = i
        if i + 1 - start > best[0]:
            best = i + 1 - start, start, i + 1
        yield (i + 1 - start, start, i + 1), best
    return best


def solve_largest_sum(numbers: list[int]) -> Worked:
    states, taken, (total, first, last) = traced(largest_sum(numbers))
    steps = [
        Step(
            _cells(numbers, list(accumulate(numbers)), here, best),
            _(
                "The best segment that ends here has the sum {here}; the best so far, {best}.",
                here=here[0],
                best=best[0],
            ),
        )
        for here, best in states
    ]
    invariant = _(
        "A segment's sum is the difference of two prefix sums, written under the numbers. So the best segment that "
        "ends here starts just after the lowest prefix sum so far."
    )
    answer = _("{n}: the sum of items {first} to {last}", n=total, first=first + 1, last=last)
    return Worked([answer], invariant, listing(largest_sum), steps, taken)


def solve_plateau(items: list[str]) -> Worked:
    states, taken, (length, first, last) = traced(longest_plateau(items))
    steps = [
        Step(
            _cells(items, range(1, len(items) + 1), here, best),
            _("The plateau that ends here has length {here}; the longest so far, {best}.", here=here[0], best=best[0]),
        )
        for here, best in states
    ]
    invariant = _("All the items from the plateau's start to here are equal, and no earlier plateau beats the best.")
    answer = _(
        "{n}: “{item}” from item {first} to item {last}", n=length, item=items[first], first=first + 1, last=last
    )
    return Worked([answer], invariant, listing(longest_plateau), steps, taken)


def _cells(items: Sequence[object], notes: Sequence[int], here: Segment, best: Segment) -> tuple[Cell, ...]:
    def role(at: int) -> Role:
        if best[1] <= at < best[2]:
            return "best"
        return "current" if here[1] <= at < here[2] else "done" if at < here[2] else "plain"

    return tuple(Cell(item, role(at), notes[at] if at < here[2] else "") for at, item in enumerate(items))
