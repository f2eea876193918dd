"""A question's claims in each of their fair readings, and the outcomes that satisfy them all."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.heaps.language.claims import UNLUCKY, Claim, L, W
from solvers.heaps.language.expressions import (
    FALSE,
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
from solvers.statements.reading.clauses import Piece
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import (
    NEXT,
    RIVAL,
    SAME,
    SOONER,
    TOTAL,
    Assertion,
    Blunder,
)
from solvers.statements.reading.grammar.signals import mentions

_MAX_CLAIMS = 6


def claims_in(pieces: Sequence[Piece], draft: Draft, warnings: list[Text]) -> list[tuple[Piece, list[Assertion]]]:
    """Each claim with its player named, in each of its fair readings."""
    claims: list[tuple[Piece, Assertion]] = []
    player = blunderer = None
    for piece in pieces:
        for fact in piece.facts:
            if isinstance(fact, Assertion | Blunder):
                if fact.player == RIVAL:
                    player = None if player is None else 1 - player
                elif fact.player is not None:
                    player = draft.seat(fact.player)
                if player is None:
                    raise DeclinedError(_("it is not clear who is meant"))
            if isinstance(fact, Blunder):
                blunderer = player
            elif isinstance(fact, Assertion):
                if blunderer is not None and (player == blunderer or fact.manner == "forced" or fact.denied):
                    raise DeclinedError(_("it is not clear what the mistake changes"))
                claim = fact if blunderer is None else replace(fact, manner="happened", after_mistake=True)
                if claim.moves == NEXT:
                    claim = replace(claim, moves=_next_move(player, [claim for _piece, claim in claims]))
                if claim.moves == SAME:  # "Петя не может выиграть сразу, а Ваня может"
                    if player != 1 or [(c.player, c.moves, c.denied) for _piece, c in claims[-1:]] != [(0, (1,), True)]:
                        raise DeclinedError(_("it is not clear what this refers to"))
                    claim = replace(claim, moves=(1,))
                if claim.moves == SOONER:
                    if not (
                        claim.denied
                        and claims
                        and claims[-1][1].player == player
                        and max(claims[-1][1].moves, default=0) > 1
                    ):
                        raise DeclinedError(_("it is not clear what this refers to"))
                    claim = replace(claim, moves=tuple(range(claims[-1][1].moves[-1])))
                if Note.WINNING_MOVE in draft.notes and not claim.denied and 0 in claim.moves:
                    claim = replace(claim, moves=claim.moves[1:], loose=False)
                claims.append((piece, replace(claim, player=player)))
                blunderer, player = None, None if fact.of_the_rival else player
    if blunderer is not None:  # it may be told after the win
        if len(claims) != 1 or claims[0][1].manner != "happened" or claims[0][1].player == blunderer:
            raise DeclinedError(_("it is not clear what the mistake changes"))
        claims = [(piece, replace(claim, after_mistake=True)) for piece, claim in claims]
    if not 0 < len(claims) <= _MAX_CLAIMS:
        raise DeclinedError(_("a condition is missing") if not claims else _("it has too many conditions"))
    claims = [(piece, _as_they_play(claim, piece, pieces, draft)) for piece, claim in claims]
    told = [claim for _piece, claim in claims if claim.manner in ("happened", "possible") and not claim.denied]
    erring = Note.ANY_PLAY in draft.notes or any(piece.has(Note.ANY_PLAY) for piece in pieces)
    if (told or erring) and any(_may_be_of_one_game(piece, claim) for piece, claim in claims):
        raise DeclinedError(_("it is not clear what this refers to"))
    claims = [(piece, _retold(claim, told)) for piece, claim in claims]
    others = [claim for _piece, claim in claims]
    mixed = {claim.side is None for claim in others if claim.moves > (1,) or claim.side is not None}
    if len(mixed) > 1 or any(claim.side not in (None, claim.player) for claim in others):
        raise DeclinedError(_("it is not clear whose moves are counted"))
    if any(piece.has(Note.DEPENDS) for piece in pieces) and not any(claim.denied for claim in others):
        raise DeclinedError(_("a condition is missing"))
    story = any(piece.has(Note.REFERS_BACK, Note.ANY_PLAY) for piece in pieces)
    options = [(piece, _readings(piece, claim, others, story, warnings)) for piece, claim in claims]
    if draft.rules.last_mover_wins not in (TRUE, FALSE):  # a first move may win outright, or leave only losing replies
        for _piece, readings in options:
            if (readings[0].player, readings[0].moves, readings[0].denied) == (0, (1,), False):
                readings.append(replace(readings[0], manner="happened"))
    return options


def _as_they_play(claim: Assertion, source: Piece, pieces: Sequence[Piece], draft: Draft) -> Assertion:
    """A win that is told with no mistake is a forced one where nobody errs, and any one where anybody may."""
    if claim.manner == "forced" or claim.denied or claim.after_mistake:
        return claim
    if any(piece.has(Note.ANY_PLAY) for piece in pieces):
        return replace(claim, manner="possible") if claim.manner or source.has(Note.ABLE) else claim
    surely = Note.BEST_PLAY in draft.notes or any(p.has(Note.BEST_PLAY) for p in pieces[: pieces.index(source)])
    if surely and claim.manner != "possible":
        return replace(claim, manner="forced")
    if claim.manner and (surely or Note.BEST_PLAY_BEFORE in draft.notes or any(p.has(Note.BEST_PLAY) for p in pieces)):
        raise unclear()
    return claim


def _retold(claim: Assertion, told: Sequence[Assertion]) -> Assertion:
    """After a win that came of a mistake, "при котором Ваня выигрывает" may speak of that win and of no forced one."""
    same = (win for win in told if (win.player, {0, *win.moves}) == (claim.player, {0, *claim.moves}))
    return claim if claim.manner or claim.denied else next(same, claim)


def _may_be_of_one_game(piece: Piece, claim: Assertion) -> bool:
    """Where a player errs, a bare "проигрывает" or "не выигрывает" may tell how that game went, and of no strategy."""
    return not (claim.manner or claim.moves or (claim.denied and piece.has(Note.ABLE)))


def _next_move(player: int | None, before: Sequence[Assertion]) -> tuple[int, ...]:
    """The second player's first, or the first player's second once his first has been spoken of."""
    if player == 0 and not any((claim.player, claim.moves) == (0, (1,)) for claim in before):
        raise DeclinedError(_("it is not clear what this refers to"))
    return (1,) if player else (2,)


def _is_idle_hedge(claim: Assertion, others: Sequence[Assertion]) -> bool:
    """ "Но не обязательно первым" denies a win only beside a claim of a later one, where the opponent decides which."""
    later = max((max(o.moves, default=0) for o in others if o.player == claim.player and not o.denied), default=0)
    is_sooner = max(claim.moves, default=later) < later and (claim.player, claim.moves) != (0, (1,))
    return claim.hedged and not is_sooner


def _may_be_a_delay(claim: Assertion, others: Sequence[Assertion]) -> bool:
    """Beside a forced win that may be sooner, "при некоторой игре вторым" is no line in which the winner lingers."""
    own = [other for other in others if other.player == claim.player]
    sooner = any(o.manner == "forced" and min(o.moves, default=1) < min(claim.moves) for o in own)
    return sooner and not any(other.denied for other in own)


def _may_deny_any_win(piece: Piece, claim: Assertion, others: Sequence[Assertion]) -> bool:
    """ "Нет шанса", "точно не выиграет". On the first move of the game, any win is a forced one."""
    allowed = any(o.player == claim.player and not o.denied and {*claim.moves} & {*o.moves} for o in others)
    return (piece.has(Note.NO_CHANCE) or (claim.surely_not and not allowed)) and (claim.player, claim.moves) != (
        0,
        (1,),
    )


def _readings(
    piece: Piece, claim: Assertion, others: Sequence[Assertion], story: bool, warnings: list[Text]
) -> list[Assertion]:
    """A win with no word on the opponent's play is a forced one, unless it is a `story` of what could happen."""
    sooner = replace(claim, moves=tuple(range(1, max(claim.moves, default=0) + 1)))
    if claim.denied:
        if claim.manner == "happened":
            raise DeclinedError(_("it is not clear what the mistake changes"))
        if _is_idle_hedge(claim, others):
            raise unclear()
        readings = [sooner] if claim.loose else [claim, sooner]
        if _may_deny_any_win(piece, claim, others):
            if not claim.moves:
                raise unclear()
            readings.append(replace(claim, manner="happened"))
        return readings
    # "Петя выигрывает первым ходом, как бы он ни сходил" says more than that he can.
    if claim.player == 0 and (piece.has(Note.OWN_PLAY) or (claim.moves == (1,) and claim.anyhow)):
        raise DeclinedError(_("it is not clear who is meant"))
    if claim.manner == "possible":
        if not claim.moves:
            raise DeclinedError(_("a condition is missing"))
        if _may_be_a_delay(claim, others):
            raise unclear()
        return [replace(claim, manner="happened")]
    if claim.manner == "happened":
        if not claim.moves and claim.player == 1 and claim.after_mistake:
            warnings.append(_("it does not say on which move the game was won; the first is taken."))
            claim = replace(claim, moves=(1,))
        # Only the opponent's one move before the win can be the mistake without leaving the rest of the play open.
        if not claim.moves or (claim.after_mistake and claim.moves != ((2,), (1,))[claim.player or 0]):
            raise DeclinedError(_("it is not clear what the mistake changes"))
        wished = claim.past and mentions(piece.sentence, {"чтобы"})  # "чтобы Ваня выиграл" tells of no game
        if (claim.moves == (1,) and not wished) or claim.after_mistake:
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
    if not claim.moves and claim.player == 1 and alone and len(others) > 1 and not piece.has(Note.ANY_LENGTH):
        readings.insert(0, replace(forced, moves=(1,)))
    if not claim.moves and claim.player == 0 and alone and len(others) > 1 and claim.replying:
        readings.insert(0, replace(forced, moves=(2,)))  # "после любого хода Вани": at once, or in the end?
    return readings


def condition_of(claims: Sequence[Assertion], choosing: Sequence[int], draft: Draft) -> Node | None:
    """The task's `when` for some claims, or nothing if no outcome satisfies them all."""
    longer = max(max(claim.moves, default=0) for claim in claims) + 1  # stands for every longer win
    sudden = draft.rules.last_mover_wins != TRUE
    outcomes = [(side, n) for side in (0, 1) for n in range(0 if side and sudden else 1, longer + 1)]
    allowed, drawn, lines = outcomes, True, []
    for claim in claims:
        if claim.manner == "happened":
            line = some(_wins(claim.player or 0, n, forced=False) for n in claim.moves if n)
            lines.append(negated(line) if claim.denied else line)
            continue
        moves = {0, *claim.moves} if claim.denied and 1 in claim.moves else set(claim.moves)
        allowed = [(s, n) for s, n in allowed if (s == claim.player and (not moves or n in moves)) != claim.denied]
        drawn &= claim.denied
        if claim.never_sooner:
            lines.append(negated(claimed(UNLUCKY)))
    if (1, 2) in allowed and not drawn and any(claim.after_mistake and claim.player == 1 for claim in claims):
        allowed = [outcome for outcome in allowed if outcome != (1, 1)]  # a mistake hastens a win that is sure anyway
    for chooser in choosing:
        allowed = [outcome for outcome in allowed if outcome != (1, 1)]  # there would be nothing to choose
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


def or_overshoot(when: Node, draft: Draft) -> Node:
    """`can_win(second, 1)`, or a first move that overshoots."""
    limit = bound(draft.rules.last_mover_wins)
    if when != claimed(UNLUCKY) or limit is None:
        raise unclear()
    steps = [action.step for action in draft.actions if action.step]
    gains = (number(n) if sign == "+" else applied("*", n - 1, name("largest")) for sign, n in steps)
    return some([when, *(compared(applied("+", TOTAL, gain), ">", limit.value) for gain in gains)])
