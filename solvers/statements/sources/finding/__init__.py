"""Finds the games in a document by its structure: sentences, then passages, then problems with what they share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solvers.locale import Text, _
from solvers.statements.sources.document import Document
from solvers.statements.sources.finding.alternatives import sorted_by_game
from solvers.statements.sources.finding.boilerplate import boilerplate_of, without
from solvers.statements.sources.finding.comments import uncommented
from solvers.statements.sources.finding.counters import with_plain_numbers
from solvers.statements.sources.finding.cutting import problems_in
from solvers.statements.sources.finding.marks import VARIANT
from solvers.statements.sources.finding.naming import names_of
from solvers.statements.sources.finding.notes import Note, notes_for
from solvers.statements.sources.finding.passages import passages_of
from solvers.statements.sources.finding.sentences import Sentence, sentences_of, words_of
from solvers.statements.sources.finding.sharing import Share, shares_of
from solvers.statements.sources.finding.titles import titles_above
from solvers.statements.sources.finding.wording import LONGEST, wordings


@dataclass(frozen=True)
class Statement:
    """A game's text in the wordings to try. With a `doubt` about its cutting, it may not be answered."""

    wordings: tuple[str, ...]
    number: str | None = None
    heading: str = ""
    page: int | None = None
    doubt: Text | None = None
    asked: int = 0  # how many questions it has at least
    notes: tuple[Note, ...] = ()  # from elsewhere in the document


def statements_in(document: Document) -> list[Statement]:
    """A short text in which no game shows is left whole, for the reader to judge."""
    document = sorted_by_game(with_plain_numbers(uncommented(document)))
    text = document.text
    sentences = list(sentences_of(document))
    passages = list(passages_of(sentences))
    problems = problems_in(passages)
    if boilerplate := boilerplate_of(passages, problems):
        sentences, text = without(boilerplate, sentences, text)
        passages = list(passages_of(sentences))
        problems = problems_in(passages)
    shares = shares_of(problems)
    games = [share.problem for share in shares]
    first_variant = next((own.start for own in sentences if own.mark and own.mark.style == VARIANT), 0)
    statements = [
        Statement(
            tuple(wordings(share, text)),
            name.number,
            name.heading,
            share.problem.head.sentences[0].page,
            _doubt(share),
            len(share.problem.questions),
            (*notes, *_titles(share, sentences, first_variant)),
        )
        for share, name, notes in zip(shares, names_of(games), notes_for(games, passages, problems), strict=True)
    ]
    if not statements:
        return [Statement((text,))] if len(text) <= LONGEST else []
    if len(statements) == 1 and len(text) <= LONGEST and not (shares[0].questions or shares[0].problem.in_paper):
        # All of a short text is its one game's, unless its layout says otherwise.
        laid_out = any(paragraph.heading or paragraph.label for paragraph in document.paragraphs)
        cut = statements[0].wordings if laid_out else ()
        return [replace(statements[0], wordings=tuple(dict.fromkeys([text.strip(), *cut])))]
    return statements


def _titles(share: Share, sentences: Sequence[Sentence], first_variant: int) -> dict[Note, None]:
    """The titles above the game, and for a game of a variant those above all the variants."""
    places = (share.problem.first_rule, first_variant if share.problem.variant else 0)
    stated = _stated(share)
    return {note: None for place in places for note in titles_above(place, sentences, stated)}


def _stated(share: Share) -> str:
    """The game's words from its first rule on, with the rules that it shares."""
    problem = share.problem
    own = [
        sentence for passage in problem.own for sentence in passage.sentences if sentence.start >= problem.first_rule
    ]
    return " ".join([*filter(None, share.rules), words_of(own)])


def _doubt(share: Share) -> Text | None:
    if share.unsure:
        return _(
            "it has no questions of its own, and it is not clear that the last shared ones are meant for it: check them"
        )
    if share.problem.disputed:
        return _("it is not clear where it ends and the neighbouring game begins: check its text")
    return None
