"""Working that stands between a question and its printed answer, with no word to mark it as a solution."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from solvers.core.errors import InputError
from solvers.heaps import solve
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.examples import Example
from solvers.statements.reading.facts.notes import Heading
from solvers.statements.reading.facts.questions import Ask
from solvers.statements.reading.facts.rules import Rule
from solvers.statements.reading.outline import EXAM_NUMBERS, is_a
from solvers.statements.reading.record import Reading
from solvers.statements.reading.text.rulings import may_hold_a_rule
from solvers.statements.reading.text.surroundings import Paste


def workings(paste: Paste, pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Each runs from the first sentence after a request that is no part of a question, up to a printed answer."""
    for before, key in zip([None, *paste.keys], paste.keys, strict=False):
        stretch = [piece for piece in pieces if (before.start if before else 0) <= piece.tokens[0].start < key.start]
        sentences = [list(group) for _start, group in groupby(stretch, lambda piece: piece.sentence[0].start)]
        asked = max((at for at, sentence in enumerate(sentences) if _is_request(sentence)), default=len(sentences))
        first = next((at for at in range(asked + 1, len(sentences)) if _is_stray(sentences[at])), len(sentences))
        working = [piece for sentence in sentences[first:] for piece in sentence]
        if not working or any(h.titled or h.number in EXAM_NUMBERS for _piece, h in found(working, Heading)):
            continue
        start = working[0].tokens[0].start
        worked = any("Number" in token.keys for piece in working for token in piece.tokens)
        if worked and not may_hold_a_rule(paste.statement[start : key.start], paste.statement[:start]):
            yield working


def _is_request(sentence: Sequence[Piece]) -> bool:
    return any(not ask.refines for _piece, ask in found(sentence, Ask))


def _is_stray(sentence: Sequence[Piece]) -> bool:
    return any(not piece.facts or is_a(piece, Rule | Example) for piece in sentence)


def is_borne_out(reading: Reading) -> bool:
    """Whether every question is answered as the text prints it, so that what was set aside changed nothing."""
    if not reading.answerable or reading.unread or reading.doubts:
        return False
    try:
        values = solve(reading.chosen()).values
    except InputError:
        return False
    is_all_printed = values.keys() == {printed.question for printed in reading.printed}
    return is_all_printed and all(printed.agrees(values[printed.question]) for printed in reading.printed)
