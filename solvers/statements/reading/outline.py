"""Layer 5: sort the pieces into the rules and the questions, and name the questions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import get_args

from solvers.heaps.language.answers import OfOneStart
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.notes import Heading, Note, SameGame
from solvers.statements.reading.facts.questions import Announcement, Ask, Assertion, Query
from solvers.statements.reading.facts.rules import End, Moves, Range, Rule, Setting, Start, Winner
from solvers.statements.reading.grammar.engine import Gap
from solvers.statements.reading.grammar.signals import OUTCOME_WORDS, REFERRING_WORDS, asks, mentions

EXAM_NUMBERS = (19, 20, 21)
_CHANGES = (Note.THIS_QUESTION, Note.NEW_RULES, Note.ADDED_MOVES)


@dataclass(eq=False)
class Section:
    """One question, with the rules that are repeated before it."""

    pieces: list[Piece] = field(default_factory=list)
    name: str = ""
    doubtful: bool = False  # a piece that was not understood may belong to it
    guessed: bool = False  # its number is only mentioned somewhere

    @property
    def heading(self) -> Heading | None:
        headings = [heading for _piece, heading in found(self.pieces, Heading) if _counts(heading)]
        return max(reversed(headings), key=lambda h: (h.titled, h.number in EXAM_NUMBERS), default=None)

    @property
    def start(self) -> int:
        return self.pieces[0].tokens[0].start

    def has(self, *notes: Note) -> bool:
        return any(piece.has(*notes) for piece in self.pieces)

    @property
    def asked(self) -> bool:
        return any(map(_requests, self.pieces))

    @property
    def claimed(self) -> bool:
        return bool(found(self.pieces, Assertion)) or any(
            mentions(piece.tokens, OUTCOME_WORDS) for piece in self.pieces if not piece.facts
        )

    @property
    def complete(self) -> bool:
        announced = max((fact.count for _piece, fact in found(self.pieces, Announcement)), default=0)
        winner = any(isinstance(ask.answer, OfOneStart) for _piece, ask in found(self.pieces, Ask))
        return self.asked and (self.claimed or winner) and min(announced, 2) <= len(found(self.pieces, Assertion))


def outline(pieces: Sequence[Piece], mentioned: Sequence[int]) -> tuple[list[Piece], list[Section]]:
    """The pieces that state the game, and the questions. With no numbers, they take the `mentioned`."""
    split = _first_question(pieces)
    rules = list(pieces[:split])
    sections = [Section()]
    for piece in pieces[split:]:
        if _opens(piece, sections[-1]):
            sections.append(Section())
        elif _headed(piece) and len(sections) > 1 and _is_postscript(sections[-1]):
            if found(sections[-1].pieces, Start) and not sections[-1].has(Note.THIS_QUESTION):
                sections[-2].doubtful = sections[-1].doubtful = True  # it may lead into the next question
            sections[-2].pieces += sections[-1].pieces
            sections[-1].pieces = []
        sections[-1].pieces.append(piece)
    sections = _merged([section for section in sections if section.pieces])
    title = Section(rules).heading
    guess = _mentioned_title(sections, title, mentioned)
    _name(sections, guess or title)
    if guess and sections[0].name != str(EXAM_NUMBERS[0]):
        sections[0].guessed = True
    return rules, sections


def is_a(piece: Piece, kinds: object) -> bool:
    """Whether a piece holds a fact of one of a union's kinds."""
    return any(isinstance(fact, get_args(kinds)) for fact in piece.facts)


def _counts(heading: Heading) -> bool:
    return heading.titled or heading.number in EXAM_NUMBERS


def _headed(piece: Piece) -> bool:
    return any(isinstance(fact, Heading) and _counts(fact) for fact in piece.facts)


def _leads_in(piece: Piece) -> bool:
    return piece.has(Note.GIVEN, *_CHANGES) or bool(found([piece], SameGame))


def _requests(piece: Piece) -> bool:
    if not piece.facts:
        return asks(piece.tokens)
    return any(isinstance(fact, Ask) and not fact.refines for fact in piece.facts)


def _first_question(pieces: Sequence[Piece]) -> int:
    """Where the rules end: at the first sign of a question after the last rule before the first request."""
    seen: set[type] = set()
    last_rule = -1
    pointed_to = bool(found(pieces, SameGame))
    for at, piece in enumerate(pieces):
        if (_requests(piece) or piece.has(*_CHANGES)) and Moves in seen and seen & {End, Winner}:
            break
        # A rule under the first heading is the game's only if the other questions point to it.
        if not pointed_to and seen >= {Moves, End, Winner} and any(h.titled for _p, h in found([piece], Heading)):
            break
        seen.update(map(type, piece.facts))
        if is_a(piece, Rule):
            last_rule = at
    for at in range(last_rule + 1, len(pieces)):
        piece = pieces[at]
        prefaces = piece.has(Note.ANY_PLAY) and any(map(_requests, pieces[at + 1 : at + 2]))
        if _headed(piece) or is_a(piece, Query) or _leads_in(piece) or _requests(piece) or prefaces:
            while at > last_rule + 1 and not pieces[at].starts_sentence and not _headed(pieces[at]):
                if is_a(pieces[at - 1], Setting) and "Capital" in pieces[at].tokens[0].keys:
                    break
                at -= 1
            return at
    return len(pieces)


def _opens(piece: Piece, current: Section) -> bool:
    if len(current.pieces) > 200:
        return True
    if _headed(piece):
        return current.asked or current.claimed
    fresh = piece.starts_sentence or ("Capital" in piece.tokens[0].keys and "Player" not in piece.tokens[0].keys)
    led_in = bool(current.pieces) and current.pieces[-1].starts_sentence and current.pieces[-1].has(Note.HEADING)
    fresh |= (led_in or (piece.listed and piece.tokens[0].gap >= Gap.ITEM)) and bool(piece.facts) and _requests(piece)
    if not fresh or not current.complete:
        return False
    if (
        not piece.facts
        or _requests(piece)
        or _leads_in(piece)
        or piece.has(Note.PLAYERS)
        or is_a(piece, Rule | Setting)
    ):
        return True
    return not piece.listed and is_a(piece, Query) and not found([piece], Ask)


def _is_postscript(section: Section) -> bool:
    """Whether what stands between a question and the next heading ends that question, and is not the game again."""
    states_rules = any(is_a(piece, Rule) for piece in section.pieces) and not section.has(Note.THIS_QUESTION)
    return not (section.heading or states_rules or section.has(Note.PLAYERS, Note.NEW_RULES))


def _merged(sections: list[Section]) -> list[Section]:
    """Give back to a question what turned out not to be a question of its own."""
    merged: list[Section] = []
    for at, section in enumerate(sections):
        before = merged[-1].heading if merged else None
        after = sections[at + 1].heading if at + 1 < len(sections) else None
        no_room = before and after and before.number is not None and after.number == before.number + 1
        winner = section.complete and not section.claimed
        a_part = not section.heading and (no_room or not (winner or (section.asked and section.claimed)))
        if merged and (a_part or _is_a_copy(section, merged[-1])):
            merged[-1].pieces += section.pieces
            continue
        first = section.pieces[0]
        if merged and not first.facts:
            a_question = asks(first.tokens) and mentions(first.sentence, OUTCOME_WORDS)
            merged[-1].doubtful |= not a_question or mentions(first.sentence, REFERRING_WORDS)
        elif merged and found([first], Range) and not found(section.pieces, Start) and not asks(first.sentence):
            merged[-1].doubtful = section.doubtful = True  # a bound between two questions may be for either
        merged.append(section)
    return [
        section
        for section in merged
        if section.asked or section.claimed or len(section.pieces) > 1 or not section.heading
    ]


def _is_a_copy(section: Section, before: Section) -> bool:
    """Whether a numbered question was pasted twice."""
    said, again = ([piece.facts for piece in one.pieces] for one in (before, section))
    return bool(section.heading) and all(said) and said == again


def _mentioned_title(sections: Sequence[Section], title: Heading | None, mentioned: Sequence[int]) -> Heading | None:
    """For a first question with no number: the least that is mentioned, if each question has one or it is alone."""
    headings = (title, *(section.heading for section in sections))
    numbered = [bool(heading and heading.number in EXAM_NUMBERS) for heading in headings]
    fits = len(mentioned) == len(sections) or (len(mentioned) == 1 and not any(numbered))
    return Heading(min(mentioned)) if sections and fits and not any(numbered[:2]) else None


def _name(sections: Sequence[Section], title: Heading | None) -> None:
    """19, 20 and 21 as the text numbers them, and otherwise in order from 19."""
    numbers: list[int] = []
    for section in sections:
        heading = section.heading or (None if numbers else title)
        least = numbers[-1] + 1 if numbers else EXAM_NUMBERS[0]
        given = heading.number if heading and heading.number in EXAM_NUMBERS else None
        numbers.append(max(given or least, least))
    if len(numbers) <= len(EXAM_NUMBERS) and numbers and numbers[-1] > EXAM_NUMBERS[-1]:
        numbers = list(EXAM_NUMBERS[: len(numbers)])
    own = [section.heading.number for section in sections if section.heading]
    if len(distinct := [n for n in dict.fromkeys(own) if n in EXAM_NUMBERS and n]) == len(sections):
        numbers = distinct  # in whatever order they stand
    for section, number in zip(sections, numbers, strict=True):
        section.name = str(number)
