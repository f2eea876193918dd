"""Letter sums such as SEND + MORE = MONEY: different letters are different digits, and no number starts with 0."""

import re
import unicodedata
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass

from solvers.core.errors import InputError, LimitError
from solvers.locale import _, verbatim
from solvers.puzzles.stepping import Cell, Step, Worked, listing, traced

MAX_CHARACTERS = 2000

Digits = dict[str, int]


@dataclass(frozen=True)
class LetterSum:
    left: tuple[str, ...]
    right: tuple[str, ...]

    def spelt(self, digits: Digits) -> str:
        text = " = ".join(" + ".join(side) for side in (self.left, self.right))
        return "".join(str(digits.get(sign, sign)) for sign in text)

    def weights(self) -> Counter[str]:
        """What one unit of each letter or written digit adds to the left side less the right."""
        weights = Counter[str]()
        for side, words in ((1, self.left), (-1, self.right)):
            for word in words:
                for place, sign in enumerate(reversed(word)):
                    weights[sign] += side * 10**place
        return weights


def parse_sum(text: str) -> LetterSum:
    if len(text) > MAX_CHARACTERS:
        raise LimitError(_("a sum is at most {n:,} characters long", n=MAX_CHARACTERS))
    sides = re.split("==?", unicodedata.normalize("NFKC", text).upper())
    if len(sides) != 2:
        raise InputError(_("write a sum with one “=”, such as SEND + MORE = MONEY"))
    left, right = (tuple(word.strip() for word in side.split("+")) for side in sides)
    for word in (*left, *right):
        if not word or not all(sign.isalpha() or sign in "0123456789" for sign in word):
            raise InputError(_("“{word}” is not a word: use letters and digits, joined by “+”", word=word[:30]))
    letters = sorted({sign for word in (*left, *right) for sign in word if sign.isalpha()})
    if len({unicodedata.name(letter).split()[0] for letter in letters} & {"LATIN", "CYRILLIC"}) > 1:
        raise InputError(_("“{word}” mixes Latin and Russian letters", word=" ".join(letters)))
    if not 0 < len(letters) <= 10:
        raise InputError(_("a sum needs 1 to 10 different letters, and this has {n}", n=len(letters)))
    return LetterSum(left, right)


def place(
    weights: list[tuple[str, int]], leading: set[str], digits: Digits, total: int, found: list[Digits]
) -> Generator[tuple[Digits, int], None, None]:
    """The heaviest letter first; a digit is kept only if the lighter letters can still bring the total to zero."""
    if not weights:
        found.append(digits)
        return
    (letter, weight), rest = weights[0], weights[1:]
    least = sum(9 * w for _letter, w in rest if w < 0)
    most = sum(9 * w for _letter, w in rest if w > 0)
    for digit in range(1 if letter in leading else 0, 10):
        if least <= -(total + digit * weight) <= most and digit not in digits.values():
            yield digits | {letter: digit}, total + digit * weight
            yield from place(rest, leading, digits | {letter: digit}, total + digit * weight, found)


def solve_letters(puzzle: LetterSum) -> Worked:
    """The answer has a line for each solution, and none if there is no solution."""
    every = puzzle.weights()
    weights = sorted(((sign, every[sign]) for sign in every if sign.isalpha()), key=lambda pair: -abs(pair[1]))
    written = sum(int(sign) * every[sign] for sign in every if not sign.isalpha())
    leading, found = {word[0] for word in (*puzzle.left, *puzzle.right) if len(word) > 1}, list[Digits]()
    states, taken, _result = traced(place(weights, leading, {}, written, found))
    steps = []
    for digits, total in states:
        last = list(digits)[-1]
        cells = (
            Cell(f"{letter} = {digits[letter]}", "current" if letter == last else "done", weight)
            if letter in digits
            else Cell(f"{letter} = ?", "plain", weight)
            for letter, weight in weights
        )
        if len(digits) == len(weights):
            says = _("The total is 0: {sum} is a solution.", sum=puzzle.spelt(digits))
        else:
            says = _(
                "Try {letter} = {digit}: the total so far is {total}.", letter=last, digit=digits[last], total=total
            )
        steps.append(Step(tuple(cells), says))
    invariant = _(
        "Each letter has a weight, written under it: what one unit of it adds to the left side less the right. "
        "The letters that have no digit yet can still bring the total to zero."
    )
    return Worked(
        [verbatim(line) for line in sorted(map(puzzle.spelt, found))], invariant, listing(place), steps, taken
    )
