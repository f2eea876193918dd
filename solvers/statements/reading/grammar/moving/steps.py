"""The actions that a sign, its amounts and its aims make."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.heaps.language.expressions import HEAPS, TRUE, Node, applied, name, substituted
from solvers.heaps.language.moves import Change, Move
from solvers.statements.reading.facts.conditions import bounded
from solvers.statements.reading.facts.rules import Action, Doubt, K, Moves, X
from solvers.statements.reading.grammar.moving.amounts import EQUALLY, UNBOUNDED, Amount, Amounts

Options = tuple[Action, ...]
Aims = tuple[tuple[str, str], ...]  # each heap that is named, after the signs of the verbs that its preposition suits
Degrees = tuple[tuple[bool, Amounts], ...]
# Aims that name no heap: "по своему выбору", "на столе", "сразу", "к результату".
CHOSEN, TABLE, AT_ONCE, RESULT = UNNAMED = "chosen", "table", "at once", "result"
_MULTIPLES = {2: X} | {n: applied("*", n - 1, X) for n in range(3, 6)}


def step(sign: str, amount: Node | int) -> Action:
    """Adding a multiple of the heap is multiplying it."""
    if sign == "+" and (times := next((n for n, added in _MULTIPLES.items() if added == amount), None)):
        sign, amount = "*", times
    return Action.making(applied(sign, X, amount))


def guarded(actions: Options, condition: Node = TRUE) -> Options:
    return tuple(action.only_if(condition) for action in actions)


def joined(each: Sequence[Options | None]) -> Options | None:
    """All the actions, unless some part makes none."""
    return tuple(action for actions in each for action in actions or ()) if all(each) else None


def with_heaps(count: int, actions: Options | None) -> Options | None:
    """For a wording that makes sense only with so many heaps."""
    return actions and tuple(replace(action, heaps=count) for action in actions)


def aimed(actions: Options, aims: Aims = ()) -> Options | None:
    said = {target for _signs, target in aims}
    targets = said - {"any", "filled", *UNNAMED}
    on_all = {"each", CHOSEN} <= said or (AT_ONCE in said and said <= {*UNNAMED})
    actions = tuple(
        a.doubted(Doubt.ON_ALL_HEAPS) if on_all or (TABLE in said and a.sign not in ("+", "-")) else a for a in actions
    )
    if RESULT in said:
        actions = tuple(action.doubted(Doubt.SECOND_STEP) for action in actions)
    if "filled" in said:  # on an empty heap, even a move that changes nothing would pass the turn
        actions = tuple(a if a.value.op == "-" and not a.divisors else a.only_if(bounded(">", 0)) for a in actions)
    spans = [action.move.k_range for action in actions if action.move.k_range]
    # Only "поровну" says that each heap loses the same k.
    if len(targets) > 1 or any((span is EQUALLY.span) != ("each" in targets) for span in spans):
        return None
    return tuple(replace(action, target=min(targets)) for action in actions) if targets else actions


def _by(sign: str, amount: Amount) -> Action | None:
    value, span = amount.value, amount.span
    if span and span[1] == UNBOUNDED:
        if sign != "-":
            return None
        span = span[0], X
    if sign in "*/" and value.op == "/":
        if value.names:
            return None
        times, parts = value.args if sign == "*" else value.args[::-1]
        action = Action.making(applied("/", applied("*", times, X), parts))
    elif sign in "*/" and not (value.value > 1 or (sign, value) == ("*", K)):
        return None
    else:
        action = step(sign, value)
    return replace(action, move=replace(action.move, k_range=span), rounding=amount.rounding).only_if(amount.condition)


def steps(sign: str, amounts: Amounts, aims: Aims = ()) -> Options | None:
    actions = [_by(sign, amount) for amount in amounts]
    if sign in "+-" and amounts[1:] and not amounts[0].apiece and any(target == "each" for _signs, target in aims):
        return None  # "в каждую кучу 1 или 2 камня", with no "по", may let the amounts differ
    if amounts[0].apiece:
        aims += ((sign, AT_ONCE),)
    return aimed(tuple(filter(None, actions)), aims) if all(actions) else None


def put(sign: str, amounts: Amounts, aims: Aims = ()) -> Options | None:
    return steps(sign, amounts, aims) if all(sign in signs for signs, _target in aims) else None


def together(first: Options | None, second: Options | None) -> Options | None:
    """Changes of two different heaps in one move."""
    if not first or not second or len(first + second) > 2:
        return None
    heaps = [{"any": "x", "other": "y"}.get(action.target, action.target) for action in first + second]
    if heaps != ["x", "y"] and not (heaps[0] != heaps[1] and {*heaps} <= {*HEAPS}):
        return None
    if any(a != replace(step(*a.step), target=a.target) or a.sign == "/" if a.step else True for a in first + second):
        return None
    values = [substituted(action.value, {"x": name(heap)}) for heap, action in zip(heaps, first + second, strict=True)]
    return (Action(Move(tuple(map(Change, heaps, values)))),)


def changed(sign: str, degrees: Degrees, aims: Aims = ()) -> Options | None:
    return joined([steps({"+": "*", "-": "/"}[sign] if times else sign, amounts, aims) for times, amounts in degrees])


def changed_parts(sign: str, degrees: Degrees, aims: Aims, other: Degrees, other_aims: Aims) -> Options | None:
    return joined([changed(sign, degrees, aims), changed(sign, other, other_aims)]) if aims and other_aims else None


def is_free(moves: Options) -> bool:
    return all(action.move.condition == TRUE or action.move.k_range for action in moves)


def as_list(moves: Options | None) -> Moves | None:
    return Moves(moves, True) if moves else None
