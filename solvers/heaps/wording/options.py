"""A move as it was made, in words and as a short sign."""

from solvers.heaps.language.moves import Move, Operation
from solvers.locale import Name, Text, _, listed

Heaps = tuple[int, ...]

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
# Russian templates add the ending that their case needs.


def _ordinals(*russian: str) -> tuple[Name, ...]:
    return tuple(map(Name, russian, ("1st", "2nd", "3rd", "4th")))


# In Russian the preposition goes with the ordinal, since «в» becomes «во» before the second.
ORDINALS = _ordinals("Первая", "Вторая", "Третья", "Четвёртая")
IN_NTH = _ordinals("в первой", "во второй", "в третьей", "в четвёртой")
_TO_NTH = _ordinals("в первую", "во вторую", "в третью", "в четвёртую")
_FROM_NTH = _ordinals("из первой", "из второй", "из третьей", "из четвёртой")
_THE_NTH = _ordinals("первую", "вторую", "третью", "четвёртую")


def move_sign(move: Move, before: Heaps, after: Heaps) -> str:
    """ "+1", "×2", "÷3"; for a formula, what it added or took; nothing for a pass."""
    if scaling := _scaling(move):
        return f"{SIGNS[scaling.sign]}{scaling.amount}"
    changes = [f"{new - old:+}" for old, new in zip(before, after, strict=True) if new != old]
    return ", ".join(changes).replace("-", "−")


def move_in_words(move: Move, before: Heaps, after: Heaps, heap: int | None) -> Text:
    """The move as an instruction: "add 1 stone to the second heap"."""
    if not move.changes:
        return _("pass the turn")
    many = len(before) > 1
    if (scaling := _scaling(move)) and heap is not None:
        which = _("the {nth} heap", nth=_THE_NTH[heap]) if many else _("the heap")
        if scaling.sign == "*":
            return _("multiply {heap} by {n}", heap=which, n=scaling.by_number)
        return _("divide {heap} by {n}", heap=which, n=scaling.by_number)
    changes = [_change(index, new - old, many) for index, (old, new) in enumerate(zip(before, after, strict=True))]
    return listed([change for change in changes if change] or [_("leave everything as it is")])


def _scaling(move: Move) -> Operation | None:
    """A multiplication or a division of one heap by a number."""
    operation = move.operation
    plain = operation and operation.sign in "*/" and operation.by_number and move.changes[0].heap != "y"
    return operation if plain else None


def _change(heap: int, n: int, many: bool) -> Text | None:
    if n > 0:
        add = _("add {n} {n:stone|stones}", n=n)
        return _("{add} to the {nth} heap", add=add, nth=_TO_NTH[heap]) if many else add
    if n < 0:
        take = _("take {n} {n:stone|stones}", n=-n)
        return _("{take} from the {nth} heap", take=take, nth=_FROM_NTH[heap]) if many else take
    return None
