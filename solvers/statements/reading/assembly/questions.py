"""Layer 6d: one question's claims to the outcomes that satisfy them all, and its request to what is reported."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import product

from solvers.core.errors import InputError
from solvers.heaps import HeapGame, Question
from solvers.heaps.language.answers import (
    MIN_MAX,
    All,
    Count,
    OfOneStart,
    Product,
    Sum,
    WinningMoves,
)
from solvers.heaps.language.claims import UNLUCKY, Claim, L, W
from solvers.heaps.language.expressions import (
    HEAPS,
    TRUE,
    Node,
    applied,
    claimed,
    compared,
    every,
    name,
    negated,
    number,
    some,
)
from solvers.locale import Text, _
from solvers.statements.reading.assembly.conditions import bound
from solvers.statements.reading.assembly.draft import (
    DeclinedError,
    Draft,
    unclear,
)
from solvers.statements.reading.assembly.starts import Opening
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import (
    SIZE,
    SOONER,
    STARTS,
    TOTAL,
    Announcement,
    Ask,
    Assertion,
    Blunder,
    Chooses,
    Listed,
)
from solvers.statements.reading.meanings import questions as meanings
from solvers.statements.reading.outline import Section
from solvers.statements.reading.record import Alternative, Fork

_MAX_CLAIMS = 6


def read_question(section: Section, opening: Opening, game: Opening, draft: Draft) -> Question:
    """A section's question. Its fork and warnings go to the draft."""
    warnings: list[Text] = []
    ask = _request([fact for _piece, fact in found(section.pieces, Ask)], warnings)
    kind, of = ask.answer or All(), _reported(ask, opening, Note.COLOURS in draft.notes)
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
    if found(section.pieces, Listed) or any(piece.has(Note.HOW_TO_PLAY) for piece in section.pieces):
        raise DeclinedError(_("it asks for two different things"))
    claims = _claims(section.pieces, draft, warnings)
    choosing = [draft.seat(fact.player) for _piece, fact in found(section.pieces, Chooses)]
    if len(claims) + len(choosing) < min(2, max((f.count for _p, f in found(section.pieces, Announcement)), default=1)):
        raise DeclinedError(_("a condition is missing"))
    readings: dict[Node, tuple[Assertion, ...]] = {}
    for taken in product(*(options for _piece, options in claims)):
        if when := _condition(taken, choosing, draft):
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
                _("a losing last move counts as the winner's move"), (("when", str(_or_overshoot(when, draft))),)
            )
        )
    if len(alternatives) > 1:
        draft.forks.append(Fork(claims[varying[-1]][0].phrase, section.name, tuple(alternatives)))
    taken_as = [(piece, claim) for (piece, _options), claim in zip(claims, readings[when], strict=True)]
    for source, _options in claims:
        source.meaning = meanings.of_claims([claim for piece, claim in taken_as if piece is source], draft)
    draft.warnings += [_("Question {name}: {warning}", name=section.name, warning=warning) for warning in warnings]
    return replace(question, when=str(when))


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
        except InputError as error:
            raise DeclinedError(error.text) from None
        if lists != [real]:
            raise DeclinedError(_("its list of first moves is not the one that the rules give"))
    if any(piece.has(Note.HOW_TO_PLAY) for piece in section.pieces):
        draft.warnings.append(_("Question {name} also asks how to play: the tree shows that.", name=section.name))


def _request(asks: Sequence[Ask], warnings: list[Text]) -> Ask:
    """The request, narrowed and ordered by those after it."""
    named = [ask for ask in asks if ask.answer]
    if not named:
        raise DeclinedError(_("it does not say what to find"))
    request, totals = named[0], (Count(), Sum(), Product())
    for ask in named[1:]:
        size = request.answer and request.answer.promised(None)
        if ask.of and request.of and ask.of != request.of:
            raise DeclinedError(_("it asks for two different things"))
        if ask.answer == MIN_MAX and ask.descending is not None and (size == 2 or request.answer in totals):
            continue  # only the order of two values that are already chosen
        if request.answer == All():
            if ask.answer != All() and ask.descending is not None and request.expects not in (None, 1, 2):
                raise DeclinedError(_("it asks for two different things"))
            request = replace(
                ask, of=request.of or ask.of, expects=ask.expects or request.expects if ask.answer == All() else None
            )
        elif ask.answer != request.answer and not (ask.answer == All() and ask.expects in (None, size)):
            raise DeclinedError(_("it asks for two different things"))
    orders = {ask.descending for ask in asks} - {None}
    if len(orders) > 1:
        raise DeclinedError(_("it asks for two different things"))
    if orders and request.answer in totals:
        warnings.append(_("it asks for one number, and then for values in order; the one number is given."))
    return replace(request, descending=True in orders)


def _reported(ask: Ask, opening: Opening, one_heap: bool) -> Node | None:
    unknowns, of = opening.unknowns, ask.of
    if isinstance(ask.answer, OfOneStart):
        return None
    if of == TOTAL or (of == SIZE and (one_heap or len(opening.heaps) == 1)):
        of = reduce(partial(applied, "+"), opening.heaps)
    elif of and of.name in HEAPS[: len(opening.heaps)]:
        of = opening.heaps[HEAPS.index(of.name)]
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


def _claims(pieces: Sequence[Piece], draft: Draft, warnings: list[Text]) -> list[tuple[Piece, list[Assertion]]]:
    """Each claim with its player named, in each of its fair readings."""
    claims: list[tuple[Piece, Assertion]] = []
    player = blunderer = None
    for piece in pieces:
        for fact in piece.facts:
            if isinstance(fact, Assertion | Blunder):
                player = player if fact.player is None else draft.seat(fact.player)
                if player is None:
                    raise DeclinedError(_("it is not clear who is meant"))
            if isinstance(fact, Blunder):
                blunderer = player
            elif isinstance(fact, Assertion):
                if blunderer is not None and (player == blunderer or fact.manner == "forced" or fact.denied):
                    raise DeclinedError(_("it is not clear what the mistake changes"))
                claim = fact if blunderer is None else replace(fact, manner="happened", after_mistake=True)
                if claim.moves == SOONER:
                    if not (claim.denied and claims and claims[-1][1].player == player and claims[-1][1].moves[1:]):
                        raise DeclinedError(_("it is not clear what this refers to"))
                    claim = replace(claim, moves=tuple(range(claims[-1][1].moves[-1])))
                if Note.WINNING_MOVE in draft.notes and not claim.denied and 0 in claim.moves:
                    claim = replace(claim, moves=claim.moves[1:], loose=False)
                claims.append((piece, replace(claim, player=player)))
                blunderer = None
    if blunderer is not None:
        raise DeclinedError(_("it is not clear what the mistake changes"))
    if not 0 < len(claims) <= _MAX_CLAIMS:
        raise DeclinedError(_("a condition is missing") if not claims else _("it has too many conditions"))
    others = [claim for _piece, claim in claims]
    mixed = {claim.side is None for claim in others if claim.moves > (1,) or claim.side is not None}
    if len(mixed) > 1 or any(claim.side not in (None, claim.player) for claim in others):
        raise DeclinedError(_("it is not clear whose moves are counted"))
    if any(piece.has(Note.DEPENDS) for piece in pieces) and not any(claim.denied for claim in others):
        raise DeclinedError(_("a condition is missing"))
    story = any(piece.has(Note.REFERS_BACK) for piece in pieces)
    return [(piece, _readings(piece, claim, others, story, warnings)) for piece, claim in claims]


def _readings(
    piece: Piece, claim: Assertion, others: Sequence[Assertion], story: bool, warnings: list[Text]
) -> list[Assertion]:
    """A win with no word on the opponent's play is a forced one, unless it is a `story` of what could happen."""
    sooner = replace(claim, moves=tuple(range(1, max(claim.moves, default=0) + 1)))
    if claim.denied:
        if claim.manner == "happened":
            raise DeclinedError(_("it is not clear what the mistake changes"))
        return [sooner] if claim.loose else [claim, sooner]
    if claim.manner == "possible":
        if not claim.moves:
            raise DeclinedError(_("a condition is missing"))
        return [replace(claim, manner="happened")]
    if claim.manner == "happened":
        if not claim.moves and claim.player == 1 and claim.after_mistake:
            warnings.append(_("it does not say on which move the game was won; the first is taken."))
            claim = replace(claim, moves=(1,))
        # Only the opponent's one move before the win can be the mistake without leaving the rest of the play open.
        if not claim.moves or (claim.after_mistake and claim.moves != ((2,), (1,))[claim.player or 0]):
            raise DeclinedError(_("it is not clear what the mistake changes"))
        if claim.moves == (1,) or claim.after_mistake:
            return [replace(claim, manner="forced") if (claim.player, claim.moves) == (0, (1,)) else claim]
    strategic = any(other.player == claim.player and other.manner == "forced" for other in others)
    forced = replace(claim, manner="forced")
    readings = [forced, replace(sooner, manner="forced")] if claim.loose else [forced]
    if 0 in claim.moves:
        readings.reverse()
    unsaid = not (strategic or not claim.moves or (claim.player == 0 and claim.moves[-1] == 1))
    story = story or piece.has(Note.UNSURE) or (piece.has(Note.ABLE) and claim.player == 1)
    if claim.manner == "happened" or (unsaid and story):
        readings.append(replace(claim, manner="happened"))
    elif unsaid:
        warnings.append(_("it does not say how the opponent plays; a win against any play is taken."))
    sooner_denied = any(other.denied and other.player == 1 for other in others)
    if (claim.player, claim.moves) == (1, (2,)) and not sooner_denied and not piece.has(Note.COUNTED):
        readings.append(replace(forced, never_sooner=True))
    alone = all(other.player == 0 and other.denied and other.moves for other in others if other is not claim)
    if not claim.moves and claim.player == 1 and alone and len(others) > 1:
        readings.insert(0, replace(forced, moves=(1,)))
    return readings


def _condition(claims: Sequence[Assertion], choosing: Sequence[int], draft: Draft) -> Node | None:
    """The task's `when` for some claims, or nothing if no outcome satisfies them all."""
    longer = max(max(claim.moves, default=0) for claim in claims) + 1  # stands for every longer win
    sudden = draft.rules.last_mover_wins != TRUE
    outcomes = [(side, n) for side in (0, 1) for n in range(0 if side and sudden else 1, longer + 1)]
    allowed, drawn, lines = outcomes, True, []
    for claim in claims:
        if claim.manner == "happened":
            lines.append(some(_wins(claim.player or 0, n, forced=False) for n in claim.moves if n))
            continue
        moves = {0, *claim.moves} if claim.denied and 1 in claim.moves else set(claim.moves)
        allowed = [(s, n) for s, n in allowed if (s == claim.player and (not moves or n in moves)) != claim.denied]
        drawn &= claim.denied
        if claim.never_sooner:
            lines.append(negated(claimed(UNLUCKY)))
    for chooser in choosing:
        if chooser or allowed != [(1, 2)]:
            raise DeclinedError(_("it is not clear what this refers to"))
        lines.append(claimed(UNLUCKY))
    if not allowed and not drawn:
        return None
    parts = []
    if not drawn and all(n < longer for _side, n in allowed):
        parts = [some(_wins(side, n) for side, n in allowed)]
    else:
        for side in (0, 1):
            if (side, longer) in allowed:
                if not drawn:
                    parts.append(_wins(side))
                parts += [negated(_wins(s, n)) for s, n in outcomes if s == side and (s, n) not in allowed]
            elif drawn:
                parts.append(negated(_wins(side)))
    return every(parts + lines)


def _wins(side: int, moves: int | None = None, forced: bool = True) -> Node:
    return claimed(Claim((W, L)[side].verdict, moves, forced))


def _or_overshoot(when: Node, draft: Draft) -> Node:
    """`can_win(second, 1)`, or a first move that overshoots."""
    limit = bound(draft.rules.last_mover_wins)
    if when != claimed(UNLUCKY) or limit is None:
        raise unclear()
    steps = [action.step for action in draft.actions if action.step]
    gains = (number(n) if sign == "+" else applied("*", n - 1, name("largest")) for sign, n in steps)
    return some([when, *(compared(applied("+", TOTAL, gain), ">", limit.value) for gain in gains)])
