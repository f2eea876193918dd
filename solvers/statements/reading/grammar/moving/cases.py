"""Moves that depend on the position: "если число чётно, можно…", "из нечётной кучи…", "иначе…"."""

from solvers.heaps.language.expressions import Node
from solvers.statements.reading.facts.conditions import is_bare, is_timed, opposite, untimed
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Moves
from solvers.statements.reading.grammar.lexicon import clause, rule, words
from solvers.statements.reading.grammar.moving.amounts import Amounts
from solvers.statements.reading.grammar.moving.steps import (
    Options,
    aimed,
    as_list,
    changed,
    changed_parts,
    guarded,
    is_free,
    step,
    steps,
)

_Case = tuple[Amounts, Node | None, str | None]  # its amounts, and its condition and sign if it has its own


def _under(when: Node, moves: Options, opens: bool = False) -> Moves | None:
    """In "при чётном A, при нечётном B", the second condition is not A's."""
    taken = any(untimed(action.move.condition) == opposite(when) for action in moves)
    return None if taken or is_bare(when) or not is_free(moves[:-1]) else Moves(moves, opens, condition=when)


def _by_cases(when: Node, moves: Options | None, other: Node, others: Options | None) -> Moves | None:
    return Moves(guarded(moves, when) + guarded(others, other), True) if moves and others else None


def _in_two_cases(sign: str, first: Amounts, when: Node, other_case: _Case) -> Moves | None:
    second, other, own_sign = other_case
    apart = other in (None, opposite(when)) and own_sign in (None, sign) and not is_timed(when)
    return _by_cases(when, steps(sign, first), opposite(when), steps(sign, second)) if apart else None


# A condition covers a whole run of moves only where it starts an item, or has a "можно" of its own.
words(
    if_so="если [же] | в случай (если | когда) | когда | пока | при условие что | в случай !!property",
    its_own="lead_in [только | лишь] | mover | per_move",
)
clause(
    "[either | вместо 'этого'] (if_so | при !!property) when=premise [то] its_own (^^ | & moves=options)",
    lambda when, moves=(): _under(when, moves, True),
)
clause(
    "(^^ [either] (if_so | при) | а если) when=premise [то] & moves=options"
    " | при when=premise ^ [ещё [и] | также] & moves=option !(& either option)"
    " | [either] if_so when=premise [то] [ещё [и] | также] & moves=option !(& either option)",
    _under,
)
clause(
    "(or_else | в остальной случай) [то] [its_own] & moves=options",
    lambda moves: Moves(moves, otherwise=True) if is_free(moves) else None,
)
clause("aiming when=sorted_heap its_own & moves=options", lambda when, moves: Moves(moves, True, condition=when))
clause(
    "[either] if_so when=premise [то] {may | доступный | быть | появляться, [[у] mover], (и | ещё | также)*,"
    " [ordinal | ещё один | дополнительный] act [ход]} ^ moves=options",
    lambda when, moves: Moves(guarded(moves, when), True) if is_free(moves) else None,
)
# "Чётную кучу можно удвоить, а нечётную — утроить", "чётную можно увеличить на 2, а нечётную — на 3".
clause(
    "[aiming] when=sorted_heap lead_in moves=options [а] [aiming] other=property [куча:sing] [lead_in] others=options",
    lambda when, moves, other, others: _by_cases(when, moves, other, others),
)
clause(
    "when=sorted_heap lead_in sign=changing first=degrees [а] other=property [куча:sing] second=degrees",
    lambda when, sign, first, other, second: _by_cases(when, changed(sign, first), other, changed(sign, second)),
)
clause(
    "when=sorted_heap !!(may (также | ещё | вместо)) lead_in moves=option",
    lambda when, moves: Moves(moves, True, condition=when),
)
clause(
    "first=object lead_in sign=changing degrees=degrees [а] second=object [lead_in] others=degrees !Any",
    lambda first, sign, degrees, second, others: as_list(changed_parts(sign, degrees, first, others, second)),
)
# "Ходить можно только в меньшую кучу: добавить в неё камень или удвоить её."
clause(
    "{may, ходить | do ход | altering, [mover], [per_move], (только | лишь) [в | с] !!(меньший | больший) t=target} ^^"
    " moves=options",
    lambda t, moves: as_list(aimed(moves, (("+-", t),))) if {move.target for move in moves} == {"any"} else None,
)
clause("either при when=premise ^ moves=option !(& either option)", lambda when, moves: _under(when, moves), "clause")
# "…или сделать ход, зависящий от чётности: из чётной кучи убрать половину, а из нечётной — один камень."
rule(
    "cases",
    "when=in_case [lead_in | mover | per_move] sign=putting first=quantities other_case=other_case",
    _in_two_cases,
)
rule(
    "other_case",
    "[а | и | either] ((other=in_case | or_else) [sign=putting] second=quantities"
    " | second=quantity (other=in_case | or_else)) (!Any | ^^)",
    lambda second, other=None, sign=None: (second, other, sign),
)
rule("in_case", "aiming (it=sorted_heap | it=property [куча:sing] | [куча:sing] с it=property [count])")
rule("in_case", "(if_so | при | в случай) it=premise [то]")
words(or_else="иначе | в противный случай | если нет")


# "При чётном числе камней игрок убирает половину, при нечётном — 3 камня": the verb is said once.
clause("!!Opens opener sign=putting first=quantity when=in_case other_case=other_case", _in_two_cases)
clause(
    "either [do ход [который] зависеть от чётность [count stone] ^^] listed=cases",
    lambda listed: Moves(listed.moves),
    "clause",
)
clause("[per_move | вместо 'этого'] listed=cases", lambda listed: listed)
clause("^ by_choice ^", Note.TURNS, "aside")
clause(
    "!!Opens если this_heap [be] x=unknown [stone] [то] lead_in sign=putting aim* said=divisors",
    lambda x, sign, said: as_list(steps(sign, said[0])) if said[1] <= {x} else None,
)
clause("moves=by_divisor", lambda moves: Moves(moves, True))
words(
    no_divisor="state_word* [this_heap] не (делиться | кратный) ни [на] (один | какой) из [told | этот | такой]"
    " (число | они)",
    as_usual="(do ход | ходить) (по (told [выше] | тот же | обычный | этот) правило | как обычно)",
)
clause(
    "if_so no_divisor [то] [its_own] [сначала] moves=action (then | и) as_usual",
    lambda moves: Note.ELSE_ONE_LESS if moves == (step("-", 1),) else None,
)
