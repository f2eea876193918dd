"""Layer 4: cover each sentence with clauses of the grammar. What no clause covers, or two cover differently, is kept
as a piece with no facts."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest
from typing import TypeVar

from solvers.core.pacing import checkpoint
from solvers.locale import Text, _
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.examples import Example, Suppose, Turn
from solvers.statements.reading.facts.notes import Heading, Note, SameGame
from solvers.statements.reading.facts.rules import FirstMover, Heaps, Moves, Range
from solvers.statements.reading.grammar import GRAMMAR
from solvers.statements.reading.grammar.engine import Chart, Gap, Token, TooAmbiguousError
from solvers.statements.reading.grammar.moving.cues import with_wording
from solvers.statements.reading.rewording import reworded
from solvers.statements.reading.text.breaks import closed_up, unpaged
from solvers.statements.sources.document import UNREAD

MAX_SENTENCE = 600  # tokens
_MAX_STEPS = 1_000_000  # for a whole text
_COSTS = {"clause": 10, "aside": 25}
# Words that can be read as rules are rules.
_LAST_RESORTS = _COSTS | {"chat": 100, "open_chat": 250, "example": 400, "loose_example": 450}
_UNKNOWN_COST = 1000  # for each token
_UNREADABLE = _("a formula or a picture here could not be read from the file: type it in")

F = TypeVar("F")
_Span = tuple[int, int, tuple[Fact, ...]]
_Told = tuple[frozenset[Fact], tuple[Fact, ...]]


@dataclass(eq=False)
class Piece:
    """A stretch of the text and its facts. Later layers note on it what they made of it."""

    phrase: str
    tokens: Sequence[Token]
    sentence: Sequence[Token]
    facts: tuple[Fact, ...]
    listed: bool = False  # it starts an item of a list
    bracketed: bool = False  # it starts or holds a bracket
    trouble: Text | None = None
    local: bool = False  # the trouble touches one question only
    dismissible: bool = True  # the user may say that it changes nothing
    meaning: Text | None = None
    enclosure: int | None = None  # where the bracket, the quotation or the labelled item starts in which it ends

    @property
    def starts_sentence(self) -> bool:
        return self.tokens[0] is self.sentence[0]

    @property
    def is_read(self) -> bool:
        return bool(self.facts) and not self.trouble

    def has(self, *notes: Note) -> bool:
        return any(note in self.facts for note in notes)


def found(pieces: Sequence[Piece], kind: type[F]) -> list[tuple[Piece, F]]:
    """The facts of one kind, each with its piece."""
    return [(piece, fact) for piece in pieces for fact in piece.facts if isinstance(fact, kind)]


def pieces_of(text: str, tokens: Sequence[Token]) -> list[Piece]:
    """The whole text, in pieces."""
    pieces: list[Piece] = []
    steps, marks = 0, _enclosures(text)
    pending = list(_sentences(tokens))[::-1]
    while pending:
        checkpoint()
        limit = _limit(sentence := pending.pop(), steps)
        sentence, cover, cost = (sentence, None, 0) if limit else _read(sentence)
        steps += cost
        if cover and not _is_whole(cover) and len(lines := _lines(sentence)) > 1:
            parsed = [_read(line)[1:] for line in lines]
            steps += sum(cost for _cover, cost in parsed)
            if all(cover and _is_whole(cover) for cover, _cost in parsed):
                pending += lines[::-1]
                continue
        if cover is None:
            limit = limit or _("the sentence is too tangled to read: split it into shorter ones")
        for start, end, facts in cover or [(0, len(sentence), ())]:
            span = sentence[start:end]
            before = text[pieces[-1].tokens[-1].end if pieces else 0 : span[0].start]
            phrase = " ".join(re.sub(r"(?<=\w)-\n(?=\w)", "", text[span[0].start : span[-1].end]).split())
            phrase += ")" * (phrase.count("(") > phrase.count(")"))
            listed = bool(re.search(r"[•–—−*-]|[а-е1-9]\)", before))
            trouble = _UNREADABLE if UNREAD in phrase else limit
            bracketed = "(" in before + phrase
            if Note.TALK in facts and pieces and "\n" not in before and not pieces[-1].has(Note.HEADING):
                facts = ()  # it goes on from a line of the statement, and may be a part of it
            if start and re.fullmatch(r"\d\n\d+\.", text[sentence[start - 1].end - 1 : span[-1].end + 1]):
                facts = facts if span[0].value in (19, 20, 21) else ()  # the line may break a number
            facts = with_wording(facts, span, sentence)
            pieces.append(Piece(phrase, span, sentence, facts, listed, bracketed, trouble, dismissible=not trouble))
            pieces[-1].enclosure = marks[bisect(marks, span[-1].start, key=lambda mark: mark[0]) - 1][1]
    return pieces


def _enclosures(text: str) -> list[tuple[int, int | None]]:
    """For each place where it changes, the start of the bracket, quotation or labelled item that the text is in."""
    opened: list[int] = []
    marks: list[tuple[int, int | None]] = [(0, None)]
    label = None
    for mark in re.finditer(r"""(?m)([(«]|(?<!\S)")|([)»"])|^(?:\d\.|[•–—-]) """, text):
        if mark[1]:
            opened.append(mark.start())
        elif mark[2] and opened:
            opened.pop()
        elif mark[0] not in '»"':
            label = mark.start()
        marks.append((mark.end(), opened[-1] if opened else label))
    return marks


def _read(sentence: Sequence[Token]) -> tuple[Sequence[Token], Sequence[_Span] | None, int]:
    """The sentence, in plainer words if only those can be read, with its cover and the steps that it took."""
    tokens, cover, steps = _reworded(sentence)
    if len(shorter := unpaged(sentence)) < len(sentence):
        shorter, other, more = _reworded(shorter)
        steps += more
        if other and _is_whole(other):  # a number that fits the sentence too may be the page's or the game's
            return (
                (sentence, [(0, len(sentence), ())], steps) if cover and _is_whole(cover) else (shorter, other, steps)
            )
    return tokens, cover, steps


def _reworded(sentence: Sequence[Token]) -> tuple[list[Token], Sequence[_Span] | None, int]:
    cover, steps = _parsed(tuple(map(_placeless, sentence)))
    for plainer in (reworded(sentence), closed_up(sentence, GRAMMAR.lemmas)) if cover and not _is_whole(cover) else ():
        if plainer != list(sentence):
            other, more = _parsed(tuple(map(_placeless, plainer)))
            steps += more
            if other and _is_whole(other):
                return plainer, other, steps
    return list(sentence), cover, steps


def _is_whole(cover: Sequence[_Span]) -> bool:
    return all(facts for _start, _end, facts in cover)


def _lines(sentence: Sequence[Token]) -> list[list[Token]]:
    """As if a full stop stood before each line that starts with a capital of its own."""
    lines = [[sentence[0]]]
    for token, following in zip_longest(sentence[1:], sentence[2:]):
        of_a_name = token.keys & {"Player", "Letter"} and not (following and following.text == "и")
        if {"Edge", "Capital"} <= token.keys and token.gap == Gap.PAUSE and not of_a_name:
            lines.append([replace(token, gap=Gap.SENTENCE, keys=token.keys | {"Opens"})])
        else:
            lines[-1].append(token)
    return lines


def _placeless(token: Token) -> Token:
    return Token("", 0, 0, token.gap, token.keys, token.value)


def _limit(sentence: Sequence[Token], steps: int) -> Text | None:
    """The limit that keeps a sentence from being read, if one does."""
    if len(sentence) > MAX_SENTENCE:
        return _(
            "a sentence may have at most {n} words and numbers, and this has {count}",
            n=MAX_SENTENCE,
            count=len(sentence),
        )
    return _("the text before this is too long and tangled: shorten it") if steps >= _MAX_STEPS else None


def _sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for at in range(1, len(tokens) + 1):
        if at == len(tokens) or tokens[at].gap == Gap.SENTENCE or _opens_game(tokens[at : at + 2]):
            yield tokens[start:at]
            start = at


def _opens_game(pair: Sequence[Token]) -> bool:
    """A title often runs into the first sentence with no full stop."""
    return pair[0].text in ("Два", "Двое") and bool(pair[-1].keys & {"игрок", "друг"})


@lru_cache(maxsize=500)
def _parsed(sentence: tuple[Token, ...]) -> tuple[Sequence[_Span] | None, int]:
    """A sentence's cover, unless it is too tangled, and the steps that it took. The problems of a bank share most of
    their sentences."""
    chart = Chart(GRAMMAR, sentence)
    try:
        return _cover(chart, sentence), chart.steps
    except TooAmbiguousError:
        return None, chart.steps


def _cover(chart: Chart, sentence: Sequence[Token]) -> list[_Span]:
    """The cheapest cover: the fewest tokens left out, then the fewest clauses."""
    covers = _cheapest(chart, sentence, _COSTS) or _cheapest(chart, sentence, _LAST_RESORTS)
    covers = covers or _cheapest(chart, sentence, _LAST_RESORTS, skipping=True)
    if len(covers) > 1 and all(map(_is_whole, covers)):
        return [(0, len(sentence), ())]
    spans: list[_Span] = []
    for start, end, facts in covers[0]:
        if facts == (Note.WHEREBY,) and not _is_whole(covers[0]):
            facts = ()
        joins = spans and not facts and not spans[-1][2]
        spans.append((spans.pop()[0] if joins else start, end, facts))
    return spans


def _surcharge(fact: Fact) -> int:
    """ "Тип 19" is a question's heading rather than a source with a number, and an example has the fewest steps."""
    if isinstance(fact, Heading):
        return -1
    if not isinstance(fact, Example):
        return 0
    first = fact.steps[0] if fact.steps and not fact.announced else None
    may_be_a_rule = isinstance(first, Turn) and bool(first.actions) and not first.results
    supposes = bool(fact.steps) and isinstance(fact.steps[-1], Suppose)
    return len(fact.steps) + (2 if supposes else 0) + (30 if may_be_a_rule else 0)


def _told(said: _Told, facts: Sequence[Fact]) -> _Told:
    """What two covers must share to agree: the facts of the scene in any order, and the others in theirs. There is one
    heap unless the text says otherwise."""
    scene, others = said
    for fact in facts:
        if isinstance(fact, FirstMover | Heaps | Range):
            scene |= {fact} - {Heaps(1)}
        elif isinstance(fact, Moves) and not others:
            others = (replace(fact, opens=False),)
        elif not isinstance(fact, Note | Example | SameGame):
            others += (fact,)
    return scene, others


def _lists(cover: Sequence[_Span]) -> int:
    """Of two covers that agree, the one that opens a list of moves is taken."""
    return sum(isinstance(fact, Moves) and fact.opens for _start, _end, facts in cover for fact in facts)


def _cheapest(
    chart: Chart, sentence: Sequence[Token], costs: dict[str, int], skipping: bool = False
) -> list[list[_Span]]:
    """Up to two cheapest covers that differ in what they say."""
    breaks = [token.gap > Gap.SPACE or bool(token.keys & {"или", "либо"}) for token in sentence] + [True]
    best: dict[int, tuple[int, dict[_Told, list[_Span]]]] = {0: (0, {(frozenset(), ()): []})}
    for at in range(len(sentence)):
        if at not in best:
            continue
        so_far, covers = best[at]
        steps = []
        for name, cost in costs.items():
            if len(sentence) not in best or so_far + cost - 1 <= best[len(sentence)][0]:  # a heading costs 1 less
                steps += [(end, facts, cost + _surcharge(facts[0])) for end, facts in chart.matches(name, at)]
        if skipping and breaks[at]:
            end = breaks.index(True, at + 1)
            steps.append((end, (), _UNKNOWN_COST * (end - at)))
        for end, facts, cost in steps:
            if end > at and (end not in best or so_far + cost < best[end][0]):
                best[end] = (so_far + cost, {})
            if end > at and best[end][0] == so_far + cost:
                for said, cover in covers.items():
                    told, longer, kept = _told(said, facts), [*cover, (at, end, facts)], best[end][1]
                    if _lists(longer) > _lists(kept[told]) if told in kept else len(kept) < 2:
                        kept[told] = longer
    return list(best[len(sentence)][1].values()) if len(sentence) in best else []
