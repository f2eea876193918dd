"""A question that changes the moves, and which game the questions after it are about."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.heaps.language.model import Ruleset
from solvers.locale import _
from solvers.statements.reading.assembly.draft import DeclinedError, Draft, judging, stray
from solvers.statements.reading.assembly.moves import read_moves
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.notes import Note, SameGame
from solvers.statements.reading.facts.questions import Dropped
from solvers.statements.reading.facts.rules import Moves, Restriction, Rounded, Rule
from solvers.statements.reading.grammar.signals import mentions
from solvers.statements.reading.outline import Section, is_a

_ADDING = {"также", "еще", "кроме", "дополнительно"}
_UNCLEAR = _("it is not clear whether this move is added to the game's or replaces them")


def changes_moves(section: Section) -> bool:
    """Whether it says that it has rules of its own, and all of them are about the moves."""
    rules = [fact for piece in section.pieces for fact in piece.facts if isinstance(fact, Rule | Dropped)]
    only_moves = all(isinstance(fact, Moves | Rounded | Restriction | Dropped) for fact in rules)
    return bool(rules) and only_moves and section.has(Note.THIS_QUESTION, Note.NEW_RULES, Note.ADDED_MOVES)


def own_game(section: Section, draft: Draft) -> Draft:
    """The game with the question's moves. Where they cannot be told, its pieces are marked."""
    listing = [piece for piece in section.pieces if is_a(piece, Rule)]
    new = Draft(Ruleset(draft.heaps, ()), draft.first, replace(draft.task, moves=()))
    if listing:
        read_moves(listing, new)
    kept = list(draft.task.moves)
    for piece, dropped in found(section.pieces, Dropped):
        with judging(piece):
            kept = [move for move in kept if move not in _named(dropped, draft)]
    for piece in listing[:1]:
        with judging(piece):
            if not _adds(piece, section, new):
                kept = []
    moves = tuple(dict.fromkeys([*kept, *new.task.moves]))
    forked = new.forks or any(key == "moves" for fork in draft.forks for key, _value in fork.alternatives[0].changes)
    if forked or not moves or (listing and new.onward != draft.onward):
        first = next(piece for piece in section.pieces if is_a(piece, Rule | Dropped))
        first.trouble = first.trouble or _("this would change the game in a way that cannot be read")
    return replace(draft, task=replace(draft.task, moves=moves), actions=[*draft.actions, *new.actions])


def _named(dropped: Dropped, draft: Draft) -> list[str]:
    which = dropped.which
    if len(draft.actions) != len(draft.task.moves):
        raise stray()
    named = [
        move
        for action, move in zip(draft.actions, draft.task.moves, strict=True)
        if action.step and which.sign == action.sign and which.amount in (None, action.step[1])
    ]
    if not named:
        raise stray()
    return named


def _adds(first: Piece, section: Section, new: Draft) -> bool:
    """A whole list, or one with "только", replaces the game's moves; a single move must say which it does."""
    adds = section.has(Note.ADDED_MOVES) or bool(found(section.pieces, Dropped)) or mentions(first.sentence, _ADDING)
    only = mentions(first.sentence, {"только", "лишь"}) and not mentions(first.sentence, {"если", "раз"})
    for_one_player = any(action.move.by is not None for action in new.actions)
    if (adds and only) or for_one_player or not (adds or only or len(new.actions) > 1):
        raise DeclinedError(_UNCLEAR)
    return adds


def check_sequel(section: Section, before: Section | None, changed: Mapping[str, bool]) -> None:
    """After questions with other rules, each `changed` for itself alone or not, this one must surely be about the
    game as first stated."""
    pointers = [fact for _piece, fact in found(section.pieces, SameGame)]
    named = {str(pointer.number) for pointer in pointers if pointer.number}
    if before and any(pointer.previous for pointer in pointers):
        named.add(before.name)
    known = named <= {"19", "20", "21"}
    surely = (known and named.isdisjoint(changed)) if named else (all(changed.values()) and not pointers)
    if changed and not surely:
        raise DeclinedError(_("it is not clear whether the changed rules hold for it too"))
