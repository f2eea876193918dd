"""Shifting a vector k places to the left, cyclically and in place: by gcd cycles, and by three reflections."""

from collections.abc import Generator
from math import gcd

from solvers.locale import _, joined
from solvers.puzzles.stepping import Cell, Step, Worked, listing, traced

MAX_PLACES = 10**6  # a negative shift goes to the right

Items = list[str]


def shift_by_cycles(a: Items, k: int) -> Generator[tuple[Items, int, int], None, Items]:
    n = len(a)
    for start in range(gcd(n, k)):
        held, i = a[start], start
        while (i + k) % n != start:
            a[i] = a[(i + k) % n]
            yield list(a), i, (i + k) % n
            i = (i + k) % n
        a[i] = held
        yield list(a), i, -1
    return a


def shift_by_reflections(a: Items, k: int) -> Generator[tuple[Items, int, int], None, Items]:
    k %= len(a)
    for i, j in (0, k - 1), (k, len(a) - 1), (0, len(a) - 1):
        while i < j:
            a[i], a[j] = a[j], a[i]
            yield list(a), i, j
            i, j = i + 1, j - 1
    return a


def solve_by_cycles(items: Items, k: int) -> Worked:
    states, taken, result = traced(shift_by_cycles(list(items), k))
    steps, placed = [], set[int]()
    for row, i, source in states:
        placed.add(i)
        cells = (
            Cell(item, "current" if at == i else "done" if at in placed else "plain", at) for at, item in enumerate(row)
        )
        if source < 0:
            says = _("Place {i} takes the item that was held: the cycle is closed.", i=i)
        else:
            says = _("Place {i} takes the item from place {j}.", i=i, j=source)
        steps.append(Step(tuple(cells), says))
    invariant = _(
        "Each item that has been moved is in its final place. Steps of {k} split the {n} places into "
        "gcd({n}, {k}) = {cycles} {cycles:cycle|cycles}.",
        k=k,
        n=len(items),
        cycles=gcd(len(items), k),
    )
    return Worked([joined(result)], invariant, listing(shift_by_cycles, imports="from math import gcd"), steps, taken)


def solve_by_reflections(items: Items, k: int) -> Worked:
    states, taken, result = traced(shift_by_reflections(list(items), k))
    steps = [
        Step(
            tuple(
                Cell(item, "current" if at in (i, j) else "done" if i < at < j else "plain", at)
                for at, item in enumerate(row)
            ),
            _("Swap the items in places {i} and {j}.", i=i, j=j),
        )
        for row, i, j in states
    ]
    invariant = _(
        "Reflect the first {k}, then the rest, then the whole. The last reflection swaps the two parts, "
        "and turns each the right way round again.",
        k=k % len(items),
    )
    return Worked([joined(result)], invariant, listing(shift_by_reflections), steps, taken)
