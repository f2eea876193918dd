"""What a clause means: questions and asides in words, and the rules by `meanings/rules.py`."""

from collections.abc import Sequence

from solvers.locale import Text, _, joined, listed
from solvers.statements.reading.assembly.draft import Draft
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.examples import Example
from solvers.statements.reading.facts.notes import Heading, Note
from solvers.statements.reading.facts.questions import RIVAL, TOTAL, Ask, Assertion, Blunder, Chooses, Dropped, Listed
from solvers.statements.reading.meanings.rules import of_rule


def of_facts(said: Sequence[Fact], draft: Draft) -> Text | None:
    """What a clause means; nothing for one that changes nothing."""
    parts = [text for fact in said if (text := of_fact(fact, draft))]
    return joined(parts, "; ") if parts else None


def of_aside(fact: Fact) -> Text:
    """Why a clause changes nothing."""
    if isinstance(fact, Example):
        return _("an example, not a rule")
    if isinstance(fact, Heading) or fact == Note.HEADING:
        return _("a heading or a credit")
    return _("asks for no number") if fact == Note.ESSAY else _("changes nothing")


def of_fact(fact: Fact, draft: Draft) -> Text | None:
    match fact:
        case Ask():
            return _request(fact)
        case Assertion(player):
            if player is None or player == RIVAL:
                return _("a condition on who wins")
            return of_claims([Assertion(draft.seat(player), fact.moves, fact.manner, fact.denied)], draft)
        case Dropped():
            return _("this question does without that move")
        case Listed():
            return _("the first moves, numbered")
        case Blunder():
            return _("a mistake is made")
        case Chooses(player):
            return _("{player} can also lose a move sooner", player=draft.task.names[draft.seat(player)])
    return of_rule(fact, draft)


def of_claims(claims: Sequence[Assertion], draft: Draft) -> Text:
    return joined((_claim(claim, draft) for claim in claims), ", ")


def _request(ask: Ask) -> Text:
    if ask.unlisted:
        return _("changes nothing")
    if ask.yes_or_no:
        return _("say whether it is so: 1 for yes, 0 for no")
    parts = [_("find: {what}", what=ask.answer.title)] if ask.answer else []
    if ask.expects:
        parts.append(_("{n} expected", n=ask.expects))
    if ask.of == TOTAL:
        parts.append(_("of the total of the heaps"))
    if ask.descending is not None:
        parts.append(_("largest value first") if ask.descending else _("smallest value first"))
    return joined(parts, ", ")


def _claim(claim: Assertion, draft: Draft) -> Text:
    player, moves = draft.task.names[claim.player or 0], [n for n in claim.moves if n > 0]
    if not moves:
        if claim.denied:
            return _("{player} cannot force a win", player=player)
        return _("{player} can force a win", player=player)
    numbers = listed(moves, "or")
    if claim.denied and claim.manner == "happened":
        return _("{player} cannot win on move {numbers} even if the opponent errs", player=player, numbers=numbers)
    if claim.denied:
        return _("{player} cannot force a win on move {numbers}", player=player, numbers=numbers)
    if claim.never_sooner:
        return _("{player} can force a win on move {numbers}, and never wins sooner", player=player, numbers=numbers)
    if claim.manner == "happened" and (claim.player, moves) == (0, [1]):
        return _("{player} can end the game with a win at once", player=player)
    if claim.manner in ("happened", "possible"):
        return _("{player} can win on move {numbers} if the opponent errs", player=player, numbers=numbers)
    return _("{player} can force a win on move {numbers}", player=player, numbers=numbers)
