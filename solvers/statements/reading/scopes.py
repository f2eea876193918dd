"""Words that look like a heading or talk, but bear on the words after them: they say which questions those are for,
or make them somebody's guess."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from solvers.locale import _
from solvers.statements.reading.assembly.draft import stray
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.notes import Heading, Note, SameGame
from solvers.statements.reading.facts.questions import Ask, Assertion, Query
from solvers.statements.reading.facts.rules import End, Fixed, Moves, Range, Rule, Setting, Start
from solvers.statements.reading.grammar.engine import Gap
from solvers.statements.reading.grammar.signals import lemma_set, mentions
from solvers.statements.reading.outline import EXAM_NUMBERS, Section, is_a

_PROBLEMS = lemma_set("задание задача вопрос пункт номер")
_EVERY = lemma_set("весь каждый любой оба 'заданиях' 'задачах' 'вопросах' 'пунктах' 'заданиям'")
_SOME = lemma_set("первый второй третий последний остальной следующий предыдущий другой")
_HEARSAY = lemma_set("я мой подсказка совет другой прошлый")
_GUESS = _("it is not clear whether the words after this belong to the statement")
_TAKEN = _("it is not clear which question has this number")
_FOR_WHICH = _("it is not clear which questions this order is for")
_UNCLEAR = _("it is not clear which questions the words after this are for")


def check_scopes(rules: Sequence[Piece], sections: Sequence[Section]) -> None:
    """Mark each such phrase, unless it names just the questions that the words are taken for."""
    for preface in _narrowing(rules, sections):
        preface.trouble = _UNCLEAR
    for preface in _guessing(rules, sections):
        preface.trouble = _GUESS
    if len(sections) > 1 and not sections[0].complete and sections[1].heading == Heading(EXAM_NUMBERS[0]):
        for piece in (piece for piece in sections[0].pieces if is_a(piece, Query)):  # it would take that number
            piece.trouble, piece.dismissible = stray().text, False
    for heading in _usurped(sections):
        heading.trouble, heading.dismissible = _TAKEN, False
    for pointer in _pointing_away(rules, sections):
        pointer.trouble = _("it is not clear what this refers to")
    before = list(rules)
    for section in sections:
        if len(sections) > 1 and not all(found(section.pieces, kind) for kind in (Moves, End)):
            for preface in _misplaced(section, before):
                preface.trouble = _UNCLEAR
        for instruction in _reversing_others(section) if len(sections) > 1 else ():
            instruction.trouble = _FOR_WHICH
        before = section.pieces


def _reversing_others(section: Section) -> Iterator[Piece]:
    """ "В порядке убывания" above a question's heading, or beside a request for one number, may be for the others."""
    asks = found(section.pieces, Ask)
    several = any(ask.answer and ask.answer.promised(ask.expects) != 1 for _piece, ask in asks)
    for piece, ask in asks:
        if ask.descending and (not several or found(section.pieces[section.pieces.index(piece) + 1 :], Heading)):
            yield piece


def _usurped(sections: Sequence[Section]) -> Iterator[Piece]:
    """The headings whose number has gone to a question that the text numbers otherwise, or not at all."""
    holders = {int(section.name): section.heading for section in sections}
    for section in sections:
        for piece, heading in found(section.pieces, Heading):
            if heading is section.heading and heading.number in EXAM_NUMBERS and heading.number in holders:
                holder = holders[heading.number]
                if not holder or holder.number != heading.number:
                    yield piece


def _pointing_away(rules: Sequence[Piece], sections: Sequence[Section]) -> Iterator[Piece]:
    """ "Для игры из задания 5", where the game stands under 19 and no heading has a 5."""
    pieces = [*rules, *(piece for section in sections for piece in section.pieces)]
    if any(heading.number == EXAM_NUMBERS[0] for _piece, heading in found(pieces, Heading)):
        titles = [piece for piece in pieces if piece.has(Note.HEADING) or found([piece], Heading)]
        numbers = {int(digits) for piece in titles for digits in re.findall("[0-9]{1,9}", piece.phrase)}
        known = {None, *EXAM_NUMBERS, *numbers}
        yield from (piece for piece, pointer in found(pieces, SameGame) if pointer.number not in known)


def _guessing(rules: Sequence[Piece], sections: Sequence[Section]) -> Iterator[Piece]:
    """ "Я думаю, S чётное", and "не могу найти наименьшее S" beside the question's own request."""
    for pieces in (rules, *(section.pieces for section in sections)):
        requests = sum(not ask.refines for _piece, ask in found(pieces, Ask))
        for preface, piece in pairwise(pieces):
            first = piece.tokens[0]
            if not preface.has(Note.HEADING) or preface.sentence is not piece.sentence or first.keys & {"Line", "Edge"}:
                continue
            runs_on = first.gap < Gap.ITEM
            if is_a(piece, Range | Fixed) and not found([piece], Start):
                doubtful = runs_on or mentions(preface.tokens, _HEARSAY)
            else:
                doubtful = runs_on and (bool(found([piece], Assertion)) or (requests > 1 and bool(found([piece], Ask))))
            if doubtful:
                yield preface


def _narrowing(rules: Sequence[Piece], sections: Sequence[Section]) -> Iterator[Piece]:
    """Among the rules, which are taken for every question."""
    stated = [at for at, piece in enumerate(rules) if is_a(piece, Rule | Setting) or piece.has(Note.BEST_PLAY)]
    for at in stated if len(sections) > 1 else ():
        for preface in _prefaces(rules, at):
            titles = at == stated[0] and not (preface.sentence is rules[at].sentence and found([rules[at]], Range))
            numbers = _numbers(preface)
            if not titles and (
                _names(preface, _SOME) or (numbers and 19 not in numbers and numbers != {int(s.name) for s in sections})
            ):
                yield preface


def _misplaced(section: Section, before: Sequence[Piece]) -> Iterator[Piece]:
    """In a question, whose words are taken for it alone."""
    pieces, running = section.pieces, [*before, *section.pieces]
    headed = {heading.number for _piece, heading in found(pieces, Heading)} & {*EXAM_NUMBERS}
    for at, piece in enumerate(pieces):
        if found([piece], Ask):
            near = _prefaces(pieces, at)
            yield from (other for other in near if other.sentence is piece.sentence and _names(other, _EVERY))
        if not is_a(piece, Setting):
            continue
        closing = not found(pieces[at:], Ask)
        for preface in _prefaces(running, len(before) + at):
            if found([preface], Heading):
                if len(headed) > 1 or not section.asked:
                    yield preface
                break
            if closing or _names(preface, _EVERY | _SOME) or _numbers(preface):
                yield preface


def _prefaces(pieces: Sequence[Piece], at: int) -> Iterator[Piece]:
    """The headings and talk right before a piece, from the nearest."""
    earlier = (pieces[index] for index in reversed(range(at)))
    return takewhile(lambda piece: piece.has(Note.HEADING) or bool(found([piece], Heading)), earlier)


def _names(piece: Piece, which: frozenset[str]) -> bool:
    """Whether it says "in such questions"."""
    return all(mentions(piece.tokens, words) for words in ({"в", "для", "к"}, which, _PROBLEMS))


def _numbers(piece: Piece) -> set[object]:
    return {token.value for token in piece.tokens if token.text.isdigit()} & {*EXAM_NUMBERS}
