"""What a later phrase says of moves that are already listed: a rounding, a condition, a limit on their use."""

from dataclasses import replace

from solvers.heaps.language.expressions import TRUE, applied
from solvers.heaps.language.moves import Move, Rounding
from solvers.statements.reading.assembly.draft import stray
from solvers.statements.reading.assembly.listing import Entries, wording
from solvers.statements.reading.clauses import Piece
from solvers.statements.reading.facts.conditions import is_timed, opposite
from solvers.statements.reading.facts.rules import PASS, SPECIAL, Action, Cue, Mention, Restriction, Rounded, X


def round_divisions(entries: Entries, rounded: Rounded) -> None:
    """Every division that the phrase is about."""
    mode, divisions = rounded.mode, [at for at, (_piece, action) in enumerate(entries) if rounded.suits(action)]
    divisions = divisions[-1:] if rounded.last else divisions
    bare = [at for at in divisions if not entries[at][1].rounding]
    astray = rounded.last and divisions != [len(entries) - 1]
    if mode is Rounding.EXACT and (astray or any(entries[at][1].rounding not in (None, mode) for at in divisions)):
        raise stray()
    if not bare and not (divisions and all(entries[at][1].rounding == mode for at in divisions)):
        raise stray()
    for at in bare:
        if not (action := rounded.applied(entries[at][1])):
            raise stray()
        entries[at] = entries[at][0], action


def restrict(entries: Entries, source: Piece, restriction: Restriction) -> None:
    which = restriction.which
    unlimited = restriction.condition and any(Cue.ALWAYS in wording(piece).own for piece, _action in entries)
    if (
        entries
        and not _meant(entries, which)
        and (unlimited or (restriction.once and Cue.ONLY not in restriction.wording.own))
    ):
        # "Один раз за игру можно утроить кучу" brings in a move that the list lacks; so may a rule after "всегда".
        if which.sign == PASS:
            entries.append((source, Action(Move())))
        elif which.amount:
            entries.append((source, Action.making(applied(which.sign, X, which.amount))))
    condition, chosen = restriction.condition, _meant(entries, which)
    limited = restriction.once or restriction.by is not None
    if not condition and not limited and entries and entries[-1][1].move.condition != TRUE:
        condition = None if is_timed(last := entries[-1][1].move.condition) else opposite(last)
    if not chosen or not (condition or limited) or (restriction.once and chosen[1:] and restriction.which != Mention()):
        raise stray()
    if which.loosely and source.starts_sentence and entries[1:] and not entries[-1][1].divisors:
        raise stray()
    for at in chosen:
        piece, action = entries[at]
        action = replace(action, unsaid=restriction.unsaid and not action.move.once) if restriction.once else action
        entries[at] = piece, action.only_if(condition or TRUE).limited(restriction.once, restriction.by)


def mark_unrepeatable(entries: Entries, which: Mention) -> None:
    if which == Mention():
        return
    if which.item is not None or len(chosen := _meant(entries, which)) != 1:
        raise stray()
    piece, action = entries[chosen[0]]
    entries[chosen[0]] = piece, replace(action, move=replace(action.move, no_repeat=True))


def is_meant(action: Action, which: Mention) -> bool:
    if which.value:
        return action.value == which.value
    return which.sign in ("", action.sign) and (not which.amount or action.step == (which.sign, which.amount))


def _meant(entries: Entries, which: Mention) -> list[int]:
    if which.special:
        names = [token.start for piece, _action in entries for token in piece.sentence if token.keys & SPECIAL]
        return [at for at, (piece, _action) in enumerate(entries) if names and piece.tokens[-1].end > names[0]]
    if which.item is None:
        return [at for at, (_piece, action) in enumerate(entries) if is_meant(action, which)]
    items = list(dict.fromkeys(piece for piece, _action in entries))
    chosen = [at for at, (piece, _action) in enumerate(entries) if piece in items[which.item :][:1]]
    miscounted = chosen and chosen[0] > which.item >= 0 and not entries[chosen[0]][0].listed  # "1 или 2": one or two?
    return [] if miscounted or (which.item == -1 and len(chosen) > 1) else chosen
