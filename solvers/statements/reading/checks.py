"""Layer 7a: a remark is harmless only if it is true of the game as read."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from solvers.heaps.language.expressions import (
    FALSE,
    TRUE,
)
from solvers.heaps.language.moves import Move, Once
from solvers.locale import _
from solvers.statements.reading.assembly.conditions import bound
from solvers.statements.reading.assembly.draft import (
    Draft,
    contradiction,
    misfit,
    stray,
)
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.conditions import EQUAL_HEAPS
from solvers.statements.reading.facts.notes import Heading, Note
from solvers.statements.reading.facts.questions import Ask
from solvers.statements.reading.facts.rules import Action, Keep, Moves, Range, Y
from solvers.statements.reading.outline import EXAM_NUMBERS

_HEAP_COUNTS = {1, 2, 3, 4}


def check_remarks(pieces: Sequence[Piece], draft: Draft) -> None:
    """Mark the asides that would be rules of their own in this game."""
    rules, moves = draft.rules, draft.actions
    end = bound(rules.end)
    holds = {
        Note.LARGER_UNTOUCHED: all(m.target == "smaller" or m.move.condition == EQUAL_HEAPS for m in moves),
        Note.EITHER_IF_EQUAL: any(move.target in ("smaller", "larger") for move in moves),
        Note.IDLE_IF_EQUAL: any(move.value == Y for move in moves),
        Note.MAY_REPEAT_RIVAL: rules.no_repeat and rules.no_repeat.own,
        Note.MAY_REPEAT_OWN: rules.no_repeat and not rules.no_repeat.own,
        Note.MAY_REPEAT_ANY: not rules.no_repeat and not any(move.once or move.no_repeat for move in rules.moves),
        Note.MAY_REPEAT_OTHERS: any(move.no_repeat for move in rules.moves),
        Note.OTHERS_FREE: rules.keep == TRUE and not rules.no_repeat and _some_are_limited(rules.moves),
        Note.ANY_FIRST_MOVE: rules.keep == TRUE and all(m.condition == TRUE and m.by is None for m in rules.moves),
        Note.OWN_MOVES: any(move.by is not None for move in rules.moves),
        Note.OWN_HEAP_MOVES: any(move.target != "any" for move in moves),
        Note.NO_PASS: all(move.changes for move in rules.moves),
        Note.NO_LIMIT: rules.keep == TRUE,
        Note.NO_CEILING: all(set(fact.condition.signs) in ({">"}, {">="}) for _piece, fact in found(pieces, Range)),
        Note.NO_TAKING: draft.onward == ">=",
        Note.NO_ADDING: draft.onward == "<=",
        Note.ANY_OVERSHOOT: end and end.sign != "==" and rules.keep == rules.last_mover_wins == TRUE,
        Note.SAME_MOVES: all(move.by is None for move in rules.moves),
        Note.SHORT_STRIP: Note.STAYS_ON_STRIP in draft.notes,
        Note.STAYS_ON_STRIP: Note.SHORT_STRIP in draft.notes,
        Note.PASS_IS_A_MOVE: any(not move.changes for move in rules.moves),
        Note.ONE_HEAP: all(len(move.changes) < 2 for move in rules.moves),
        Note.ANY_HEAP: all(move.target == "any" for move in moves),
        Note.ONCE_FOR_BOTH: {move.once for move in rules.moves} - {None} == {Once.IN_GAME},
        Note.NO_DRAW: draft.onward is not None,
        Note.SUM_IGNORED: "sum" not in rules.end.names,
        Note.SUMMED: "sum" in rules.end.names,
        Note.MULTIPLIED: "product" in rules.end.names,
        Note.FINISHES: rules.last_mover_wins == TRUE,
        Note.WINNER_CODE: draft.first == 0,
        Note.CHANGES: all(
            m.sign in ("+", "-") or (m.sign == "/" and draft.heaps == 1 and end and end.value) for m in moves
        ),
        Note.NAMES_MISERE: rules.last_mover_wins == FALSE,
        Note.NAMES_LIMIT: rules.last_mover_wins not in (TRUE, FALSE) or rules.keep != TRUE,
        Note.NAMES_CONDITION: any(move.condition != TRUE for move in rules.moves),
        Note.NAMES_PRODUCT: end and (end.subject.op == "*" or end.subject.name == "product"),
        Note.NAMES_DIVISION: any(move.sign == "/" for move in moves),
        Note.NAMES_BAN: rules.no_repeat or any(move.no_repeat for move in rules.moves),
        Note.NAMES_RESTRICTION: rules.no_repeat
        or rules.keep != TRUE
        or any(move.no_repeat or move.once or move.condition != TRUE for move in rules.moves),
        Note.NAMES_ONCE: any(move.once for move in rules.moves),
        Note.NAMES_SHRINKING: draft.onward == "<=",
        Note.COUNTS_AS_A_MOVE: _overshoot_is_never_forced(draft),
    }
    lists = (piece.tokens[0].start for piece, _moves in found(pieces, Moves))
    moves_start = max(lists, default=0 if found(pieces, Ask) else inf)
    for piece, note in found(pieces, Note):
        late_title = note.name.startswith("NAMES_") and piece.tokens[0].start > moves_start
        if late_title or not holds.get(note, True):
            piece.trouble = _("this would change the game in a way that cannot be read")
    most = bound(rules.keep)
    if end and most and (most.subject, most.sign, end.sign) == (end.subject, "<=", ">=") and most.value < end.value:
        for piece, _keep in found(pieces, Keep):  # the end would be out of reach, so it limits something else
            piece.trouble = contradiction().text
    for before, piece in pairwise(pieces):  # an item of the list of moves is no title, nor a page's number
        bare = any(not heading.titled and heading.number not in EXAM_NUMBERS for _p, heading in found([piece], Heading))
        if (bare or piece.has(Note.HEADING)) and piece.listed and found([before], Moves):
            piece.trouble = stray().text
    for piece in pieces:
        counts = (n.value for n, heap in pairwise(piece.tokens) if "Number" in n.keys and "куча" in heap.keys)
        if (piece.has(Note.HEADING) or found([piece], Heading)) and any(
            n in _HEAP_COUNTS - {draft.heaps} for n in counts
        ):
            piece.trouble = misfit().text


def _some_are_limited(moves: Sequence[Move]) -> bool:
    return {bool(move.condition != TRUE or move.once or move.no_repeat) for move in moves} == {True, False}


def _overshoot_is_never_forced(draft: Draft) -> bool:
    """Whether a safe small step always exists, so that forced wins keep their length however moves are counted."""
    rules = draft.rules
    end, limit = bound(rules.end), bound(rules.last_mover_wins)
    if (
        not end
        or not limit
        or (limit.subject, limit.sign) != (end.subject, "<=")
        or end.subject.name not in ("a", "sum")
    ):
        return False
    plain = all(move.sign in ("+", "*") and move == Action.making(move.value) for move in draft.actions)
    small = any(m.step and m.sign == "+" and m.step[1] <= limit.value - end.value + 1 for m in draft.actions)
    return plain and small and not rules.no_repeat and rules.keep == TRUE
