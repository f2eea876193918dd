"""A question's condition in words: briefly, for summaries and feedback, and in full, as the exam puts it."""

from collections.abc import Callable
from functools import lru_cache

from solvers.core.outcomes import Players, Verdict
from solvers.heaps.language.claims import L1, L2, UNLUCKY, W1, W2, Claim, L, W
from solvers.heaps.language.expressions import Node
from solvers.heaps.language.notation import TEXTBOOK
from solvers.heaps.wording.conditions import condition, logic
from solvers.heaps.wording.formulas import Formulas
from solvers.locale import Name, Text, _, joined, listed, verbatim

_NTH = {1: Name("первым", "first"), 2: Name("вторым", "second"), 3: Name("третьим", "third")}


@lru_cache(maxsize=256)  # most tasks ask the same
def condition_in_words(when: Node, players: Players) -> Text:
    """Claims in a few words, and arithmetic as formulas."""

    def simple(node: Node) -> Text:
        if node.claim:
            return claim_in_words(node.claim, players)
        return _denied(node, simple) if node.op == "not" else verbatim(node.spelt(TEXTBOOK))

    return logic(when, simple)


def claim_in_words(claim: Claim, players: Players) -> Text:
    player, other = players[claim.side], players[1 - claim.side]
    if claim.verdict is Verdict.DRAW:
        return _("nobody has a winning strategy")
    if claim.moves is None:
        return _("{player} has a winning strategy", player=player)
    if claim.moves == 0:
        return _("any first move by {other} loses at once", other=other)
    if claim == UNLUCKY:
        return _("{second} wins with the first move after an unlucky move by {first}", first=other, second=player)
    if claim == L1:
        return _("{second} wins with the first move after any move by {first}", first=other, second=player)
    if claim.last_ply == 1:
        return _("{player} wins with the 1st move", player=player)
    th = Name("", _suffix(claim.moves))
    if not claim.forced:
        return _(
            "{player} can win with the {n}{th} move if {other} plays badly",
            player=player,
            other=other,
            n=claim.moves,
            th=th,
        )
    if claim == W2:
        return _("{player} wins with the 2nd move, no sooner", player=player)
    return _("{player} wins by the {n}{th} move, no sooner", player=player, n=claim.moves, th=th)


def condition_in_full(when: Node, formulas: Formulas, players: Players, early: bool) -> Text:
    """`early`: the loser may end the game, so that the winner never gets to make the move."""

    def simple(node: Node) -> Text:
        if node.claim:
            return _claim_in_full(node.claim, players, early)
        if node.op != "not" or not node.claims:
            return condition(node, formulas)
        claim = node.args[0].claim
        return (claim and _denial(claim, players)) or _denied(node, simple)

    return logic(when, simple)


def _denied(negation: Node, simple: Callable[[Node], Text]) -> Text:
    return _("it is not true that {p}", p=joined(["(", logic(negation.args[0], simple), ")"], ""))


def _claim_in_full(claim: Claim, players: Players, early: bool) -> Text:
    player, other = players if claim.verdict is Verdict.WIN else players[::-1]
    n = claim.moves
    if claim.verdict is Verdict.DRAW:
        return _("neither player has a winning strategy")
    if n is None:
        return _("{player} has a winning strategy", player=player)
    if not claim.forced:
        return _("some game is possible in which {player} wins with {move}", player=player, move=own_move(player, n))
    by = _move_at_the_latest if early else own_move
    exam_wordings = {
        Claim(Verdict.LOSS, 0): _("any first move by {other} loses at once", other=other),
        W1: _("{player} can win with {move}", player=player, move=own_move(player, 1)),
        L1: _(
            "{other} cannot win with one move, but after any move by {other}, {player} can win with {move}",
            move=by(player, 1),
            player=player,
            other=other,
        ),
        W2: _(
            "{player} cannot win with one move, but can win with {move} however {other} plays",
            move=by(player, 2),
            player=player,
            other=other,
        ),
        L2: _(
            "{player} has a strategy that wins with {move} however {other} plays, "
            "but no strategy that is sure to win with the first move",
            move=by(player, 1, 2),
            player=player,
            other=other,
        ),
    }
    return exam_wordings.get(claim) or _(
        "{player} has a strategy that wins in at most {n} own {n:move|moves} however {other} plays, "
        "but no strategy that is sure to win in fewer",
        player=player,
        other=other,
        n=n,
    )


def _denial(claim: Claim, players: Players) -> Text | None:
    player = players[claim.verdict is not Verdict.WIN]
    if claim in (W, L):
        return _("{player} has no winning strategy", player=player)
    if claim == W1:
        return _("{player} cannot win with {move}", player=player, move=own_move(player, 1))
    if not claim.forced:
        return _("in no game does {player} win with {move}", player=player, move=own_move(player, claim.moves or 0))
    return None


def own_move(player: Name, *numbers: int) -> Text:
    """ "his first or second move". Only a Russian name tells its gender."""
    nth = listed([_NTH.get(n) or Name(f"{n}-м", f"{n}{_suffix(n)}") for n in numbers], "or")
    if player.ru.isascii():
        return _("their {nth} move", nth=nth)
    return _("{player:his/her} {nth} move", player=player, nth=nth)


def _move_at_the_latest(player: Name, *numbers: int) -> Text:
    russian = "не позднее своего первого хода" if numbers[-1] == 1 else "не позднее своего второго хода"
    return verbatim(Name(russian, f"{own_move(player, numbers[-1])} at the latest"))


def _suffix(n: int) -> str:
    return "th" if 11 <= n % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
