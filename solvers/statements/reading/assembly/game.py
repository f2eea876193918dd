"""Layer 6: the game that some pieces state, with its start."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from solvers.heaps.language.expressions import (
    HEAPS,
    is_unknown,
    name,
)
from solvers.heaps.language.model import Ruleset
from solvers.heaps.task import MAX_NAME
from solvers.locale import _
from solvers.statements.reading.assembly.bans import read_bans
from solvers.statements.reading.assembly.draft import (
    Draft,
    contradiction,
    misfit,
    stray,
)
from solvers.statements.reading.assembly.ending import read_ending
from solvers.statements.reading.assembly.moves import read_moves
from solvers.statements.reading.assembly.starts import Opening, read_opening
from solvers.statements.reading.checks import check_remarks
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import Ask, Query
from solvers.statements.reading.facts.rules import Doubt, FirstMover, Heaps, Moves, Plane, Range, Rule, Setting, Start
from solvers.statements.reading.grammar.engine import Gap
from solvers.statements.reading.outline import Section, is_a
from solvers.statements.reading.record import Missing
from solvers.statements.reading.replay import replay_examples


def read_game(rules: Sequence[Piece], everything: Sequence[Piece], players: tuple[str, str]) -> Draft:
    counts, movers = found(rules, Heaps), found(rules, FirstMover)
    sizes = [fact.count for _piece, fact in counts] + [
        len(start.heaps) for _piece, start in found(everything, Start) if not start.partial
    ]
    named = {heap for _piece, start in found(everything, Start) for heap, _size in start.heaps}
    if "b" in named and "each" not in named:
        sizes.append(len(named))
    sizes += [n for _piece, n in _heap_counts(rules) if n <= len(HEAPS)]
    draft = Draft(Ruleset(sizes[0] if sizes else 1, ()), first=movers[0][1].player % 2 if movers else 0)
    true = Heaps(draft.heaps), Heaps(draft.heaps, _start_equal(everything)), FirstMover(draft.first), FirstMover(2)
    for piece, fact in [*counts, *movers]:
        if fact not in true:
            piece.trouble = contradiction().text
    names = players[draft.first][:MAX_NAME], players[1 - draft.first][:MAX_NAME]
    draft.task = replace(draft.task, players=None if names == ("Петя", "Ваня") else names)
    draft.notes = frozenset(note for _piece, note in found(rules, Note))
    if Note.NAMES_SWAPPED in draft.notes and all(fact == FirstMover(2) for _piece, fact in movers):
        draft.warnings.append(_("The statement does not say who moves first. {player} is taken to.", player=names[0]))
    read_moves(rules, draft)
    read_bans(rules, draft)
    _read_plane(rules, everything, draft)
    read_ending(rules, draft)
    for piece, n in _heap_counts(everything):
        if n != draft.heaps:
            piece.trouble = misfit().text
    for piece in (piece for piece in everything if piece.has(Note.SIGNS_LOST)):
        draft.warnings.append(_("“{phrase}” has lost its signs. Both are taken to be “≤”.", phrase=piece.phrase))
    check_remarks(rules, draft)
    replay_examples(rules, draft)
    _check_ways(rules, draft)
    begun = False
    for piece in rules:
        if begun and piece.has(Note.STORY):
            piece.trouble = stray().text
        begun |= bool(found([piece], Moves))
        confines = begun and piece.has(Note.THIS_QUESTION, Note.NEW_RULES)
        if is_a(piece, Query) or piece.has(Note.WHEREBY, Note.REFERS_BACK, Note.LAYOUT) or confines:
            piece.trouble = stray().text
    return draft


def _start_equal(pieces: Sequence[Piece]) -> bool:
    """Whether there is a start, and each one gives all the heaps the same size."""
    starts = [start.heaps for _piece, start in found(pieces, Start)]
    return bool(starts) and all(
        len({size for _heap, size in heaps}) == 1 and (heaps[1:] or heaps[0][0] == "each") for heaps in starts
    )


def _check_ways(rules: Sequence[Piece], draft: Draft) -> None:
    """A token goes forward "by 2 cells" only where the text has said that it moves no other way."""
    doubts = [(piece, action.doubts) for piece, fact in found(rules, Moves) for action in fact.moves]
    forward = Note.NO_TAKING in draft.notes or any(Doubt.FORWARD in own for _piece, own in doubts)
    for piece, own in doubts:
        if Doubt.UNDIRECTED in own and not (forward and draft.onward == ">="):
            piece.trouble = stray().text


def _read_plane(rules: Sequence[Piece], everything: Sequence[Piece], draft: Draft) -> None:
    """Coordinates may go below zero; heaps may not."""
    said = [(piece, size) for piece, start in found(everything, Start) for _heap, size in start.heaps]
    said += [(piece, fact.condition) for piece, fact in found(everything, Range)]
    negative = [piece for piece, node in said if any(part.op == "neg" for part in node.walk())]
    if found(rules, Plane):
        draft.set(negative=bool(negative) or any(move.may_go_negative for move in draft.rules.moves))
    else:
        for piece in negative:
            piece.trouble = stray().text


def _heap_counts(pieces: Sequence[Piece]) -> Iterator[tuple[Piece, int]]:
    """How many heaps there are, as "в одну из двух куч" or "в двух других" tells in passing."""
    for piece in (piece for piece in pieces if is_a(piece, Rule | Setting)):
        for word, following in pairwise(piece.tokens):
            n = 2 if "оба" in word.keys else word.value if "Number" in word.keys else None
            if not isinstance(n, int) or n < 2 or following.gap > Gap.SPACE:
                continue
            if following.keys & {"другой:plur", "остальной:plur"}:
                yield piece, n + 1
            elif "куча" in following.keys:
                yield piece, n


def game_opening(rules: Sequence[Piece], sections: Sequence[Section], draft: Draft) -> Opening:
    """The start that the rules give, or else the first question, or else one of unknowns only."""
    base = Opening(extra=draft.rules.unknowns)
    first = sections[0].pieces if sections else []
    if found(rules, Start):
        opening = read_opening(rules, draft.heaps, base)
    elif found(first, Start):
        opening = read_opening([*rules, *first], draft.heaps, base)
    else:
        asked = [ask.of.name for _piece, ask in found(first, Ask) if ask.of and is_unknown(ask.of.name)]
        heaps = (
            ([x for x in asked if x not in base.extra] or ["S"])[:1]
            if draft.heaps == 1
            else ["M", "N", "K", "S"][-draft.heaps :]
        )
        opening = read_opening(rules, draft.heaps, replace(base, heaps=tuple(map(name, heaps))))
    if found(rules, Plane) and opening.unbounded:
        draft.missing.append(
            Missing(_("a coordinate may be negative, and the statement gives no range for it"), "start")
        )
    draft.task = replace(draft.task, start=opening.start, where=opening.where)
    return opening
