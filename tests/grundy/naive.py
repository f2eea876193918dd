"""The definitions, written out with nothing from the library."""

from functools import cache
from itertools import count


def mex(numbers):
    numbers = set(numbers)
    return next(n for n in count() if n not in numbers)


def leaves(game, heap):
    """What the moves in a heap can leave, as (taken, parts). `game` is nim, grundy, a code or {a,set}."""
    if game == "grundy":
        return [(0, (a, heap - a)) for a in range(1, heap) if a < heap - a]
    if game == "nim" or game[0] == "{":
        takes = range(1, heap + 1) if game == "nim" else map(int, game[1:-1].split(","))
        return [(k, (heap - k,) if k < heap else ()) for k in takes if k <= heap]
    found = []
    for k, digit in enumerate(map(int, game.replace(".", ""))):
        if digit & 1 and k == heap:
            found.append((k, ()))
        if digit & 2 and k < heap:
            found.append((k, (heap - k,)))
        if digit & 4:
            found += [(k, (a, heap - k - a)) for a in range(1, (heap - k) // 2 + 1)]
    return found


def numbers(game, up_to):
    values = []
    for heap in range(up_to + 1):
        padded = ((*parts, 0, 0) for _k, parts in leaves(game, heap))
        values.append(mex(values[parts[0]] ^ values[parts[1]] for parts in padded))
    return values


def after(heaps, index, parts):
    """A sum of (game, size) heaps after a move."""
    return tuple(sorted((*heaps[:index], *((heaps[index][0], part) for part in parts), *heaps[index + 1 :])))


def successors(heaps):
    return [after(heaps, at, parts) for at, heap in enumerate(heaps) for _k, parts in leaves(*heap)]


@cache
def sum_number(heaps):
    """The number of a whole sum from its game tree, with no XOR."""
    return mex(map(sum_number, successors(heaps)))


@cache
def wins_misere(heaps):
    options = successors(heaps)
    return not options or not all(map(wins_misere, options))
