"""Facts in plain words, to be shown beside the phrases that they came from."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from solvers.locale import Text, _, joined, listed, verbatim
from solvers.statements.reading import facts
from solvers.statements.reading.facts import Claim, Condition, Fact, Move, Test

if TYPE_CHECKING:
    from solvers.statements.reading.assembly.moves import Draft

ROUNDINGS = {
    "down": _("the quotient is rounded down"),
    "up": _("the quotient is rounded up"),
    "exact": _("only if it divides evenly"),
}
_SUBJECTS = {
    "heap": _("the number of stones"),
    "sum": _("the total of the heaps"),
    "product": _("the product of the heaps"),
    "largest": _("the number of stones in the biggest heap"),
    "smallest": _("the number of stones in the least heap"),
    "any": _("the number of stones in some heap"),
    "each": _("the number of stones in every heap"),
}
_TARGETS = {
    "any": _("on any one heap"),
    "each": _("on all the heaps at once"),
    "smaller": _("on the smaller of the heaps"),
    "larger": _("on the larger of the heaps"),
}
_ONCE = {"once": _("one use in the whole game"), "once each": _("one use for each player")}
_ANSWERS = {
    "min": _("find the smallest value"),
    "max": _("find the largest value"),
    "min max": _("find the smallest and the largest values"),
    "all": _("find every value that fits"),
    "count": _("count the starts that fit"),
    "sum": _("add up the values that fit"),
    "product": _("multiply the values that fit"),
    "winner": _("say who wins with best play"),
}


def of_facts(said: Sequence[Fact], draft: "Draft") -> Text | None:
    """What a clause means; nothing for one that changes nothing."""
    parts = [text for fact in said if (text := of_fact(fact, draft))]
    return joined(parts, "; ") if parts else None


def of_aside(fact: Fact) -> Text:
    """Why a clause changes nothing."""
    if isinstance(fact, facts.Example):
        return _("an example, not a rule")
    if isinstance(fact, facts.Heading) or fact == facts.Note("heading"):
        return _("a heading or a credit")
    return _("asks for no number") if fact == facts.Note("essay") else _("changes nothing")


def of_fact(fact: Fact, draft: "Draft") -> Text | None:
    names, heaps = draft.task.names, draft.heaps
    match fact:
        case facts.FirstMover():
            return _("the first move is made by {player}", player=names[0])
        case facts.Heaps(count):
            return _("the game has {n} {n:heap|heaps}", n=count)
        case facts.Start(sizes):
            return _("at the start: {heaps}", heaps=", ".join(size for _heap, size in sizes))
        case facts.Range(expression):
            return (
                _formula(expression)
                if "@" not in expression
                else _("each heap starts {bound}", bound=_formula(expression[2:]))
            )
        case facts.Fixed(unknown, value):
            return verbatim(f"{unknown} = {value}")
        case facts.Rounding(mode):
            return ROUNDINGS[mode]
        case facts.Restriction(_which, condition, once, by):
            if by is not None:
                return _("for {player} only", player=names[draft.seat(by)])
            if condition:
                return _("the move is allowed only if {condition}", condition=_condition(condition, heaps))
            return _ONCE.get(once, _("the move is not allowed in that case"))
        case facts.Keep(condition):
            return _("after every move, {condition}", condition=_condition(condition, heaps))
        case facts.NoRepeat(whose, scope):
            ban = (
                _("one's own previous move may not be repeated")
                if whose == "own"
                else _("the opponent's last move may not be repeated")
            )
            where = {"same": _("the ban holds on the same heap only"), "any": _("the ban holds on every heap")}
            return joined([ban, where[scope]], "; ") if scope else ban
        case facts.End(condition):
            return of_end(condition, heaps)
        case facts.Winner(last_mover, _reached, provided):
            if provided:
                return _(
                    "if at the end {condition}, {verdict}",
                    condition=_condition(provided, heaps),
                    verdict=_verdict(last_mover),
                )
            return _verdict(last_mover)
        case facts.Otherwise(last_mover):
            return _("otherwise {verdict}", verdict=_verdict(last_mover))
        case facts.Ask():
            return _request(fact)
        case facts.Claim(player) if player is not None:
            return of_claims([Claim(draft.seat(player), fact.moves, fact.manner, fact.denied)], draft)
        case facts.Blunder():
            return _("a mistake is made")
        case facts.Chooses(player):
            return _("{player} can also lose a move sooner", player=names[draft.seat(player)])
    return None


def of_end(condition: Condition | None, heaps: int) -> Text:
    if condition is None:
        return _("the game is over when no move is left")
    return _("the game is over once {condition}", condition=_condition(condition, heaps))


def of_moves(moves: Sequence[Move], draft: "Draft") -> Text:
    return _("move: {moves}", moves=joined((_move(move, draft) for move in moves), "; "))


def of_claims(claims: Sequence[Claim], draft: "Draft") -> Text:
    return joined((_claim(claim, draft) for claim in claims), ", ")


def _verdict(last_mover: bool) -> Text:
    return _("whoever moved last has won") if last_mover else _("whoever moved last has lost")


def _formula(expression: str) -> Text:
    for sign, shown in ((">=", "≥"), ("<=", "≤"), ("==", "="), ("!=", "≠"), ("*", "·"), ("//", ":")):
        expression = expression.replace(sign, shown)
    return listed(expression.split(" and "))


def _condition(condition: Condition, heaps: int) -> Text:
    text = listed((_test(test, heaps) for test in condition.tests), condition.joiner)
    return _("it is not so that {condition}", condition=text) if condition.negated else text


def _test(test: Test, heaps: int) -> Text:
    if "@" not in test.template:
        return _("the two heaps are the same size") if "==" in test.template else _formula(test.template)
    subject = _SUBJECTS["heap"] if heaps == 1 else _SUBJECTS.get(test.subject)
    subject = subject or _("the number of stones in heap {n}", n="abcd".index(test.subject) + 1)
    return joined([subject, listed(map(_predicate, test.template.split(" and ")))])


def _predicate(template: str) -> Text:
    if match := re.fullmatch(r"@ % (\w+) (==|!=) (\d+)", template):
        n, sign, rest = match.groups()
        if n != "2" and rest != "0":
            return _("leaves {rest} when divided by {n}", rest=rest, n=n)
        return _("is divisible by {n}", n=n) if (sign, rest) == ("==", "0") else _("is not divisible by {n}", n=n)
    if match := re.fullmatch(r"(\d+) <= @ <= (\d+)", template):
        return _("is between {low} and {high}", low=match[1], high=match[2])
    if template.startswith("(@ - 1)"):
        return _("less one is divisible by k")
    if template.startswith("@ * (k"):
        return _("grows by at most {n}", n=template.split()[-1])
    if template.startswith("@ ~"):
        return _("reaches {n}", n=template[4:])
    return _("is a prime") if template.startswith("prime") else _formula(template[2:])


def _move(move: Move, draft: "Draft") -> Text:
    n = move.amount
    parts = [
        {
            "+": _("add {n} to a heap", n=n),
            "-": _("take {n} from a heap", n=n),
            "*": _("multiply a heap by {n}", n=n),
            "/": _("divide a heap by {n}", n=n),
            ">": _("shift {n} to the other heap", n=n),
            "=": _("turn a heap of x into {formula}", formula=_formula(n)),
            "pass": _("pass the turn"),
        }[move.sign]
    ]
    notes: list[Text | None] = [ROUNDINGS.get(move.rounding), _ONCE.get(move.once)]
    if move.target in "abcd":
        notes.append(_("on heap {n} only", n="abcd".index(move.target) + 1))
    elif move.target != "any":
        notes.append(_TARGETS[move.target])
    notes += [_("y is the other heap")] * ("y" in n)
    notes += [_("k is any of {span}", span=move.span.replace("..", "…"))] * bool(move.span)
    notes += [_("provided that {condition}", condition=_condition(c, draft.heaps)) for c in move.conditions]
    notes += [] if move.by is None else [_("for {player} only", player=draft.task.names[move.by])]
    said = [note for note in notes if note]
    return joined([*parts, joined(["(", joined(said, ", "), ")"], "")]) if said else parts[0]


def _request(ask: facts.Ask) -> Text:
    parts = []
    if match := re.fullmatch(r"(\d+) (smallest|largest)", ask.answer):
        n = int(match[1])
        parts.append(
            _("find the {n} smallest values", n=n) if match[2] == "smallest" else _("find the {n} largest values", n=n)
        )
    elif ask.answer:
        parts.append(_ANSWERS[ask.answer])
    parts += [_("{n} expected", n=ask.expects)] * bool(ask.expects)
    parts += [_("of the total of the heaps")] * (ask.of == "sum")
    if ask.descending is not None:
        parts.append(_("largest value first") if ask.descending else _("smallest value first"))
    return joined(parts, ", ")


def _claim(claim: Claim, draft: "Draft") -> Text:
    player, moves = draft.task.names[claim.player or 0], [n for n in claim.moves if n > 0]
    if not moves:
        if claim.denied:
            return _("{player} cannot force a win", player=player)
        return _("{player} can force a win", player=player)
    numbers = listed(moves, "or")
    if claim.denied:
        return _("{player} cannot force a win on move {numbers}", player=player, numbers=numbers)
    if claim.never_sooner:
        return _("{player} can force a win on move {numbers}, and never wins sooner", player=player, numbers=numbers)
    if claim.manner in ("happened", "possible"):
        return _("{player} can win on move {numbers} if the opponent errs", player=player, numbers=numbers)
    return _("{player} can force a win on move {numbers}", player=player, numbers=numbers)
