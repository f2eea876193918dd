"""Runs the layers in order, and writes the record."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from solvers.core.errors import InputError, LimitError
from solvers.locale import Text, _
from solvers.statements.reading.assembly.draft import (
    Draft,
)
from solvers.statements.reading.assembly.game import read_game
from solvers.statements.reading.assembly.sections import is_essay, read_essay, read_questions
from solvers.statements.reading.clauses import Piece, pieces_of
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import Ask
from solvers.statements.reading.facts.rules import Moves, Rule, Setting
from solvers.statements.reading.forks import decisive
from solvers.statements.reading.grammar import GRAMMAR
from solvers.statements.reading.grammar.signals import (
    RULE_WORDS,
    asks,
    mentions,
    part_of,
)
from solvers.statements.reading.meanings import questions as meanings
from solvers.statements.reading.omissions import mark_omissions, skipped_labels
from solvers.statements.reading.outline import is_a, outline
from solvers.statements.reading.printed import printed_answers
from solvers.statements.reading.record import MAX_BYTES, Aside, Clause, Fork, Part, Reading, excerpt
from solvers.statements.reading.scopes import check_scopes
from solvers.statements.reading.text.cleaning import clean
from solvers.statements.reading.text.numbers import mentioned_numbers
from solvers.statements.reading.text.surroundings import Paste, find_statement
from solvers.statements.reading.text.tokens import Tokens, tokenize
from solvers.statements.reading.working import is_borne_out, workings

_MAX_TYPOS = 5


def read(text: str, dismissed: Collection[str] = ()) -> Reading:
    """See `read_statement`."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise LimitError(_("a statement is at most {n} KB long", n=MAX_BYTES // 1000))
    if not (cleaned := clean(text)):
        raise InputError(_("the text is empty"))
    paste = replace(find_statement(cleaned), mentioned=mentioned_numbers(text))
    words = tokenize(paste.statement, GRAMMAR.lemmas, GRAMMAR.keys)
    pieces = pieces_of(paste.statement, words.tokens)
    if not any(is_a(piece, Rule) or piece.has(Note.PLAYERS) or piece.trouble for piece in pieces):
        raise InputError(_("no game was found in the text: paste a statement in Russian, with its rules and questions"))
    for piece in pieces:
        if piece.dismissible and piece.phrase in dismissed:
            piece.facts = (Note.DISMISSED,)
    worked = list(workings(paste, pieces))
    working = {piece for stretch in worked for piece in stretch}
    rest = [replace(piece) for piece in pieces if piece not in working] if worked else []
    reading = _assembled(paste, words, pieces)
    if worked and (reading.obstacles or reading.unread):
        texts = (paste.statement[stretch[0].tokens[0].start : stretch[-1].tokens[-1].end] for stretch in worked)
        asides = (*paste.asides, *(Aside(text, "solution") for text in texts))
        if is_borne_out(without := _assembled(replace(paste, asides=asides), words, rest)):
            return without
    return reading


def _assembled(paste: Paste, words: Tokens, pieces: Sequence[Piece]) -> Reading:
    mark_omissions(paste.statement, pieces)
    for piece in pieces:
        if is_a(piece, Setting | Moves | Ask) and any(piece.phrase in sentence for sentence in paste.doubted):
            piece.facts = ()
            piece.trouble = _("it stands in a solution, and may be a rule or a step of the reasoning")
    rules, sections = outline(pieces, paste.mentioned)
    check_scopes(rules, sections)
    draft = read_game(rules, pieces, words.players)
    unread: tuple[str, ...] = ()
    if is_essay(pieces):
        read_essay(rules, sections, draft)
    else:
        unread = read_questions(rules, sections, draft, words.players)
    draft.warnings += skipped_labels(paste.statement, rules)
    draft.warnings += (
        _("The first question has no heading, and is named {name} after a number in the text.", name=section.name)
        for section in sections
        if section.guessed
    )
    for typo, word in words.typos[:_MAX_TYPOS]:
        draft.warnings.append(_("“{typo}” was read as “{word}”.", typo=typo, word=word))
    names = {piece: section.name for section in sections for piece in section.pieces}
    clauses = _placed(pieces, [_clause(piece, names.get(piece), draft) for piece in pieces])
    obstacles = [
        _("“{phrase}”: {cause}", phrase=excerpt(clause.phrase), cause=clause.meaning)
        for clause in clauses
        if clause.status == "unknown"
    ] + [missing.text for missing in draft.missing]
    forks = tuple(draft.forks) if obstacles else decisive(draft.task, draft.forks)
    return Reading(
        draft.task,
        clauses,
        tuple(obstacles),
        tuple(dict.fromkeys([*draft.warnings, *_settled(draft.forks, forks)])),
        unread,
        forks,
        tuple(draft.missing),
        paste.asides,
        printed_answers(paste.keys, sections),
    )


def _placed(pieces: Sequence[Piece], clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    """With those marked that stand outside the statement."""
    pairs = list(zip(pieces, clauses, strict=True))
    inside = [piece.sentence[0].start for piece, clause in pairs if clause.status == "understood"] or [0, MAX_BYTES]
    return tuple(
        clause
        if inside[0] <= piece.sentence[0].start <= inside[-1] or mentions(piece.sentence, RULE_WORDS)
        else replace(clause, outside=True)
        for piece, clause in pairs
    )


def _settled(forks: Sequence[Fork], kept: Sequence[Fork]) -> list[Text]:
    """A warning for each fork in the rules on which no answer depends."""
    return [
        _(
            "“{phrase}” can be read in several ways, with the same answers. It is taken to mean: {meaning}.",
            phrase=excerpt(fork.phrase),
            meaning=fork.alternatives[0].meaning,
        )
        for fork in forks
        if fork.question is None and all(other.alternatives != fork.alternatives for other in kept)
    ]


def _clause(piece: Piece, question: str | None, draft: Draft) -> Clause:
    if piece.is_read and not piece.has(Note.DISMISSED):
        meaning = piece.meaning or meanings.of_facts(piece.facts, draft)
        if meaning is None:
            return Clause(piece.phrase, "harmless", meanings.of_aside(piece.facts[0]), question=question)
        return Clause(piece.phrase, "understood", meaning, question=question)
    asking = piece.local or (question and asks(piece.sentence) and not mentions(piece.tokens, RULE_WORDS))
    part: Part = "questions" if asking else part_of(piece.tokens, piece.sentence)
    if piece.has(Note.DISMISSED):
        return Clause(piece.phrase, "dismissed", _("you said that this changes nothing"), part, question, True)
    cause = piece.trouble or _("not understood")
    return Clause(piece.phrase, "skipped" if piece.local else "unknown", cause, part, question, piece.dismissible)
