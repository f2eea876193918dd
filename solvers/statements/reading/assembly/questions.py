"""Layer 6d: one question: which starts fit, and what is reported of them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import product

from solvers.core.errors import InputError
from solvers.heaps import HeapGame, Question
from solvers.heaps.language.answers import (
    MIN_MAX,
    All,
    Count,
    Extremes,
    OfOneStart,
    Product,
    Sum,
    WinningMoves,
)
from solvers.heaps.language.expressions import (
    HEAPS,
    Node,
    applied,
    claimed,
    every,
    name,
    negated,
)
from solvers.heaps.views.reasons import numbered_moves
from solvers.locale import Text, _
from solvers.statements.reading.assembly.claims import claims_in, condition_of, or_overshoot
from solvers.statements.reading.assembly.draft import (
    DeclinedError,
    Draft,
)
from solvers.statements.reading.assembly.starts import Opening
from solvers.statements.reading.clauses import found
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import (
    GOAL,
    SIZE,
    STARTS,
    TOTAL,
    Announcement,
    Ask,
    Assertion,
    Chooses,
    Listed,
)
from solvers.statements.reading.meanings import questions as meanings
from solvers.statements.reading.outline import Section
from solvers.statements.reading.record import Alternative, Fork


def read_question(section: Section, opening: Opening, game: Opening, draft: Draft) -> Question:
    """A section's question. Its fork and warnings go to the draft."""
    warnings: list[Text] = []
    if _is_of_earlier_values(section):
        raise DeclinedError(_("it is not clear what this refers to"))
    reported = partial(_reported, opening=opening, one_heap=Note.COLOURS in draft.notes)
    ask = _request([fact for _piece, fact in found(section.pieces, Ask)], reported, warnings)
    kind, of = ask.answer or All(), reported(ask)
    own = (opening.start, opening.where) != (game.start, game.where)
    question = Question(
        name=section.name,
        answer=kind.spelling,
        of=str(of) if of else None,
        order="descending" if ask.descending and (kind.lists_values) else "ascending",
        expects=ask.expects,
        start=opening.start if opening.start != game.start else None,
        where=opening.where if own else None,
    )
    if isinstance(ask.answer, OfOneStart):
        _check_one_start(section, ask, opening, question, draft)
        return question
    if ask.yes_or_no and opening.unknowns:
        raise DeclinedError(_("it does not fit the start of the game"))
    if found(section.pieces, Listed) or section.has(Note.HOW_TO_PLAY, Note.WINNER_CODE):
        raise DeclinedError(_("it asks for two different things"))
    claims = claims_in(section.pieces, draft, warnings)
    choosing = [draft.seat(fact.player) for _piece, fact in found(section.pieces, Chooses)]
    if _is_cut_short(section):
        raise DeclinedError(_("a condition is missing"))
    readings: dict[Node, tuple[Assertion, ...]] = {}
    for taken in product(*(options for _piece, options in claims)):
        if when := condition_of(taken, choosing, draft):
            readings.setdefault(when, taken)
    if not readings:
        raise DeclinedError(_("its conditions contradict each other"))
    varying = [at for at in range(len(claims)) if len({taken[at] for taken in readings.values()}) > 1]
    varying = varying or list(range(len(claims)))
    alternatives = [
        Alternative(meanings.of_claims([taken[at] for at in varying], draft), (("when", str(when)),))
        for when, taken in readings.items()
    ]
    when = next(iter(readings))
    if Note.COUNTS_AS_A_MOVE in draft.notes and not all(claim.forced for claim in when.claims):
        alternatives.append(
            Alternative(
                _("a losing last move counts as the winner's move"), (("when", str(or_overshoot(when, draft))),)
            )
        )
    erring = any(claim.manner == "happened" and not claim.denied for claim in readings[when])
    if erring and (Note.REAL_MISTAKE in draft.notes or section.has(Note.REAL_MISTAKE)):
        sure = (claimed(replace(claim, forced=True)) for claim in when.claims if not claim.forced)
        avoidable = every([when, *map(negated, sure)])
        alternatives.append(Alternative(_("only if there was a better move"), (("when", str(avoidable)),)))
    if len(alternatives) > 1:
        draft.forks.append(Fork(claims[varying[-1]][0].phrase, section.name, tuple(alternatives)))
    taken_as = [(piece, claim) for (piece, _options), claim in zip(claims, readings[when], strict=True)]
    for source, _options in claims:
        source.meaning = meanings.of_claims([claim for piece, claim in taken_as if piece is source], draft)
    draft.warnings += [_("Question {name}: {warning}", name=section.name, warning=warning) for warning in warnings]
    return replace(question, when=str(when))


def _is_of_earlier_values(section: Section) -> bool:
    """Whether it opens with "среди этих S" or asks for "найденные значения", which are another question's."""
    said = [fact for piece in section.pieces for fact in piece.facts if isinstance(fact, Ask | Assertion)]
    first = next((fact for fact in said if isinstance(fact, Ask)), Ask())
    return first.recalls == "found" or (first.recalls == "these" and first is said[0])


def _is_cut_short(section: Section) -> bool:
    """Whether several conditions are announced, and fewer than two follow."""
    for piece, announcement in found(section.pieces, Announcement):
        rest = section.pieces[section.pieces.index(piece) :]
        if announcement.count > 1 and len(found(rest, Assertion) + found(rest, Chooses)) < 2:
            return True
    return False


def _check_one_start(section: Section, ask: Ask, opening: Opening, question: Question, draft: Draft) -> None:
    """It needs a start with no unknowns, and a list of first moves must be the game's own, in its order."""
    of_the_second = ask.player is not None and draft.seat(ask.player)
    if opening.unknowns or of_the_second or found(section.pieces, Assertion):
        raise DeclinedError(_("it does not fit the start of the game"))
    lists = [fact.results for _piece, fact in found(section.pieces, Listed)]
    if lists or ask.answer == WinningMoves():
        try:
            game = HeapGame(draft.task, question)
            real = tuple(option.position.heaps for option in game.options(game.start()))
            numbers = numbered_moves(game)
        except InputError as error:
            raise DeclinedError(error.text) from None
        if not lists:
            draft.warnings.append(
                _(
                    "Question {name} is answered with the numbers of the moves: {moves}.",
                    name=section.name,
                    moves=numbers,
                )
            )
        elif lists != [real]:
            raise DeclinedError(_("its list of first moves is not the one that the rules give"))
    if any(piece.has(Note.HOW_TO_PLAY) for piece in section.pieces):
        draft.warnings.append(_("Question {name} also asks how to play: the tree shows that.", name=section.name))


def _request(asks: Sequence[Ask], reported: Callable[[Ask], Node | None], warnings: list[Text]) -> Ask:
    """The request, narrowed and ordered by those after it."""
    named = [ask for ask in asks if ask.answer]
    if not named or named[0].as_many:
        raise DeclinedError(_("it does not say what to find"))
    request, totals = named[0], (Count(), Sum(), Product())
    for ask in named[1:]:
        if ask.as_many:
            ask = _as_many(ask, request)
        size = request.answer and request.answer.promised(None)
        if ask.of and request.of and ask.of != request.of and reported(ask) != reported(request):
            raise DeclinedError(_("it asks for two different things"))
        if ask.answer == MIN_MAX and ask.descending is not None and (size == 2 or request.answer in totals):
            continue  # only the order of two values that are already chosen
        if request.answer == All():
            if ask.answer != All() and ask.descending is not None and request.expects not in (None, 1, 2):
                raise DeclinedError(_("it asks for two different things"))
            expects = ask.expects or request.expects if ask.answer in (All(), *totals) else None
            request = replace(ask, of=request.of or ask.of, expects=expects)
        elif ask.answer != request.answer and not (ask.answer == All() and ask.expects in (None, size)):
            raise DeclinedError(_("it asks for two different things"))
    if any(ask.unlisted for ask in asks) and request.answer not in totals:
        raise DeclinedError(_("it does not say what to find"))
    orders = {ask.descending for ask in asks} - {None}
    if len(orders) > 1:
        raise DeclinedError(_("it asks for two different things"))
    if orders and request.answer in totals:
        warnings.append(_("it asks for one number, and then for values in order; the one number is given."))
    named_first = [ask.largest_first for ask in asks if ask.largest_first is not None]
    if not orders and named_first and named_first[-1]:
        orders = {True}
        warnings.append(_("it states no order, and names the largest value first; the answer is in that order."))
    return replace(request, descending=True in orders)


def _as_many(ask: Ask, request: Ask) -> Ask:
    count = request.answer and request.answer.promised(request.expects)
    if not count or not isinstance(ask.answer, Extremes):
        raise DeclinedError(_("it does not say what to find"))
    return replace(ask, answer=Extremes(ask.answer.smallest * count, ask.answer.largest * count))


def _reported(ask: Ask, opening: Opening, one_heap: bool) -> Node | None:
    unknowns, of = opening.unknowns, ask.of
    if isinstance(ask.answer, OfOneStart):
        return None
    if of == TOTAL or (of == SIZE and (one_heap or len(opening.heaps) == 1)):
        of = reduce(partial(applied, "+"), opening.heaps)
    elif of and of.name in HEAPS[: len(opening.heaps)]:
        of = opening.heaps[HEAPS.index(of.name)]
    elif of == GOAL and not any(heap.names for heap in opening.heaps):  # then the unknown is the one that ends the game
        of = None
    elif of == SIZE:
        raise DeclinedError(_("it is not said which heap is meant"))
    if ask.yes_or_no:
        return None
    if of == STARTS and ask.answer == Count() and unknowns:
        return None
    if len(unknowns) == 1 and of in (None, name(unknowns[0])):
        return None
    named = of.names if of else set()
    if not named or not named <= set(unknowns) or ask.answer == Count():
        raise DeclinedError(_("it does not fit the start of the game"))
    return of
