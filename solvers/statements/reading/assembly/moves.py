"""Layer 6a: put the facts about moves and bans together, and check that they fit one another."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from solvers.heaps import Task
from solvers.heaps.task import MAX_MOVES
from solvers.locale import Text, _
from solvers.statements.reading import meanings
from solvers.statements.reading.assembly.formulas import DeclinedError, conjunction, divides_evenly, spelt, spelt_move
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts import (
    Condition,
    Example,
    Keep,
    Move,
    Moves,
    NoRepeat,
    Note,
    Restriction,
    Rounding,
    Test,
)
from solvers.statements.reading.grammar.signals import mentions
from solvers.statements.reading.record import Alternative, Fork

_ADDING_WORDS = {"также", "кроме", "еще", "же", "зато"}
_ANY_WORDS = {"любой", "какой", "выбор", "'одну'", "'одной'"}


@dataclass
class Draft:
    """A game in the making. `first` is the player, by order of mention, who moves first."""

    heaps: int
    first: int = 0
    task: Task = field(default_factory=Task)
    moves: list[Move] = field(default_factory=list)
    forks: list[Fork] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)
    missing: list[Text] = field(default_factory=list)
    notes: frozenset[str] = frozenset()

    def set(self, **keys: Any) -> None:
        self.task = replace(self.task, **keys)

    def fork(self, piece: Piece, *readings: tuple[Text, dict[str, Any]]) -> None:
        """Take the first of several fair readings, and remember them all."""
        self.set(**readings[0][1])
        alternatives = tuple(Alternative(meaning, tuple(keys.items())) for meaning, keys in readings)
        self.forks.append(Fork(piece.phrase, None, alternatives))

    def seat(self, player: int) -> int:
        """0 for whoever moves first and 1 for the other, from the grammar's value for a player."""
        return player - 2 if player > 1 else player ^ self.first

    @property
    def direction(self) -> int:
        """1 if no move takes stones away, -1 if none adds any, and otherwise 0."""
        signs = {_direction(move) for move in self.moves if move.sign not in ("pass", ">")}
        return signs.pop() if len(signs) == 1 else 0


def _direction(move: Move) -> int:
    return -1 if move.sign in "-/" or move.amount.startswith("x -") else 1


@contextmanager
def judging(piece: Piece) -> Iterator[None]:
    """Note on the piece why it cannot be taken, if it cannot."""
    try:
        yield
    except DeclinedError as error:
        piece.trouble = piece.trouble or error.text


def contradiction() -> DeclinedError:
    return DeclinedError(_("this contradicts what is said elsewhere"))


def stray() -> DeclinedError:
    return DeclinedError(_("it is not clear what this refers to"))


def read_moves(pieces: Sequence[Piece], draft: Draft) -> None:
    """The moves, with the roundings and restrictions that are said of them."""
    entries: list[tuple[Piece, Move]] = []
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
                    if second_list and any(m not in known and not m.conditions and m.by is None for m in fact.moves):
                        raise contradiction()
                    if after_example and not known.issuperset(fact.moves):
                        raise DeclinedError(_("this reads like an example, but may be a rule"))
                    entries += [(piece, m if m.by is None else replace(m, by=draft.seat(m.by))) for m in fact.moves]
                elif isinstance(fact, Rounding):
                    _round(entries, fact.mode)
                elif isinstance(fact, Restriction):
                    _restrict(entries, fact if fact.by is None else replace(fact, by=draft.seat(fact.by)))
                elif fact == Note("else one less"):
                    entries.append((piece, _one_less(entries)))
        after_example = bool(entries and found([piece], Example))
        if piece.facts and not piece.has("enough", "heading", "idle if equal"):
            listing = isinstance(piece.facts[0], Moves | Rounding | Restriction)
    for piece, listed in found(pieces, Moves):
        items = {source for source, _move in entries}
        if listed.announced and not min(len(items), len(entries)) <= listed.announced <= len(entries):
            piece.trouble = _("the list that follows has another number of moves")
    _check_aims(entries, draft.heaps)
    if {move.by for _piece, move in entries} in ({0}, {1}):
        entries[0][0].trouble = _("the other player is given no moves")
    if len(entries) > MAX_MOVES:
        entries[MAX_MOVES][0].trouble = _("a game has at most {n} moves", n=MAX_MOVES)
    _spell(entries[:MAX_MOVES], pieces, draft)
    if not entries:
        draft.missing.append(_("the statement names no moves"))


def _check_aims(entries: list[tuple[Piece, Move]], heaps: int) -> None:
    """After a move on a named heap, "в ней" or no heap at all may mean that heap or any."""
    named = False
    for piece, move in entries if heaps > 1 else ():
        if named and move.target == "any" and move.sign in "+-*/" and not mentions(piece.tokens, _ANY_WORDS):
            piece.trouble = _("it is not said which heap is meant")
        named |= move.target not in ("any", "each")


def _one_less(entries: list[tuple[Piece, Move]]) -> Move:
    """Where no k divides the heap, a stone is taken first, and then a k that divides the rest."""
    span = re.fullmatch(r"(\d+)\.\.(\d\d?)", entries[0][1].span) if len(entries) == 1 else None
    if not span or entries[0][1].amount != "x - k":
        raise stray()
    ks = range(int(span[1]), int(span[2]) + 1)
    tests = [f"@ % {k} != 0" for k in ks if not any(k % lesser == 0 for lesser in range(ks[0], k))]
    condition = Condition(tuple(Test("heap", test) for test in [*tests, "(@ - 1) % k == 0"]))
    return Move("=", "x - 1 - k", conditions=(condition,), span=span[0])


def _round(entries: list[tuple[Piece, Move]], mode: str) -> None:
    divisions = [at for at, (_piece, move) in enumerate(entries) if move.sign == "/"]
    bare = [at for at in divisions if not entries[at][1].rounding]
    if not bare and not (divisions and all(entries[at][1].rounding == mode for at in divisions)):
        raise stray()
    for at in bare:
        entries[at] = entries[at][0], replace(entries[at][1], rounding=mode)


def _restrict(entries: list[tuple[Piece, Move]], restriction: Restriction) -> None:
    which, condition = restriction.which, restriction.condition
    items = list(dict.fromkeys(piece for piece, _move in entries))
    if which == "last":
        chosen = [at for at, (piece, _move) in enumerate(entries) if piece is items[-1]]
        chosen *= len(chosen) == 1
    elif which.startswith("item"):
        chosen = [at for at, (piece, _move) in enumerate(entries) if items.index(piece) == int(which[-1])]
    else:
        chosen = [at for at, (_piece, m) in enumerate(entries) if which in ("all", m.sign, m.sign + m.amount)]
    limited = restriction.once or restriction.by is not None
    if not condition and not limited and entries and entries[-1][1].conditions:
        case = entries[-1][1].conditions[0]
        condition = replace(case, negated=not case.negated)
    if not chosen or not (condition or limited):
        raise stray()
    for at in chosen:
        piece, move = entries[at]
        conditions = (*move.conditions, condition) if condition else move.conditions
        by = move.by if restriction.by is None else restriction.by
        entries[at] = piece, replace(move, conditions=conditions, once=restriction.once or move.once, by=by)


def _spell(entries: list[tuple[Piece, Move]], pieces: Sequence[Piece], draft: Draft) -> None:
    def entries_for(rounding: str, ties: bool) -> dict[str, Any]:
        spellings = []
        for piece, move in entries:
            with judging(piece):
                whole = replace(move, rounding=move.rounding or rounding) if move.sign == "/" else move
                spellings.append(spelt_move(whole, draft.heaps, ties))
        return {"moves": tuple(dict.fromkeys(spellings))}

    draft.moves = [move for _piece, move in entries]
    for source in dict.fromkeys(piece for piece, _move in entries):
        source.meaning = meanings.of_moves([move for piece, move in entries if piece is source], draft)
    idle = any(piece.has("idle if equal", "either if equal") for piece in pieces)
    draft.set(**entries_for("down", idle))
    unrounded = [piece for piece, m in entries if m.sign == "/" and not m.rounding and not divides_evenly(m)]
    comparing = [piece for piece, move in entries if move.target in ("smaller", "larger")]
    if idle or any("@" not in test.template for m in draft.moves for c in m.conditions for test in c.tests):
        comparing = []
    if unrounded and comparing:
        unrounded[0].trouble = _("it is not said what happens when the stones do not divide evenly")
    elif unrounded:
        draft.fork(unrounded[0], *((meanings.ROUNDINGS[mode], entries_for(mode, idle)) for mode in meanings.ROUNDINGS))
    elif comparing:
        draft.fork(
            comparing[0],
            (_("with equal heaps the move is impossible"), entries_for("down", False)),
            (_("with equal heaps the move is made on either"), entries_for("down", True)),
        )


def read_bans(pieces: Sequence[Piece], draft: Draft) -> None:
    """What must hold after every move, and the ban on repeating one."""
    kept: list[str] = []
    for piece, keep in found(pieces, Keep):
        with judging(piece):
            kept.append(clear(keep.condition, draft.heaps, None))
    draft.set(keep=conjunction(kept) or "true")
    bans = found(pieces, NoRepeat)
    for piece, ban in bans[1:]:
        if ban.whose != bans[0][1].whose or ban.scope not in ("", bans[0][1].scope):
            piece.trouble = contradiction().text
    for piece, ban in bans[:1]:
        same, every = ({"no_repeat": ban.whose + scope} for scope in ("", ", any heap"))
        if draft.heaps > 1 and not ban.scope:
            draft.fork(
                piece, (_("the ban holds on the same heap only"), same), (_("the ban holds on every heap"), every)
            )
        else:
            draft.set(**every if ban.scope == "any" and draft.heaps > 1 else same)


def clear(condition: Condition, heaps: int, implied: str | None) -> str:
    """A condition's expression, where "reaches" would say too little."""
    if "~" in (expression := spelt(condition, heaps, implied)):
        raise DeclinedError(_("the condition is not clear"))
    return expression
