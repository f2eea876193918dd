"""A kind of move in words: "add 2 stones to one of the heaps if …"."""

from solvers.core.outcomes import Players
from solvers.heaps.language.expressions import HEAPS, TRUE, Node, name
from solvers.heaps.language.moves import Change, Move, Once, Operation, Rounding
from solvers.heaps.wording.conditions import condition
from solvers.heaps.wording.formulas import Formulas, is_amount
from solvers.locale import Text, _, joined

_K = name("k")
_INTO = (_("to the first heap"), _("to the second heap"), _("to the third heap"), _("to the fourth heap"))
_OUT_OF = (_("from the first heap"), _("from the second heap"), _("from the third heap"), _("from the fourth heap"))


def stones(amount: Node, formulas: Formulas) -> Text:
    if amount.op == "number":
        return _("{count} {count:stone|stones}", count=amount.value)
    shown = formulas.show(amount)
    return _("{formula} stones", formula=joined(["(", shown, ")"], "") if amount.op in "+-" else shown)


def move_words(move: Move, formulas: Formulas, players: Players) -> Text:
    if not (text := _any_amount(move, formulas)):
        text = _action(move, formulas)
        if move.k_range:
            low, high = map(formulas.show, move.k_range)
            text = _("{move}, where k is any whole number from {low} to {high}", move=text, low=low, high=high)
    if move.condition != TRUE:
        text = _("{move} if, before the move, {condition}", move=text, condition=condition(move.condition, formulas))
    notes = []
    if move.by is not None:
        notes.append(_("only {player} may make this move", player=players[move.by]))
    if move.once is Once.IN_GAME:
        notes.append(_("this move may be made only once in the whole game"))
    elif move.once:
        notes.append(_("each player may make this move only once in the game"))
    return with_notes(text, notes)


def with_notes(text: Text, notes: list[Text]) -> Text:
    return joined([text, " (", joined(notes, "; "), ")"], "") if notes else text


def _any_amount(move: Move, formulas: Formulas) -> Text | None:
    """`x = x - k for k in 1..5`, said without the k."""
    operation = move.operation
    if not move.k_range or "k" in move.condition.names or operation not in (Operation("+", _K), Operation("-", _K)):
        return None
    low, high = move.k_range
    if not operation or low.op != "number" or high.op != "number":
        return None
    amount = _("from {low} to {high} {high:stone|stones}", low=low.value, high=high.value)
    return _put(operation.sign, amount, move.changes[0].heap, formulas)


def _action(move: Move, formulas: Formulas) -> Text:
    if not move.changes:
        return _("skip the turn")
    done = list(zip(move.changes, move.operations, strict=True))
    steps = {one.sign: (change.heap, one.amount) for change, one in done if one}
    if len(move.changes) == 2 and set(steps) == {"+", "-"}:
        (source, amount), (target, added) = steps["-"], steps["+"]
        if amount == added and (is_amount(amount) or amount == _K):
            ends = _("from one heap to the other")
            if source in HEAPS:
                ends = joined([_OUT_OF[HEAPS.index(source)], _INTO[HEAPS.index(target)]])
            if source != "y" or move.condition == TRUE:
                return _("move {stones} {ends}", stones=stones(amount, formulas), ends=ends)
    changes = [_change(change, one, formulas) for change, one in done]
    text = changes[0]
    for other in changes[1:]:
        text = _("{change} and at the same time {other}", change=text, other=other)
    return text


def _change(change: Change, operation: Operation | None, formulas: Formulas) -> Text:
    heap, value = change
    place = _("in one of the heaps") if heap == "x" and formulas.heaps > 1 else formulas.place(heap)
    sign, amount = (operation.sign, operation.amount) if operation else ("", value)
    if sign in ("+", "-") and (heap, amount.name) == ("x", "y"):
        return _put(sign, _("as many stones as the other heap holds"), heap, formulas)
    if sign in ("+", "-") and (is_amount(amount) or amount == _K):
        return _put(sign, stones(amount, formulas), heap, formulas)
    if sign == "*" and amount.value > 1:
        return _("multiply the number of stones {place} by {n}", place=place, n=amount.value)
    if operation and operation.rounding:
        if amount.value > 1:
            divide = _("divide the number of stones {place} by {n}", place=place, n=amount.value)
        else:
            divide = _("divide the number of stones {place} by {formula}", place=place, formula=formulas.show(amount))
        if operation.rounding is Rounding.UP:
            return _("{divide}, rounding up", divide=divide)
        return divide if operation.rounding is Rounding.EXACT else _("{divide}, rounding down", divide=divide)
    return _("make the number of stones {place} equal to {formula}", place=place, formula=formulas.show(value))


def _put(sign: str, amount: Text, heap: str, formulas: Formulas) -> Text:
    if formulas.heaps == 1:
        into, out_of = _("to the heap"), _("from the heap")
    elif heap in HEAPS:
        into, out_of = _INTO[HEAPS.index(heap)], _OUT_OF[HEAPS.index(heap)]
    elif heap == "x":
        into, out_of = _("to one of the heaps"), _("from one of the heaps")
    else:
        into, out_of = _("to the other heap"), _("from the other heap")
    if sign == "+":
        return _("add {stones} {into}", stones=amount, into=into)
    return _("remove {stones} {out_of}", stones=amount, out_of=out_of)
