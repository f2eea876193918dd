"""A question's condition in a few words, for comments and for feedback."""

from solvers.core.outcomes import Players, Verdict
from solvers.heaps.claims import Claim
from solvers.heaps.syntax import Node, is_outcome
from solvers.locale import Text, _, joined, listed, verbatim


def condition_in_words(condition: Node, players: Players) -> Text:
    """Claims are put into words; arithmetic stays as it was typed."""
    if is_outcome(condition.name):
        return claim_in_words(Claim.within(condition)[0], players)
    if condition.op not in ("and", "or", "not") or not Claim.within(condition):
        return verbatim(condition)
    parts = [condition_in_words(arg, players) for arg in condition.args]
    parts = [
        joined(["(", part, ")"], "") if arg.op in ("and", "or") and arg.op != condition.op else part
        for arg, part in zip(condition.args, parts, strict=True)
    ]
    if condition.op == "not":
        return _("it is not so that {claim}", claim=parts[0])
    return listed([joined([parts[0], ";"], ""), parts[1]], "or" if condition.op == "or" else "and")


def claim_in_words(claim: Claim, players: Players) -> Text:
    if claim.verdict is Verdict.DRAW:
        return _("neither player can force a win")
    player, other = players if claim.verdict is Verdict.WIN else players[::-1]
    if claim.moves is None:
        return _("{player} can force a win", player=player)
    if claim.last_ply == 1:
        return _("{player} wins on move 1", player=player)
    if not claim.forced:
        return _("{player} can win on move {n} if {other} plays badly", player=player, other=other, n=claim.moves)
    if claim.moves == 0:
        return _("every move of {other} loses at once", other=other)
    if claim.moves == 1:
        return _("{player} wins on move 1 whatever {other} does", player=player, other=other)
    return _("{player} can force a win by move {n}, but no sooner", player=player, n=claim.moves)
