"""Layer 6d: one question's claims to the outcomes that satisfy them all, and its request to what is reported."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from solvers.heaps import Question
from solvers.locale import Text, _
from solvers.statements.reading import meanings
from solvers.statements.reading.assembly.formulas import LETTERS, DeclinedError, bound, conjunction
from solvers.statements.reading.assembly.moves import Draft
from solvers.statements.reading.assembly.starts import Opening
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts import SOONER, Announcement, Ask, Blunder, Chooses, Claim
from solvers.statements.reading.outline import Section
from solvers.statements.reading.record import Alternative, Fork

_SIDES, _SEATS = "WL", ("first", "second")
_MAX_CLAIMS = 6


def read_question(section: Section, opening: Opening, game: Opening, draft: Draft) -> Question:
    """A section's question. Its fork and warnings go to the draft."""
    warnings: list[Text] = []
    ask = _request([fact for _piece, fact in found(section.pieces, Ask)], warnings)
    own = (opening.start, opening.where) != (game.start, game.where)
    question = Question(
        name=section.name,
        answer=ask.answer,
        of=_reported(ask, opening, "colours" in draft.notes),
        order="descending" if ask.descending and ask.answer not in ("count", "sum", "product") else "ascending",
        expects=ask.expects,
        start=opening.start if opening.start != game.start else None,
        where=opening.where if own else None,
    )
    if ask.answer == "winner":
        if opening.unknowns or found(section.pieces, Claim):
            raise DeclinedError(_("it does not fit the start of the game"))
        return question
    claims = _claims(section.pieces, draft, warnings)
    choosing = [draft.seat(fact.player) for _piece, fact in found(section.pieces, Chooses)]
    if len(claims) + len(choosing) < min(2, max((f.count for _p, f in found(section.pieces, Announcement)), default=1)):
        raise DeclinedError(_("a condition is missing"))
    readings: dict[str, tuple[Claim, ...]] = {}
    for taken in product(*(options for _piece, options in claims)):
        if when := _condition(taken, choosing, draft):
            readings.setdefault(when, taken)
    if not readings:
        raise DeclinedError(_("its conditions contradict each other"))
    varying = [at for at in range(len(claims)) if len({taken[at] for taken in readings.values()}) > 1]
    varying = varying or list(range(len(claims)))
    alternatives = [
        Alternative(meanings.of_claims([taken[at] for at in varying], draft), (("when", when),))
        for when, taken in readings.items()
    ]
    when = next(iter(readings))
    if "counts as a move" in draft.notes and "can_win" in when:
        alternatives.append(
            Alternative(_("a losing last move counts as the winner's move"), (("when", _or_overshoot(when, draft)),))
        )
    if len(alternatives) > 1:
        draft.forks.append(Fork(claims[varying[-1]][0].phrase, section.name, tuple(alternatives)))
    taken_as = [(piece, claim) for (piece, _options), claim in zip(claims, readings[when], strict=True)]
    for source, _options in claims:
        source.meaning = meanings.of_claims([claim for piece, claim in taken_as if piece is source], draft)
    draft.warnings += [_("Question {name}: {warning}", name=section.name, warning=warning) for warning in warnings]
    return replace(question, when=when)


def _request(asks: Sequence[Ask], warnings: list[Text]) -> Ask:
    """The request, narrowed and ordered by those after it."""
    named = [ask for ask in asks if ask.answer]
    if not named:
        raise DeclinedError(_("it does not say what to find"))
    request = named[0]
    for ask in named[1:]:
        if ask.of and request.of and ask.of != request.of:
            raise DeclinedError(_("it asks for two different things"))
        if request.answer == "all":
            request = replace(
                ask, of=request.of or ask.of, expects=ask.expects or request.expects if ask.answer == "all" else None
            )
        elif ask.answer != request.answer and not (ask.answer == "all" and ask.expects in (None, _size(request))):
            raise DeclinedError(_("it asks for two different things"))
    orders = {ask.descending for ask in asks} - {None}
    if len(orders) > 1:
        raise DeclinedError(_("it asks for two different things"))
    if orders and request.answer in ("count", "sum", "product"):
        warnings.append(_("it asks for one number, and then for values in order; the one number is given."))
    return replace(request, descending=True in orders)


def _size(ask: Ask) -> int:
    return int(ask.answer.split()[0]) if ask.answer[0].isdigit() else len(ask.answer.split())


def _reported(ask: Ask, opening: Opening, one_heap: bool) -> str | None:
    unknowns, of = opening.unknowns, ask.of
    if ask.answer == "winner":
        return None
    if of == "sum" or (of == "size" and (one_heap or len(opening.heaps) == 1)):
        of = " + ".join(opening.heaps)
    elif of in LETTERS[: len(opening.heaps)] and of:
        of = opening.heaps[LETTERS.index(of)]
    elif of == "size":
        raise DeclinedError(_("it is not said which heap is meant"))
    if of == "starts" and ask.answer == "count" and unknowns:
        return None
    if len(unknowns) == 1 and of in ("", unknowns[0]):
        return None
    named = set(re.findall("[A-Z]", of))
    if not named or not named <= set(unknowns) or ask.answer == "count":
        raise DeclinedError(_("it does not fit the start of the game"))
    return of


def _claims(pieces: Sequence[Piece], draft: Draft, warnings: list[Text]) -> list[tuple[Piece, list[Claim]]]:
    """Each claim with its player named, in each of its fair readings."""
    claims: list[tuple[Piece, Claim]] = []
    player = blunderer = None
    for piece in pieces:
        for fact in piece.facts:
            if isinstance(fact, Claim | Blunder):
                player = player if fact.player is None else draft.seat(fact.player)
                if player is None:
                    raise DeclinedError(_("it is not clear who is meant"))
            if isinstance(fact, Blunder):
                blunderer = player
            elif isinstance(fact, Claim):
                if blunderer is not None and (player == blunderer or fact.manner == "forced" or fact.denied):
                    raise DeclinedError(_("it is not clear what the mistake changes"))
                claim = fact if blunderer is None else replace(fact, manner="happened", after_mistake=True)
                if claim.moves == SOONER:
                    if not (claim.denied and claims and claims[-1][1].player == player and claims[-1][1].moves[1:]):
                        raise DeclinedError(_("it is not clear what this refers to"))
                    claim = replace(claim, moves=tuple(range(claims[-1][1].moves[-1])))
                if "winning move" in draft.notes and not claim.denied and 0 in claim.moves:
                    claim = replace(claim, moves=claim.moves[1:], loose=False)
                claims.append((piece, replace(claim, player=player)))
                blunderer = None
    if blunderer is not None:
        raise DeclinedError(_("it is not clear what the mistake changes"))
    if not 0 < len(claims) <= _MAX_CLAIMS:
        raise DeclinedError(_("a condition is missing") if not claims else _("it has too many conditions"))
    others = [claim for _piece, claim in claims]
    if any(piece.has("depends") for piece in pieces) and not any(claim.denied for claim in others):
        raise DeclinedError(_("a condition is missing"))
    story = any(piece.has("refers back") for piece in pieces)
    return [(piece, _readings(piece, claim, others, story, warnings)) for piece, claim in claims]


def _readings(piece: Piece, claim: Claim, others: Sequence[Claim], story: bool, warnings: list[Text]) -> list[Claim]:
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
    story = story or piece.has("unsure") or (piece.has("able") and claim.player == 1)
    if claim.manner == "happened" or (unsaid and story):
        readings.append(replace(claim, manner="happened"))
    elif unsaid:
        warnings.append(_("it does not say how the opponent plays; a win against any play is taken."))
    sooner_denied = any(other.denied and other.player == 1 for other in others)
    if (claim.player, claim.moves) == (1, (2,)) and not sooner_denied and not piece.has("counted"):
        readings.append(replace(forced, never_sooner=True))
    alone = all(other.player == 0 and other.denied and other.moves for other in others if other is not claim)
    if not claim.moves and claim.player == 1 and alone and len(others) > 1:
        readings.insert(0, replace(forced, moves=(1,)))
    return readings


def _condition(claims: Sequence[Claim], choosing: Sequence[int], draft: Draft) -> str | None:
    """The task's `when` for some claims, or nothing if no outcome satisfies them all."""
    longer = max(max(claim.moves, default=0) for claim in claims) + 1  # stands for every longer win
    sudden = draft.task.last_mover_wins != "true"
    outcomes = [(side, n) for side in (0, 1) for n in range(0 if side and sudden else 1, longer + 1)]
    allowed, drawn, lines = outcomes, True, []
    for claim in claims:
        if claim.manner == "happened":
            lines.append(" or ".join(f"can_win({_SEATS[claim.player or 0]}, {n})" for n in claim.moves if n))
            continue
        moves = {0, *claim.moves} if claim.denied and 1 in claim.moves else set(claim.moves)
        allowed = [(s, n) for s, n in allowed if (s == claim.player and (not moves or n in moves)) != claim.denied]
        drawn &= claim.denied
        lines += ["not can_win(second, 1)"] * claim.never_sooner
    for chooser in choosing:
        if chooser or allowed != [(1, 2)]:
            raise DeclinedError(_("it is not clear what this refers to"))
        lines.append("can_win(second, 1)")
    if not allowed and not drawn:
        return None
    parts = []
    if not drawn and all(n < longer for _side, n in allowed):
        parts = [" or ".join(f"{_SIDES[side]}{n}" for side, n in allowed)]
    else:
        for side, letter in enumerate(_SIDES):
            if (side, longer) in allowed:
                parts += [letter] * (not drawn)
                parts += [f"not {letter}{n}" for s, n in outcomes if s == side and (s, n) not in allowed]
            elif drawn:
                parts.append(f"not {letter}")
    return conjunction(parts + lines)


def _or_overshoot(when: str, draft: Draft) -> str:
    """`can_win(second, 1)`, or a first move that overshoots."""
    limit = bound(draft.task.last_mover_wins)
    if when != "can_win(second, 1)" or limit is None:
        raise DeclinedError(_("the condition is not clear"))
    gains = (move.amount if move.sign == "+" else f"{int(move.amount) - 1}*largest" for move in draft.moves)
    return " or ".join([when, *(f"sum + {gain} > {limit[2]}" for gain in gains)])
