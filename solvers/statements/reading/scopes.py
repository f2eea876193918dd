"""Words that look like a heading or talk, but say which questions the rule, start or request beside them is for."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from solvers.locale import _
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.notes import Heading, Note
from solvers.statements.reading.facts.questions import Ask
from solvers.statements.reading.facts.rules import End, Moves, Range, Rule, Setting
from solvers.statements.reading.grammar.signals import lemma_set, mentions
from solvers.statements.reading.outline import EXAM_NUMBERS, Section, is_a

_PROBLEMS = lemma_set("задание задача вопрос пункт номер")
_EVERY = lemma_set("весь каждый любой оба 'заданиях' 'задачах' 'вопросах' 'пунктах' 'заданиям'")
_SOME = lemma_set("первый второй третий последний остальной следующий предыдущий другой")
_UNCLEAR = _("it is not clear which questions the words after this are for")


def check_scopes(rules: Sequence[Piece], sections: Sequence[Section]) -> None:
    """Mark each such phrase, unless it names just the questions that the words are taken for."""
    for preface in _narrowing(rules, len(sections)):
        preface.trouble = _UNCLEAR
    before = list(rules)
    for section in sections:
        if len(sections) > 1 and not all(found(section.pieces, kind) for kind in (Moves, End)):
            for preface in _misplaced(section, before):
                preface.trouble = _UNCLEAR
        before = section.pieces


def _narrowing(rules: Sequence[Piece], questions: int) -> Iterator[Piece]:
    """Among the rules, which are taken for every question."""
    stated = [at for at, piece in enumerate(rules) if is_a(piece, Rule | Setting)]
    for at in stated if questions > 1 else ():
        for preface in _prefaces(rules[:at]):
            titles = at == stated[0] and not (preface.sentence is rules[at].sentence and found([rules[at]], Range))
            numbers = _numbers(preface)
            if not titles and (_names(preface, _SOME) or (numbers and 19 not in numbers)):
                yield preface


def _misplaced(section: Section, before: Sequence[Piece]) -> Iterator[Piece]:
    """In a question, whose words are taken for it alone."""
    pieces = section.pieces
    headed = {heading.number for _piece, heading in found(pieces, Heading)} & {*EXAM_NUMBERS}
    for at, piece in enumerate(pieces):
        if found([piece], Ask):
            near = _prefaces(pieces[:at])
            yield from (other for other in near if other.sentence is piece.sentence and _names(other, _EVERY))
        if not is_a(piece, Setting):
            continue
        closing = not found(pieces[at:], Ask)
        for preface in _prefaces([*before, *pieces[:at]]):
            if found([preface], Heading):
                if len(headed) > 1 or not section.asked:
                    yield preface
                break
            if closing or _names(preface, _EVERY | _SOME) or _numbers(preface):
                yield preface


def _prefaces(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """The headings and talk that the pieces end with, from the last."""
    return takewhile(lambda piece: piece.has(Note.HEADING) or bool(found([piece], Heading)), reversed(pieces))


def _names(piece: Piece, which: frozenset[str]) -> bool:
    """Whether it says "in such questions"."""
    return all(mentions(piece.tokens, words) for words in ({"в", "для", "к"}, which, _PROBLEMS))


def _numbers(piece: Piece) -> set[object]:
    return {token.value for token in piece.tokens if token.text.isdigit()} & {*EXAM_NUMBERS}
