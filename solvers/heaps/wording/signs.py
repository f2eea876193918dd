"""A list of moves in short: "+1, ×2 (if the heap's size is odd)"."""

from solvers.core.outcomes import Players
from solvers.heaps.language.expressions import HEAPS, TRUE, name, operands
from solvers.heaps.language.model import Ruleset
from solvers.heaps.language.moves import Move, Once, Operation, Rounding
from solvers.heaps.wording.conditions import condition
from solvers.heaps.wording.formulas import Formulas
from solvers.heaps.wording.moves import move_words, with_notes
from solvers.heaps.wording.options import SIGNS
from solvers.locale import Text, _, joined, verbatim

_ROUNDINGS = {
    Rounding.DOWN: _("rounding down"),
    Rounding.UP: _("rounding up"),
    Rounding.EXACT: _("only if it divides"),
}
_ONCE = {Once.IN_GAME: _("once in the whole game"), Once.EACH: _("once for each player")}


class _Brief(Formulas):
    def count(self, heap: str) -> Text:
        return _("the heap's size") if self.heaps == 1 else super().count(heap)


def moves_summary(rules: Ruleset, players: Players) -> Text:
    """Signs for the usual moves, and words for the rest."""
    formulas = _Brief(rules.heaps)
    signs = [_sign(move, formulas, players) for move in rules.moves]
    moves = [sign or move_words(move, formulas, players) for sign, move in zip(signs, rules.moves, strict=True)]
    return joined([joined(moves, ", " if all(signs) else "; "), *formulas.meanings()], " · ")


def _sign(move: Move, formulas: Formulas, players: Players) -> Text | None:
    if not move.operation or move.k_range or (heap := move.changes[0].heap) == "y":
        return None
    operation, rounding = move.operation, move.operation.rounding
    sign, amount = SIGNS[operation.sign], operation.amount
    if operation.by_number is not None:
        shown = verbatim(f"{sign}{operation.by_number}")
    elif operation.sign in "+-" and amount.op == "//" and amount.args[0] == name(heap) and amount.args[1].value:
        shown = _("{sign}1/{n} of the heap", sign=sign, n=amount.args[1].value)
        divides = Operation("/", amount.args[1], Rounding.EXACT).needs(heap) in operands(move.guard, "and")
        rounding = None if divides else Rounding.DOWN
    else:
        return None
    notes = [
        formulas.place(heap) if heap in HEAPS and formulas.heaps > 1 else None,
        _ROUNDINGS[rounding] if rounding else None,
        _("if {condition}", condition=condition(move.guard, formulas)) if move.guard != TRUE else None,
        _ONCE[move.once] if move.once else None,
        None if move.by is None else _("only {player}", player=players[move.by]),
    ]
    return with_notes(shown, list(filter(None, notes)))
