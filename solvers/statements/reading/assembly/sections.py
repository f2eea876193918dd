"""Layer 6e: every question of a statement, and what a phrase in one of them that was not understood stops."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.core.errors import LimitError
from solvers.heaps import Question
from solvers.heaps.language.answers import OfOneStart
from solvers.heaps.task import MAX_QUESTIONS
from solvers.locale import Text, _
from solvers.statements.reading.assembly.changes import changes_moves, check_sequel, own_game
from solvers.statements.reading.assembly.draft import (
    DeclinedError,
    Draft,
    stray,
)
from solvers.statements.reading.assembly.game import game_opening, read_game
from solvers.statements.reading.assembly.questions import read_question
from solvers.statements.reading.assembly.starts import read_opening
from solvers.statements.reading.checks import check_remarks
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.notes import Heading, Note, SameGame
from solvers.statements.reading.facts.questions import STARTS, TOTAL, Ask, Assertion, Dropped, InRange, Query
from solvers.statements.reading.facts.rules import End, Moves, Range, Rule, Setting, Start
from solvers.statements.reading.grammar.signals import (
    ESSAY_WORDS,
    OUTCOME_WORDS,
    RULE_WORDS,
    asks,
    is_confined,
    mentions,
    only_asks,
)
from solvers.statements.reading.outline import Section, is_a
from solvers.statements.reading.record import excerpt
from solvers.statements.reading.replay import replay_examples

_OF_AN_ESSAY = ESSAY_WORDS | OUTCOME_WORDS | {"дерево", "узел", "ребро", "ответ"}


def is_essay(pieces: Sequence[Piece]) -> bool:
    """Whether the questions ask for proofs and trees, as the exam did before 2021."""
    of_one_start = any(isinstance(ask.answer, OfOneStart) for _piece, ask in found(pieces, Ask))
    unread = [piece for piece in pieces if not piece.facts or (piece.has(Note.HOW_TO_PLAY) and not of_one_start)]
    return any(mentions(piece.tokens, ESSAY_WORDS) for piece in unread)


def read_essay(rules: Sequence[Piece], sections: Sequence[Section], draft: Draft) -> None:
    game_opening(rules, sections, draft)
    asked = [piece for section in sections for piece in section.pieces]
    for piece in [*asked, *(piece for piece in rules if not piece.facts and mentions(piece.tokens, ESSAY_WORDS))]:
        requests = piece.facts or asks(piece.sentence) or mentions(piece.sentence, _OF_AN_ESSAY)
        if is_a(piece, Rule):
            piece.trouble = stray().text
        elif requests and piece.dismissible and not mentions(piece.tokens, RULE_WORDS):
            piece.facts, piece.trouble = (Note.ESSAY,), None
    draft.warnings.append(
        _(
            "The questions are of the old essay form and ask for no number. The rules were read: use the table and"
            " the tree."
        )
    )


def read_questions(
    rules: Sequence[Piece], sections: Sequence[Section], draft: Draft, players: tuple[str, str]
) -> tuple[str, ...]:
    """Put the questions that were understood in the draft, and return the names of the others."""
    if len(sections) > MAX_QUESTIONS:
        raise LimitError(_("a task has at most {n} questions", n=MAX_QUESTIONS))
    opening = game = game_opening(rules, sections, draft)
    guessed = draft.heaps > 1 and not found(rules, Start) and not (sections and found(sections[0].pieces, Start))
    questions: list[Question] = []
    unread = []
    changed: dict[str, bool] = {}  # the questions with other rules, and whether those are surely theirs alone
    for previous, section in zip([None, *sections], sections, strict=False):
        before, opening = opening.heaps, read_opening(section.pieces, draft.heaps, game)
        own = own_game(section, draft) if changes_moves(section) else draft
        repeats = all(found(section.pieces, kind) for kind in (Moves, End))
        other_game = repeats and _is_another_game(section, draft, players)
        if not repeats:
            _check_rules(section, rules, own, allowed=own is not draft)
        try:
            _check_phrases(section, other_game)
            if not repeats:
                check_sequel(section, previous, changed)
            if before != game.heaps == opening.heaps and _may_go_on(section):
                raise DeclinedError(_("it is not clear whether it starts as the game or as the question before it"))
            if previous and found(previous.pieces, Range) and any(InRange() in p.facts for p in section.pieces):
                raise DeclinedError(_("it is not clear what this refers to"))
            of_one_heap = any(ask.of and len(ask.of.name) == 1 for _piece, ask in found(section.pieces, Ask))
            if guessed and opening.heaps == game.heaps and of_one_heap:
                raise DeclinedError(_("the statement does not say how the game starts"))
            question = read_question(section, opening, game, own)
            questions.append(
                question if own.task.moves == draft.task.moves else replace(question, moves=own.task.moves)
            )
        except DeclinedError as error:
            unread.append(section.name)
            _leave_out(section, error.text, draft)
        if section.has(Note.BEST_PLAY):
            draft.notes |= {Note.BEST_PLAY_BEFORE}
        confined = any(is_confined(piece.sentence) for piece in section.pieces)
        if other_game or own is not draft or (confined and not all(piece.is_read for piece in section.pieces)):
            changed[section.name] = confined or other_game
        for piece, heading in found(section.pieces, Heading):
            piece.meaning = _("question {name}", name=section.name) if heading is section.heading else None
    draft.task = replace(draft.task, questions=tuple(questions))
    return tuple(unread)


def _check_phrases(section: Section, other_game: bool) -> None:
    """Decline a question with a phrase that was not read, and mark the phrases that stop no other."""
    for piece in section.pieces:
        alone = is_confined(piece.sentence) or (is_a(piece, Setting | Assertion) if piece.facts else _only_asks(piece))
        piece.local = piece.dismissible and (other_game or alone)
    if other_game:
        raise DeclinedError(_("it comes with the rules of another game"))
    if stopper := next((piece for piece in section.pieces if not piece.is_read), None):
        cause = stopper.trouble or _("not understood")
        raise DeclinedError(_("“{phrase}”: {cause}", phrase=excerpt(stopper.phrase), cause=cause))
    if section.doubtful:
        raise DeclinedError(_("the sentence after it was not understood, and may be a part of it"))


def _leave_out(section: Section, cause: Text, draft: Draft) -> None:
    draft.warnings.append(
        _("Question {name} was not understood and is left out: {cause}.", name=section.name, cause=cause)
    )
    if all(piece.is_read for piece in section.pieces):
        for piece in (piece for piece in section.pieces if is_a(piece, Query)):
            piece.trouble, piece.local, piece.dismissible = cause, True, False


def _may_go_on(section: Section) -> bool:
    """Whether a question neither has a start of its own nor points back to the first one."""
    back = any(pointer.number == 19 for _piece, pointer in found(section.pieces, SameGame))
    general = any(ask.of in (STARTS, TOTAL) for _piece, ask in found(section.pieces, Ask))
    return not (back or general or found(section.pieces, Start))


def _only_asks(piece: Piece) -> bool:
    return not piece.bracketed and only_asks(piece.tokens, piece.sentence)


def _is_another_game(section: Section, draft: Draft, players: tuple[str, str]) -> bool:
    """Whether the whole rules that stand before a question are understood, and differ from the game's."""
    stated = [
        p for p in section.pieces if not is_a(p, Query) and not p.has(Note.WHEREBY, Note.REFERS_BACK, Note.LAYOUT)
    ]
    again = read_game(stated, section.pieces, players)
    understood = all(piece.is_read or _only_asks(piece) for piece in section.pieces)
    return understood and again.task != replace(draft.task, start=None, where=None)


def _check_rules(section: Section, rules: Sequence[Piece], draft: Draft, allowed: bool) -> None:
    """Unless a question is `allowed` rules of its own, those in it may only repeat the game's."""
    known = {fact for piece in rules for fact in piece.facts}
    check_remarks(section.pieces, draft)
    replay_examples(section.pieces, draft)
    for piece in () if allowed else section.pieces:
        if piece.has(Note.NEW_RULES) and not any(is_a(other, Setting) for other in section.pieces):
            piece.trouble = stray().text
        if is_a(piece, Rule | Dropped) and not known.issuperset(piece.facts):
            piece.trouble = _("a rule stands among the questions: it is not clear which of them it is for")
