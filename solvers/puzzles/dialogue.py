"""The sum-and-product dialogue: one mathematician is told x + y and the other x·y, and each remark rules pairs out."""

from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass

from solvers.locale import _
from solvers.puzzles.stepping import Step, Worked, listing, traced

LEAST_LIMIT, MAX_LIMIT = 5, 500

Pairs = list[tuple[int, int]]

_REMARKS = (
    _("Two numbers are chosen: 2 ≤ x < y. P is told their product, and S their sum."),
    _("P: “I do not know the numbers.” So several pairs have that product."),
    _("S: “I knew that you did not.” So every pair with that sum has such a product."),
    _("P: “Then I know them.” So only one of the pairs left has that product."),
    _("S: “Then so do I.” So only one of the pairs left has that sum."),
)


@dataclass(frozen=True)
class Dialogue(Worked):
    left: list[Pairs]  # after each step

    @property
    def nbytes(self) -> int:
        return super().nbytes + 150 * len(self.left[0])


def dialogue(limit: int) -> Generator[Pairs, None, Pairs]:
    pairs = [(x, y) for x in range(2, limit) for y in range(x + 1, limit - x + 1)]
    yield pairs
    products = Counter(x * y for x, y in pairs)
    risky = {x + y for x, y in pairs if products[x * y] == 1}
    pairs = [(x, y) for x, y in pairs if products[x * y] > 1]
    yield pairs
    pairs = [(x, y) for x, y in pairs if x + y not in risky]
    yield pairs
    products = Counter(x * y for x, y in pairs)
    pairs = [(x, y) for x, y in pairs if products[x * y] == 1]
    yield pairs
    sums = Counter(x + y for x, y in pairs)
    pairs = [(x, y) for x, y in pairs if sums[x + y] == 1]
    yield pairs
    return pairs


def solve_dialogue(limit: int) -> Dialogue:
    """`limit` bounds the sum. The answer has a line for each pair that fits, and none if no pair does."""
    left, taken, pairs = traced(dialogue(limit))
    steps = [
        Step((), _("{remark} {n:,} {n:pair is|pairs are} left.", remark=remark, n=len(some)))
        for remark, some in zip(_REMARKS, left, strict=True)
    ]
    invariant = _("The pairs left are exactly those for which every remark so far is true.")
    program = listing(dialogue, imports="from collections import Counter")
    return Dialogue([_("{head} and {last}", head=x, last=y) for x, y in pairs], invariant, program, steps, taken, left)
