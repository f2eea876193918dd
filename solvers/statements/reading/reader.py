"""Runs the layers in order, and decides what a phrase that was not understood stops."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from solvers.core.errors import InputError, LimitError
from solvers.heaps import Question, Task, solve
from solvers.heaps.language.expressions import (
    is_unknown,
    name,
)
from solvers.heaps.language.model import Ruleset
from solvers.heaps.task import MAX_NAME, MAX_QUESTIONS
from solvers.locale import Text, _
from solvers.statements.reading.assembly.draft import (
    DeclinedError,
    Draft,
    contradiction,
    stray,
)
from solvers.statements.reading.assembly.ending import read_ending
from solvers.statements.reading.assembly.moves import read_bans, read_moves
from solvers.statements.reading.assembly.questions import read_question
from solvers.statements.reading.assembly.starts import Opening, read_opening
from solvers.statements.reading.checks import check_remarks, replay_examples
from solvers.statements.reading.clauses import Piece, found, pieces_of
from solvers.statements.reading.facts.notes import Heading, Note
from solvers.statements.reading.facts.questions import STARTS, TOTAL, Ask, Query
from solvers.statements.reading.facts.rules import End, FirstMover, Heaps, Moves, Rule, Setting, Start
from solvers.statements.reading.grammar import GRAMMAR
from solvers.statements.reading.grammar.signals import (
    ESSAY_WORDS,
    GAME_WORDS,
    OUTCOME_WORDS,
    RULE_WORDS,
    asks,
    is_label,
    is_topic,
    mentions,
)
from solvers.statements.reading.meanings import questions as meanings
from solvers.statements.reading.outline import Section, is_a, outline
from solvers.statements.reading.record import MAX_BYTES, Clause, Fork, Reading, excerpt
from solvers.statements.reading.text.cleaning import clean
from solvers.statements.reading.text.tokens import tokenize

_MAX_VARIANTS = 36
_MAX_TITLE = 25  # tokens


def read(text: str) -> Reading:
    """See `read_statement`."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise LimitError(_("a statement is at most {n} KB long", n=MAX_BYTES // 1000))
    if not (text := clean(text)):
        raise InputError(_("the text is empty"))
    words = tokenize(text, GRAMMAR.lemmas)
    pieces = pieces_of(text, words.tokens)
    if not any(is_a(piece, Rule) or piece.has("players") for piece in pieces):
        raise InputError(_("no game was found in the text: paste a statement in Russian, with its rules and questions"))
    _pass_title(pieces)
    rules, sections = outline(pieces)
    draft = _read_game(rules, pieces, words.players)
    if any(mentions(piece.tokens, ESSAY_WORDS) for piece in pieces if not (is_a(piece, Query) or piece.has("format"))):
        unread = _read_essay(rules, sections, draft)
    else:
        unread = _read_questions(rules, sections, draft, words.players)
    draft.warnings += [_("“{typo}” was read as “{word}”.", typo=typo, word=word) for typo, word in words.typos[:5]]
    for piece in pieces:
        if not piece.facts and not piece.trouble:
            piece.trouble = _("not understood")
    obstacles = [
        _("“{phrase}”: {cause}", phrase=excerpt(piece.phrase), cause=piece.trouble)
        for piece in pieces
        if piece.trouble and not piece.local
    ] + draft.missing
    forks = tuple(draft.forks) if obstacles else _decisive(draft.task, draft.forks)
    draft.warnings += [
        _(
            "“{phrase}” can be read in several ways, with the same answers. It is taken to mean: {meaning}.",
            phrase=excerpt(fork.phrase),
            meaning=fork.alternatives[0].meaning,
        )
        for fork in draft.forks
        if fork.question is None and all(kept.alternatives != fork.alternatives for kept in forks)
    ]
    clauses = tuple(_clause(piece, draft) for piece in pieces)
    return Reading(draft.task, clauses, tuple(obstacles), tuple(dict.fromkeys(draft.warnings)), unread, forks)


def _pass_title(pieces: Sequence[Piece]) -> None:
    """With no word about playing, what stands before the game is its title, source or author; and so is, anywhere,
    a line of names and numbers."""
    introduced = next((at for at, piece in enumerate(pieces) if piece.has("players")), 0)
    for piece in pieces[:introduced]:
        if is_topic(piece.sentence) and not found([piece], Heading) and not is_a(piece, Setting):
            piece.facts = (Note("heading"),)
    begun = False
    for piece in pieces:
        begun |= is_a(piece, Rule | Setting | Query) or piece.has("players")
        idle = not piece.facts and len(piece.tokens) <= _MAX_TITLE and not mentions(piece.tokens, GAME_WORDS)
        if idle and (not begun or is_label(piece.sentence)):
            piece.facts = (Note("heading"),)


def _read_game(rules: Sequence[Piece], everything: Sequence[Piece], players: tuple[str, str]) -> Draft:
    counts, movers = found(rules, Heaps), found(rules, FirstMover)
    sizes = [fact.count for _piece, fact in counts] + [
        len(start.heaps) for _piece, start in found(everything, Start) if not start.partial
    ]
    draft = Draft(Ruleset(sizes[0] if sizes else 1, ()), first=movers[0][1].player % 2 if movers else 0)
    for piece, fact in [*counts, *movers]:
        if fact not in (Heaps(draft.heaps), FirstMover(draft.first), FirstMover(2)):
            piece.trouble = contradiction().text
    names = players[draft.first][:MAX_NAME], players[1 - draft.first][:MAX_NAME]
    draft.task = replace(draft.task, players=None if names == ("Петя", "Ваня") else names)
    draft.notes = frozenset(note.kind for _piece, note in found(rules, Note))
    read_moves(rules, draft)
    read_bans(rules, draft)
    read_ending(rules, draft)
    check_remarks(rules, draft)
    replay_examples(rules, draft)
    for piece in rules:
        if is_a(piece, Query) or piece.has("whereby", "refers back"):
            piece.trouble = stray().text
    return draft


def _game_opening(rules: Sequence[Piece], sections: Sequence[Section], draft: Draft) -> Opening:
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
    draft.task = replace(draft.task, start=opening.start, where=opening.where)
    return opening


def _read_essay(rules: Sequence[Piece], sections: Sequence[Section], draft: Draft) -> tuple[str, ...]:
    _game_opening(rules, sections, draft)
    asked = [piece for section in sections for piece in section.pieces]
    for piece in [*asked, *(piece for piece in rules if not piece.facts and mentions(piece.tokens, ESSAY_WORDS))]:
        if not mentions(piece.tokens, RULE_WORDS):
            piece.facts, piece.trouble = (Note("essay"),), None
        elif is_a(piece, Rule):
            piece.trouble = stray().text
    draft.warnings.append(
        _(
            "The questions are of the old essay form and ask for no number. The rules were read: use the table and"
            " the tree."
        )
    )
    return ()


def _read_questions(
    rules: Sequence[Piece], sections: Sequence[Section], draft: Draft, players: tuple[str, str]
) -> tuple[str, ...]:
    """Put the questions that were understood in the draft, and return the names of the others."""
    game = _game_opening(rules, sections, draft)
    guessed = not found(rules, Start) and not (sections and found(sections[0].pieces, Start))
    questions: list[Question] = []
    unread = []
    if len(sections) > MAX_QUESTIONS:
        raise LimitError(_("a task has at most {n} questions", n=MAX_QUESTIONS))
    opening = game
    for section in sections:
        before, opening = opening.heaps, read_opening(section.pieces, draft.heaps, game)
        try:
            other_game = _check_repeated_rules(section, rules, draft, players)
            for piece in section.pieces:
                piece.local = other_game or (_is_about_the_question(piece) if not piece.facts else is_a(piece, Setting))
            if other_game:
                raise DeclinedError(_("it comes with the rules of another game"))
            if stopper := next((piece for piece in section.pieces if piece.trouble or not piece.facts), None):
                raise DeclinedError(
                    _(
                        "“{phrase}”: {cause}",
                        phrase=excerpt(stopper.phrase),
                        cause=stopper.trouble or _("not understood"),
                    )
                )
            if before != game.heaps == opening.heaps and _may_go_on(section):
                raise DeclinedError(_("it is not clear whether it starts as the game or as the question before it"))
            if section.doubtful:
                raise DeclinedError(_("the sentence after it was not understood, and may be a part of it"))
            if (
                guessed
                and draft.heaps > 1
                and opening.heaps == game.heaps
                and any(a.of and len(a.of.name) == 1 for _p, a in found(section.pieces, Ask))
            ):
                raise DeclinedError(_("the statement does not say how the game starts"))
            questions.append(read_question(section, opening, game, draft))
        except DeclinedError as error:
            unread.append(section.name)
            draft.warnings.append(
                _("Question {name} was not understood and is left out: {cause}.", name=section.name, cause=error.text)
            )
            if all(piece.facts and not piece.trouble for piece in section.pieces):
                for piece in (piece for piece in section.pieces if is_a(piece, Query)):
                    piece.trouble, piece.local = error.text, True
        for piece, heading in found(section.pieces, Heading):
            piece.meaning = _("question {name}", name=section.name) if heading is section.heading else None
    draft.task = replace(draft.task, questions=tuple(questions))
    return tuple(unread)


def _may_go_on(section: Section) -> bool:
    """Whether a question neither has a start of its own nor points back to the first one."""
    back = any(token.value == 19 for piece in section.pieces if piece.has("same game") for token in piece.tokens)
    general = any(ask.of in (STARTS, TOTAL) for _piece, ask in found(section.pieces, Ask))
    return not (back or general or found(section.pieces, Start))


def _is_about_the_question(piece: Piece) -> bool:
    """Whether an unknown phrase can be trusted to leave the game alone: it has no word of the rules, and its sentence
    is a request, or speaks of a named player's win."""
    if mentions(piece.sentence, RULE_WORDS):
        return False
    about_a_win = mentions(piece.sentence, OUTCOME_WORDS) and mentions(piece.sentence, {"Player"})
    return (
        asks(piece.sentence)
        or mentions(piece.sentence, {"ответ", "известный", "известно"})
        or (about_a_win and not mentions(piece.sentence, {"куча", "камень", "если"}))
    )


def _check_repeated_rules(section: Section, rules: Sequence[Piece], draft: Draft, players: tuple[str, str]) -> bool:
    """Rules inside a question may only repeat the game's. Returns whether they are a whole other game."""
    if bool(found(section.pieces, Moves)) and bool(found(section.pieces, End)):
        again = _read_game(
            [piece for piece in section.pieces if not is_a(piece, Query) and not piece.has("whereby", "refers back")],
            section.pieces,
            players,
        )
        if not all(piece.facts and not piece.trouble for piece in section.pieces if not _is_about_the_question(piece)):
            return False
        return again.task != replace(draft.task, start=None, where=None)
    known = {fact for piece in rules for fact in piece.facts}
    check_remarks(section.pieces, draft)
    for piece in section.pieces:
        if is_a(piece, Rule) and not known.issuperset(piece.facts):
            piece.trouble = _("a rule stands among the questions: it is not clear which of them it is for")
    return False


def _decisive(task: Task, forks: Sequence[Fork]) -> tuple[Fork, ...]:
    """The forks on which some answer depends, found by solving every reading."""
    affected: dict[Fork, list[str]] = {fork: [] for fork in forks}
    for question in task.questions:
        relevant = [fork for fork in forks if fork.question in (None, question.name)]
        variants = list(product(*(range(len(fork.alternatives)) for fork in relevant)))
        answers: dict[tuple[int, ...], object] = {}
        for choices in variants if relevant else ():
            variant = replace(task, questions=(question,))
            for fork, choice in zip(relevant, choices, strict=True):
                variant = fork.applied(variant, choice)
            try:
                answers[choices] = solve(variant).values if len(variants) <= _MAX_VARIANTS else choices
            except InputError:
                answers[choices] = choices
        for at, fork in enumerate(relevant):
            if any(answer != answers[(*choices[:at], 0, *choices[at + 1 :])] for choices, answer in answers.items()):
                affected[fork].append(question.name)
    # With no questions, a fork in the rules still decides the table and the tree.
    return tuple(replace(fork, affects=tuple(names)) for fork, names in affected.items() if names or not task.questions)


def _clause(piece: Piece, draft: Draft) -> Clause:
    if piece.trouble:
        return Clause(piece.phrase, "skipped" if piece.local else "unknown", piece.trouble)
    meaning: Text | None = piece.meaning or meanings.of_facts(piece.facts, draft)
    if meaning is None:
        return Clause(piece.phrase, "harmless", meanings.of_aside(piece.facts[0]))
    return Clause(piece.phrase, "understood", meaning)
