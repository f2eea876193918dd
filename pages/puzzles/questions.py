"""Each puzzle's wording and inputs. Drawing them gives the worked puzzle, unless an input is bad."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pages.parts import inputs
from pages.parts.grundy import parsed
from pages.puzzles.state import Puzzles
from pages.visitor.cache import cached
from solvers.locale import Text, _
from solvers.puzzles import dialogue, letters, rho, segments, shift
from solvers.puzzles.stepping import MAX_ITEMS, Worked, parse_items, parse_whole

T = TypeVar("T")


@dataclass(frozen=True)
class Puzzle:
    title: Text
    question: Text
    ask: Callable[[Puzzles], Worked | None]


def _typed(state: Puzzles, name: str, label: Text, parse: Callable[[str], T], width: int = 420) -> T | None:
    return parsed(label, inputs.bind(state, name, then=state.restart), parse, width=width)


def _whole(state: Puzzles, name: str, label: Text, low: int, high: int) -> int | None:
    return _typed(state, name, label, partial(parse_whole, low=low, high=high), 200)


def _letters(state: Puzzles) -> Worked | None:
    puzzle = _typed(state, "letters", _("The sum, with up to 10 different letters"), letters.parse_sum)
    return cached(letters.solve_letters)(puzzle) if puzzle else None


def _dialogue(state: Puzzles) -> Worked | None:
    label = _("The largest sum, up to {n}", n=dialogue.MAX_LIMIT)
    limit = _whole(state, "limit", label, dialogue.LEAST_LIMIT, dialogue.MAX_LIMIT)
    return cached(dialogue.solve_dialogue)(limit) if limit else None


def _rho(state: Puzzles) -> Worked | None:
    n = _whole(state, "number", _("The number n, up to 10¹²"), 2, rho.MAX_NUMBER)
    first = _whole(state, "first", _("The first term"), 0, rho.MAX_NUMBER)
    return cached(rho.solve_rho)(n, first) if n and first is not None else None


def _shift(state: Puzzles) -> Worked | None:
    row = _typed(state, "row", _ROW, parse_items)
    by = _whole(state, "by", _("Places to the left"), -shift.MAX_PLACES, shift.MAX_PLACES)
    methods = {"cycles": _("By cycles"), "reflections": _("By reflections")}
    method = inputs.choice(_("Method"), inputs.bind(state, "method", then=state.restart), methods, "buttons")
    solve = shift.solve_by_cycles if method == "cycles" else shift.solve_by_reflections
    return solve(row, by) if row and by is not None else None


def _largest_sum(state: Puzzles) -> Worked | None:
    numbers = _typed(state, "numbers", _("Up to {n} whole numbers", n=MAX_ITEMS), segments.parse_numbers)
    return segments.solve_largest_sum(numbers) if numbers else None


def _plateau(state: Puzzles) -> Worked | None:
    items = _typed(state, "items", _ROW, parse_items)
    return segments.solve_plateau(items) if items else None


_ROW = _("Up to {n} items, or one word", n=MAX_ITEMS)
PUZZLES = {
    "letters": Puzzle(
        _("Letter sum"),
        _("Replace different letters by different digits so that the sum is right. No number starts with 0."),
        _letters,
    ),
    "dialogue": Puzzle(
        _("Sum and product"),
        _(
            "Of two numbers 2 ≤ x < y, P knows the product and S the sum. P: “I do not know the numbers.” "
            "S: “I knew that.” P: “Then I know them.” S: “Then so do I.” What are they?"
        ),
        _dialogue,
    ),
    "rho": Puzzle(_("A factor"), _("Find a factor of n from the cycle of the sequence aᵢ₊₁ = aᵢ² − 1 mod n."), _rho),
    "shift": Puzzle(
        _("Cyclic shift"), _("Shift a row to the left, round the end, without making a copy of it."), _shift
    ),
    "segment": Puzzle(
        _("Largest sum"),
        _("Find the run of neighbours with the largest sum, in one pass. The method serves the exam's task 27 too."),
        _largest_sum,
    ),
    "plateau": Puzzle(
        _("Longest plateau"),
        _("Find the longest run of equal neighbours, in one pass. The method serves the exam's task 24 too."),
        _plateau,
    ),
}
