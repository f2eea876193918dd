"""Layer 6a: put the facts about moves together, and check that they fit one another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from solvers.heaps.language.expressions import TRUE, applied, every
from solvers.heaps.language.moves import Move, Once, Rounding
from solvers.heaps.task import MAX_MOVES
from solvers.locale import _
from solvers.statements.reading.assembly.actions import UNEVEN, divides_evenly, placed
from solvers.statements.reading.assembly.amendments import mark_unrepeatable, restrict, round_divisions
from solvers.statements.reading.assembly.draft import Draft, judging, stray, unclear
from solvers.statements.reading.assembly.listing import Entries, Listing, wording
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.conditions import (
    EQUAL_HEAPS,
    HEAP,
    is_bare,
    is_uneven,
    remainder,
)
from solvers.statements.reading.facts.examples import Example
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import (
    Action,
    Cue,
    Doubt,
    FirstMover,
    K,
    Moves,
    NoRepeat,
    Restriction,
    Rounded,
    X,
)
from solvers.statements.reading.grammar.engine import Gap
from solvers.statements.reading.meanings import rules as meanings
from solvers.statements.reading.record import Missing, excerpt


def read_moves(pieces: Sequence[Piece], draft: Draft) -> None:
    """The moves, with the roundings and restrictions that are said of them."""
    listing, after_example = Listing(), False
    entries = listing.entries
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if before and not entries and piece.tokens[0].gap == Gap.ITEM and _tells_of_turns(before):
            listing.is_open = True  # "ходят по очереди: +1 или *2"
        if not entries and _is_a_bare_list(piece, pieces):
            listing.is_open = True
        for fact in piece.facts:
            with judging(piece):
                if isinstance(fact, Moves):
                    listing.add(piece, fact, after_example, draft)
                elif isinstance(fact, Rounded):
                    round_divisions(entries, fact)
                elif isinstance(fact, Restriction):
                    restrict(entries, piece, fact if fact.by is None else replace(fact, by=draft.seat(fact.by)))
                elif fact == Note.ELSE_ONE_LESS:
                    entries.append((piece, _one_less(entries)))
        after_example = bool(entries and found([piece], Example))
        if piece.facts and not piece.has(Note.ENOUGH, Note.HEADING, Note.IDLE_IF_EQUAL):
            listing.is_open = isinstance(piece.facts[0], Moves | Rounded | Restriction)
    for piece, head in found(pieces, Moves):
        if not head.moves and not any(source.tokens[0].start > piece.tokens[0].start for source, _action in entries):
            piece.trouble = piece.trouble or stray().text
        own = [source for source, action in entries if head.by is None or action.move.by == draft.seat(head.by)]
        items = {source for source in own if not any(fact.otherwise for _piece, fact in found([source], Moves))}
        if head.announced and not len(items) <= head.announced <= len(own):
            piece.trouble = _("the list that follows has another number of moves")
    if len(entries) == 1 and entries[0][1].heaps == 1 and Cue.AND in wording(entries[0][0]).own:
        entries[0][0].trouble = stray().text  # a list of two moves, or one move of two steps?
    for piece, ban in found(pieces, NoRepeat):
        with judging(piece):
            mark_unrepeatable(entries, ban.which)
    if Note.LARGER_UNTOUCHED in draft.notes and any(action.target == "smaller" for _piece, action in entries):
        entries[:] = [(piece, _on_smaller(piece, action)) for piece, action in entries]
    _check_aims(entries, draft.heaps)
    _check_totals(entries, pieces, draft.heaps)
    _check_choice(entries, pieces)
    _check_divisions(entries)
    _check_exact_guards(entries, pieces)
    if {action.move.by for _piece, action in entries} in ({0}, {1}):
        entries[0][0].trouble = _("the other player is given no moves")
    if len(entries) > MAX_MOVES:
        entries[MAX_MOVES][0].trouble = _("a game has at most {n} moves", n=MAX_MOVES)
    _spell(entries[:MAX_MOVES], pieces, draft)
    for piece, action in entries:
        if Doubt.TAKES_AWAY in action.doubts and draft.onward != ">=":
            piece.trouble = stray().text
    if not entries:
        draft.missing.append(Missing(_("the statement names no moves"), "moves"))


def _tells_of_turns(piece: Piece) -> bool:
    return piece.has(Note.TURNS, Note.PLAYERS) or bool(found([piece], FirstMover))


def _is_a_bare_list(first: Piece, pieces: Sequence[Piece]) -> bool:
    """ "Добавить 1, добавить 3, удвоить": a sentence of three moves or more needs no words to open it."""
    if not first.starts_sentence or "Infinitive" not in first.tokens[0].keys:
        return False
    own = [piece for piece in pieces if piece.sentence is first.sentence]
    return len(own) > 2 and all(found([piece], Moves) for piece in own)


def _on_smaller(piece: Piece, action: Action) -> Action:
    """Where the larger heap may not change, a move on "it" or on no heap is on the smaller."""
    unnamed = action.target == "any" and action.step and action.move.condition == TRUE
    return replace(action, target="smaller") if unnamed and Cue.ANY_HEAP not in wording(piece).own else action


def _check_aims(entries: Entries, heaps: int) -> None:
    """Beside a move on a named heap, "в ней" or no heap at all may mean that heap or any."""
    named = any(action.target != "any" for _piece, action in entries)
    for piece, move in entries if heaps > 1 else ():
        said = {Cue.ANY_HEAP} if move.move.condition == EQUAL_HEAPS else wording(piece).own
        if (named or Cue.ORDINAL in said) and move.target == "any" and move.step and Cue.ANY_HEAP not in said:
            piece.trouble = _("it is not said which heap is meant")


def _check_totals(entries: Entries, pieces: Sequence[Piece], heaps: int) -> None:
    """With several heaps, "если на столе чётное число камней" is not about the heap of the move."""
    tested = [piece for piece, fact in found(pieces, Restriction) if HEAP.name in (fact.condition or TRUE).names]
    tested += [piece for piece, action in entries if HEAP.name in action.move.condition.names]
    scaled = [piece for piece, a in entries if a.sign not in ("+", "-") and Cue.TABLE in wording(piece).own]
    for piece in [*tested, *scaled] if heaps > 1 else ():
        if Cue.TOTAL in wording(piece).own:
            piece.trouble = _("it is not said which heap is meant")


def _check_choice(entries: Entries, pieces: Sequence[Piece]) -> None:
    """ "Игрок выполняет следующие действия: A; B" may be one move of two steps."""
    facts = [fact for _piece, fact in found(pieces, Moves)]
    chosen = any(fact.wording.own & {Cue.OR, Cue.MAY, Cue.ONE_OF, Cue.CHOSEN} for fact in facts)
    if entries[1:] and any(fact.deeds for fact in facts) and not chosen:
        entries[0][0].trouble = unclear().text


def _check_divisions(entries: Entries) -> None:
    """A lone division "if it does not divide" is sooner a word on rounding than a condition of the move."""
    for piece, action in entries:
        alone = sum(other.divisors == action.divisors for _piece, other in entries) == 1
        if alone and is_uneven(action.move.condition, action.divisors):
            piece.trouble = unclear().text


def _check_exact_guards(entries: Entries, pieces: Sequence[Piece]) -> None:
    """ "Если в куче есть 3 камня" may mean exactly three, or at least three."""
    guards = [(piece, action.move.condition) for piece, action in entries]
    for piece, guard in [*guards, *((piece, fact.condition or TRUE) for piece, fact in found(pieces, Restriction))]:
        if is_bare(guard):
            piece.trouble = unclear().text


def _one_less(entries: Entries) -> Action:
    """Where no k divides the heap, a stone is taken first, and then a k that divides the rest."""
    span = entries[0][1].move.k_range if len(entries) == 1 else None
    if not span or not 0 < span[1].value < 100 or entries[0][1].value != applied("-", X, K):
        raise stray()
    ks = range(span[0].value, span[1].value + 1)
    tests = [remainder(k, "!=") for k in ks if not any(k % lesser == 0 for lesser in range(ks[0], k))]
    action = Action.making(applied("-", applied("-", X, 1), K), span)
    return action.only_if(every([*tests, remainder(K, of=applied("-", HEAP, 1))]))


def _spell(entries: Entries, pieces: Sequence[Piece], draft: Draft) -> None:
    def reading(rounding: Rounding, ties: bool, once: Once = Once.IN_GAME) -> dict[str, Any]:
        moves: dict[Piece, list[Move]] = {}
        for piece, action in entries:
            with judging(piece):
                action = action.limited(once) if action.unsaid else action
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
    unsaid = [piece for piece, fact in found(pieces, Restriction) if fact.unsaid]
    if Note.ONCE_FOR_BOTH in draft.notes or not any(action.unsaid for action in draft.actions):
        unsaid = []
    for piece, fact in found(pieces, Restriction) if Note.ONCE_FOR_BOTH not in draft.notes else ():
        if fact.once is Once.IN_GAME and fact.implied:
            draft.warnings.append(
                _("“{phrase}” is taken to mean one use for the two players together.", phrase=excerpt(piece.phrase))
            )
    if unrounded and (comparing or unsaid):
        unrounded[0].trouble = UNEVEN
    elif unsaid and comparing:
        unsaid[0].trouble = _("it is not clear who is meant")
    elif unsaid:
        draft.fork(unsaid[0], *((meanings.ONCE[once], reading(Rounding.DOWN, idle, once)) for once in Once))
    elif unrounded:
        draft.fork(unrounded[0], *((meanings.ROUNDINGS[mode], reading(mode, idle)) for mode in Rounding))
        unrounded[0].meaning = _("{moves} (one of several readings)", moves=unrounded[0].meaning)
    elif comparing:
        draft.fork(
            comparing[0],
            (_("with equal heaps the move is impossible"), reading(Rounding.DOWN, False)),
            (_("with equal heaps the move is made on either"), reading(Rounding.DOWN, True)),
        )
