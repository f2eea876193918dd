"""Conditions and moves as the task file spells them."""

import re
from dataclasses import replace

from solvers.locale import Text, _
from solvers.statements.reading.facts import Condition, Move, Test

LETTERS = "abcd"
_OPPOSITES = {">=": "<", "<=": ">", ">": "<=", "<": ">=", "==": "!=", "!=": "=="}
_BOUND = re.compile(r"(\w+|@) (>=|<=|>|<|==|~) (\d+)")


class DeclinedError(Exception):
    """A phrase fits the grammar, but not the rest of the statement. `text` says why."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


def misfit() -> DeclinedError:
    return DeclinedError(_("this does not fit the number of heaps"))


def bound(expression: str) -> tuple[str, str, int] | None:
    """A plain comparison with a number, as its subject, its sign and that number; `>` and `<` become `>=` and `<=`."""
    if not (match := _BOUND.fullmatch(expression)):
        return None
    subject, sign, n = match[1], match[2], int(match[3])
    return (subject, f"{sign}=", n + (1 if sign == ">" else -1)) if sign in "><" else (subject, sign, n)


def negation(expression: str) -> str:
    """The opposite condition, with no `not` where a sign can be turned."""
    if parity := re.fullmatch(r"(\w+ % 2 == )([01])", expression):
        return f"{parity[1]}{1 - int(parity[2])}"
    if simple := re.fullmatch(r"(\w+(?: % \w+)?) (>=|<=|>|<|==|!=) (\w+)", expression):
        return f"{simple[1]} {_OPPOSITES[simple[2]]} {simple[3]}"
    return f"not ({expression})"


def conjunction(parts: list[str]) -> str:
    parts = list(dict.fromkeys(parts))
    return " and ".join(f"({part})" if " or " in part and len(parts) > 1 else part for part in parts)


def spelt(condition: Condition, heaps: int, implied: str | None) -> str:
    """A condition's expression. `implied` is what "the heap" stands for, if anything does."""
    parts = [_spelt_test(test, heaps, implied) for test in condition.tests]
    expression = conjunction(parts) if condition.joiner == "and" else " or ".join(parts)
    return negation(expression) if condition.negated else expression


def _spelt_test(test: Test, heaps: int, implied: str | None) -> str:
    subject, template = test.subject, test.template
    if ("@" not in template and (heaps != 2 or ("x" in template and implied != "x"))) or subject in LETTERS[heaps:]:
        raise misfit()
    if heaps == 1:
        if subject in ("product", "largest", "smallest"):
            raise misfit()
        subject = implied or "a"
    elif subject == "heap":
        if implied is None:
            raise DeclinedError(_("it is not said which heap is meant"))
        subject = implied
    if subject in ("any", "each"):
        if (simple := bound(template)) and simple[1] in (">=", "<="):
            subject = "largest" if (simple[1] == ">=") == (subject == "any") else "smallest"
        else:
            return (" or " if subject == "any" else " and ").join(template.replace("@", h) for h in LETTERS[:heaps])
    return template.replace("@", subject)


def spelt_move(move: Move, heaps: int, ties: bool) -> str:
    """A move's entry in the task. With `ties`, either of two equal heaps counts as the smaller and as the larger."""
    target = "any" if heaps == 1 and move.target in ("a", "each") else move.target
    compares = target in ("smaller", "larger")
    if (
        target in LETTERS[heaps:]
        or (compares and heaps == 1)
        or (heaps != 2 and (move.sign == ">" or "y" in move.amount))
    ):
        raise misfit()
    implied = target if target in LETTERS else None if target == "each" or (move.sign == "pass" and heaps > 1) else "x"
    guards = [spelt(c, heaps, "a" if move.sign == "pass" and heaps == 1 else implied) for c in move.conditions]
    if any("~" in guard for guard in guards):
        raise DeclinedError(_("the condition is not clear"))
    if compares:
        if heaps != 2:
            raise misfit()
        guards.insert(0, f"x {'<' if target == 'smaller' else '>'}{'=' * ties} y")
    move, guards = _rounded(move, guards, implied or "x")
    if move.sign == "pass":
        change = "pass"
    elif move.sign == ">":
        change = f"x = x - {move.amount}; y = y + {move.amount}"
    elif target == "each" or target in LETTERS:
        changed = LETTERS[:heaps] if target == "each" else target
        change = "; ".join(_assignment(move, heap) for heap in changed)
        guards += [f"{heap} % {move.amount} == 0" for heap in changed if move.rounding == "exact"]
    else:
        change = f"x = {move.amount}" if move.sign == "=" else f"{move.sign}{move.amount} {move.rounding}".strip()
    by = "" if move.by is None else f"by {('first', 'second')[move.by]}"
    parts = (change, move.span and f"for k in {move.span}", guards and f"if {conjunction(guards)}", move.once, by)
    return " ".join(part for part in parts if isinstance(part, str) and part)


def divides_evenly(move: Move) -> bool:
    """Whether a division's own condition leaves nothing to round."""
    return any(
        spelt(c, 1, "x") == f"x % {move.amount} == 0"
        for c in move.conditions
        if c.tests[0].subject == "heap" and len(c.tests) == 1
    )


def _rounded(move: Move, guards: list[str], heap: str) -> tuple[Move, list[str]]:
    if move.sign == "/" and divides_evenly(move):
        return replace(move, rounding="exact"), [guard for guard in guards if guard != f"{heap} % {move.amount} == 0"]
    if move.sign == "=" and move.rounding:
        divisor = move.amount.rpartition(" ")[2]
        if f"{heap} % {divisor} == 0" not in guards:
            raise DeclinedError(_("it is not said what happens when the stones do not divide evenly"))
    return move, guards


def _assignment(move: Move, heap: str) -> str:
    n = move.amount
    formula = {"+": f"x + {n}", "-": f"x - {n}", "*": f"{n}*x", "=": n}.get(move.sign)
    if formula is None:
        formula = f"(x + {int(n) - 1}) // {n}" if move.rounding == "up" else f"x // {n}"
    return f"{heap} = " + formula.replace("x", heap).replace("y", "b" if heap == "a" else "a")
