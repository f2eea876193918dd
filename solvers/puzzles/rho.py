"""Pollard's rho: a factor of n from the cycle of a₁ = 2, aᵢ₊₁ = aᵢ² − 1 mod n."""

from collections.abc import Generator
from dataclasses import dataclass
from math import gcd, isqrt

from solvers.locale import _, verbatim
from solvers.puzzles.stepping import Cell, Step, Worked, listing, traced

MAX_NUMBER = 10**12


@dataclass(frozen=True)
class Rho(Worked):
    """The sequence modulo the `factor` runs along its `tail` into its `cycle`. The factor is n if none was found."""

    factor: int
    tail: list[int]
    cycle: list[int]


def factor(n: int, first: int) -> Generator[tuple[int, int, int], None, int]:
    slow, fast = first % n, (first * first - 1) % n
    while (divisor := gcd(fast - slow, n)) == 1:
        yield slow, fast, divisor
        slow = (slow * slow - 1) % n
        fast = ((fast * fast - 1) ** 2 - 1) % n
    yield slow, fast, divisor
    return divisor


def solve_rho(n: int, first: int = 2) -> Rho:
    invariant = _(
        "The slow runner is at term i and the fast one at term 2i. Modulo a factor of n the sequence repeats early; "
        "once the runners meet there, that factor divides their difference."
    )
    program = listing(factor, imports="from math import gcd")
    if all(n % divisor for divisor in range(2, isqrt(n) + 1)):
        return Rho([_("{n} is a prime: it has no factor to find", n=n)], invariant, program, [], 0, n, [], [])
    states, taken, found = traced(factor(n, first))
    steps = [
        Step(
            (
                Cell(slow, "done", f"a{i}"),
                Cell(fast, "current", f"a{2 * i}"),
                Cell(divisor, "plain" if divisor == 1 else "best", _("gcd")),
            ),
            _("The gcd of {difference} and {n} is {divisor}.", difference=abs(fast - slow), n=n, divisor=divisor),
        )
        for i, (slow, fast, divisor) in enumerate(states, 1)
    ]
    seen, term = dict[int, int](), first % found
    while term not in seen:
        seen[term], term = len(seen), (term * term - 1) % found
    if found == n:
        answer = _("no factor of {n} was found: all its factors' cycles closed at once. Try another first term", n=n)
    else:
        answer = verbatim(f"{n} = {found} × {n // found}")
    return Rho([answer], invariant, program, steps, taken, found, list(seen)[: seen[term]], list(seen)[seen[term] :])
