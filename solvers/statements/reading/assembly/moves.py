"""Layer 6a: put the facts about moves and bans together, and check that they fit one another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from solvers.heaps.language.expressions import TRUE, applied, every
from solvers.heaps.language.model import Ban
from solvers.heaps.language.moves import Move, Rounding
from solvers.heaps.task import MAX_MOVES
from solvers.locale import _
from solvers.statements.reading.assembly.actions import UNEVEN, divides_evenly, placed
from solvers.statements.reading.assembly.conditions import resolved
from solvers.statements.reading.assembly.draft import DeclinedError, Draft, contradiction, judging, stray
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.conditions import HEAP, opposite, remainder
from solvers.statements.reading.facts.examples import Example
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Action, K, Keep, Mention, Moves, NoRepeat, Restriction, Rounded, X
from solvers.statements.reading.grammar.signals import mentions
from solvers.statements.reading.meanings import rules as meanings
from solvers.statements.reading.record import Missing

_ADDING_WORDS = {"также", "кроме", "еще", "же", "зато"}
_ANY_WORDS = {"любой", "какой", "выбор", "'одну'", "'одной'"}


def read_moves(pieces: Sequence[Piece], draft: Draft) -> None:
    """The moves, with the roundings and restrictions that are said of them."""
    entries: list[tuple[Piece, Action]] = []
    listing = after_example = second_list = False
    for piece in pieces:
        for fact in piece.facts:
            with judging(piece):
                if isinstance(fact, Moves):
                    if not (fact.opens or listing):
                        raise stray()
                    known = {move for _piece, move in entries}
                    if fact.opens:
                        second_list = len(known) > 1 and not mentions(piece.sentence, _ADDING_WORDS)
                    if second_list and any(
                        m not in known and m.move.condition == TRUE and m.move.by is None for m in fact.moves
                    ):
                        raise contradiction()
                    if after_example and not known.issuperset(fact.moves):
                        raise DeclinedError(_("this reads like an example, but may be a rule"))
                    entries += [
                        (piece, m if m.move.by is None else m.limited(by=draft.seat(m.move.by))) for m in fact.moves
                    ]
                elif isinstance(fact, Rounded):
                    _round(entries, fact.mode)
                elif isinstance(fact, Restriction):
                    _restrict(entries, fact if fact.by is None else replace(fact, by=draft.seat(fact.by)))
                elif fact == Note.ELSE_ONE_LESS:
                    entries.append((piece, _one_less(entries)))
        after_example = bool(entries and found([piece], Example))
        if piece.facts and not piece.has(Note.ENOUGH, Note.HEADING, Note.IDLE_IF_EQUAL):
            listing = isinstance(piece.facts[0], Moves | Rounded | Restriction)
    for piece, listed in found(pieces, Moves):
        items = {source for source, _move in entries}
        if listed.announced and not min(len(items), len(entries)) <= listed.announced <= len(entries):
            piece.trouble = _("the list that follows has another number of moves")
    _check_aims(entries, draft.heaps)
    if {action.move.by for _piece, action in entries} in ({0}, {1}):
        entries[0][0].trouble = _("the other player is given no moves")
    if len(entries) > MAX_MOVES:
        entries[MAX_MOVES][0].trouble = _("a game has at most {n} moves", n=MAX_MOVES)
    _spell(entries[:MAX_MOVES], pieces, draft)
    if not entries:
        draft.missing.append(Missing(_("the statement names no moves"), "moves"))


def _check_aims(entries: list[tuple[Piece, Action]], heaps: int) -> None:
    """After a move on a named heap, "в ней" or no heap at all may mean that heap or any."""
    named = False
    for piece, move in entries if heaps > 1 else ():
        if named and move.target == "any" and move.step and not mentions(piece.tokens, _ANY_WORDS):
            piece.trouble = _("it is not said which heap is meant")
        named |= move.target not in ("any", "each")


def _one_less(entries: list[tuple[Piece, Action]]) -> Action:
    """Where no k divides the heap, a stone is taken first, and then a k that divides the rest."""
    span = entries[0][1].move.k_range if len(entries) == 1 else None
    if not span or not 0 < span[1].value < 100 or entries[0][1].value != applied("-", X, K):
        raise stray()
    ks = range(span[0].value, span[1].value + 1)
    tests = [remainder(k, "!=") for k in ks if not any(k % lesser == 0 for lesser in range(ks[0], k))]
    action = Action.making(applied("-", applied("-", X, 1), K), span)
    return action.only_if(every([*tests, remainder(K, of=applied("-", HEAP, 1))]))


def _round(entries: list[tuple[Piece, Action]], mode: Rounding) -> None:
    divisions = [at for at, (_piece, move) in enumerate(entries) if move.sign == "/"]
    bare = [at for at in divisions if not entries[at][1].rounding]
    if not bare and not (divisions and all(entries[at][1].rounding == mode for at in divisions)):
        raise stray()
    for at in bare:
        entries[at] = entries[at][0], replace(entries[at][1], rounding=mode)


def _restrict(entries: list[tuple[Piece, Action]], restriction: Restriction) -> None:
    which, condition = restriction.which, restriction.condition
    items = list(dict.fromkeys(piece for piece, _action in entries))
    if which.item is None:
        chosen = [at for at, (_piece, action) in enumerate(entries) if _is_meant(action, which)]
    else:
        chosen = [at for at, (piece, _action) in enumerate(entries) if piece in items[which.item :][:1]]
    limited = restriction.once or restriction.by is not None
    if not condition and not limited and entries and entries[-1][1].move.condition != TRUE:
        condition = opposite(entries[-1][1].move.condition)
    if not chosen or not (condition or limited) or (which.item == -1 and len(chosen) > 1):
        raise stray()
    for at in chosen:
        piece, action = entries[at]
        entries[at] = piece, action.only_if(condition or TRUE).limited(restriction.once, restriction.by)


def _is_meant(action: Action, which: Mention) -> bool:
    return which.sign in ("", action.sign) and (which.amount is None or action.step == (which.sign, which.amount))


def _spell(entries: list[tuple[Piece, Action]], pieces: Sequence[Piece], draft: Draft) -> None:
    def reading(rounding: Rounding, ties: bool) -> dict[str, Any]:
        moves: dict[Piece, list[Move]] = {}
        for piece, action in entries:
            with judging(piece):
                moves.setdefault(piece, []).append(placed(action, draft.heaps, rounding, ties))
        for piece, own in moves.items():
            piece.meaning = piece.meaning or meanings.of_moves(own, draft)
        return {"moves": tuple(dict.fromkeys(move for own in moves.values() for move in own))}

    draft.actions = [action for _piece, action in entries]
    idle = any(piece.has(Note.IDLE_IF_EQUAL, Note.EITHER_IF_EQUAL) for piece in pieces)
    draft.set(**reading(Rounding.DOWN, idle))
    unrounded = [piece for piece, a in entries if a.sign == "/" and not a.rounding and not divides_evenly(a)]
    comparing = [piece for piece, action in entries if action.target in ("smaller", "larger")]
    if idle or any(action.move.condition.names & {"b", "y"} for action in draft.actions):
        comparing = []
    if unrounded and comparing:
        unrounded[0].trouble = UNEVEN
    elif unrounded:
        draft.fork(unrounded[0], *((meanings.ROUNDINGS[mode], reading(mode, idle)) for mode in Rounding))
        unrounded[0].meaning = _("{moves} (one of several readings)", moves=unrounded[0].meaning)
    elif comparing:
        draft.fork(
            comparing[0],
            (_("with equal heaps the move is impossible"), reading(Rounding.DOWN, False)),
            (_("with equal heaps the move is made on either"), reading(Rounding.DOWN, True)),
        )


def read_bans(pieces: Sequence[Piece], draft: Draft) -> None:
    """What must hold after every move, and the ban on repeating one."""
    for piece, keep in found(pieces, Keep):
        with judging(piece):
            kept = resolved(keep.condition, draft.heaps, None)
            draft.set(keep=every([draft.rules.keep, kept]))
            piece.meaning = _("after every move, {condition}", condition=meanings.in_words(kept, draft))
    bans = found(pieces, NoRepeat)
    for piece, ban in bans[1:]:
        if ban.own != bans[0][1].own or ban.any_heap not in (None, bans[0][1].any_heap):
            piece.trouble = contradiction().text
    for piece, ban in bans[:1]:
        kinds = {kind.any_heap: kind for kind in Ban if kind.own == ban.own}
        if draft.heaps > 1 and ban.any_heap is None:
            draft.fork(piece, *((meanings.SCOPES[scope], {"no_repeat": kind}) for scope, kind in kinds.items()))
        else:
            draft.set(no_repeat=kinds[bool(ban.any_heap) and draft.heaps > 1])
