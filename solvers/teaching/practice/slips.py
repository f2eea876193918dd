"""Names the slip behind a wrong answer: the task is solved again with each slip, to see which gives that answer."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextvars import copy_context
from dataclasses import dataclass, replace
from itertools import islice
from math import inf

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint, supervised
from solvers.heaps import Answer, Question, Solution, Task, solve
from solvers.heaps.language.answers import Extremes
from solvers.heaps.language.claims import Claim
from solvers.heaps.language.expressions import HEAPS, TRUE, Node, claimed, every, name, negated, some, substituted
from solvers.heaps.language.model import Query, Ruleset
from solvers.heaps.language.moves import Change, Move, Rounding
from solvers.heaps.language.notation import TEXTBOOK
from solvers.heaps.solving.starts import Setting
from solvers.heaps.wording.formulas import Formulas
from solvers.heaps.wording.moves import move_words
from solvers.locale import Text, _

MAX_SLIPS = 3
_SECONDS_EACH, _SECONDS_IN_ALL = 1.5, 6  # of processor time: a slip can make a small game endless
_ROUND_TOPS = (10, 20, 30, 40, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000, 100_000)
_OTHER_SIGN = {">=": ">", ">": ">=", "<=": "<", "<": "<="}

SLIP_NAMES = {
    "unlucky": _("An unlucky move confused with any move"),
    "missed-win": _("An unlucky move taken for a missed win"),
    "any": _("“any” left in place of “all”"),
    "faster": _("Faster wins not excluded"),
    "min-max": _("The smallest confused with the largest"),
    "strict": _("A strict inequality confused with a non-strict one"),
    "rounding": _("Rounding the wrong way"),
    "ban": _("A forgotten restriction"),
    "move": _("A forgotten move"),
    "range": _("Too short a range"),
    "neighbour": _("The answer to a neighbouring question"),
}


@dataclass(frozen=True)
class Slip:
    """A key of `SLIP_NAMES`, what went wrong, and the task that was solved in place of the real one."""

    kind: str
    text: Text
    task: Task


def diagnose(solution: Solution, question: str, given: Mapping[str, Sequence[int]]) -> list[Slip]:
    """The slips that give exactly the wrong answer `given[question]`, the likeliest first.

    A slip in the rules would spoil the other answers in `given` too; if it does not match them, any other slip wins.
    """
    task, answer = solution.task, solution.answers[question]
    if sorted(given[question]) == sorted(answer.values):
        return []
    if answer.question.moves is not None:  # slips are made in the task's own moves
        task = _asking(task.about(answer.question), replace(answer.question, start=None, where=None, moves=None))
    setting, trial = Setting(answer.query.setup), _Trial(given)
    found = [
        slip
        for slip in (*_in_question(task, answer.query), *_in_rules(task, answer.query.setup.rules))
        if trial.gives(slip.task, [question])
    ]
    if short := next((slip for slip in _in_range(task, answer, setting) if trial.gives(slip.task, [question])), None):
        found.append(short)
    others = [other for other in given if other != question]
    in_question = [slip for slip in found if slip.task.questions != task.questions]
    in_rules = [slip for slip in found if slip not in in_question and trial.gives(slip.task, others)]
    explains_more = any(sorted(given[other]) != sorted(solution.answers[other].values) for other in others)
    ranked = (in_rules + in_question if explains_more else in_question + in_rules) or found
    neighbours = _neighbours(solution, answer.query, whole_only=bool(ranked))
    ranked += islice((slip for slip in neighbours if trial.gives(slip.task, [question])), 1)
    return ranked[:MAX_SLIPS]


class _Overtime(Exception):
    """One trial has taken too long. Unlike a `LimitError` from outside, it does not stop the others."""


class _Trial:
    def __init__(self, given: Mapping[str, Sequence[int]]) -> None:
        self._given, self._deadline = given, time.thread_time() + _SECONDS_IN_ALL

    def gives(self, task: Task, names: Sequence[str]) -> bool:
        """Whether the task surely has the given answers to these questions."""
        outer, deadline = copy_context(), min(self._deadline, time.thread_time() + _SECONDS_EACH)

        def supervise() -> None:
            try:
                outer.run(checkpoint)
            except LimitError:
                raise _Overtime from None
            if time.thread_time() > deadline:
                raise _Overtime

        checkpoint()
        try:
            with supervised(supervise):
                values = solve(replace(task, questions=tuple(q for q in task.questions if q.name in names))).values
        except (InputError, _Overtime):
            return False
        return all(name in values and sorted(values[name]) == sorted(self._given[name]) for name in names)


def _asking(task: Task, question: Question) -> Task:
    return replace(task, questions=(question,))


def _in_question(task: Task, query: Query) -> Iterator[Slip]:
    def meaning(claim: Claim, instead: Node) -> Task:
        return _asking(task, replace(query, when=substituted(query.when, {claim.name: instead})).written())

    for claim in query.when.claims:
        if not claim.moves or claim.last_ply == 1:
            continue
        side, n = claim.side, claim.moves
        player, other = task.names[side], task.names[1 - side]
        forced = [claimed(Claim(claim.verdict, moves)) for moves in range(1 - side, n + 1)]
        lucky = [claimed(Claim(claim.verdict, moves, forced=False)) for moves in range(1, n + 1)]
        if not claim.forced:
            text = _(
                "You required {player} to win after every move of {other}. One unlucky move is enough here: "
                "in a script, “any” for both players.",
                player=player,
                other=other,
            )
            yield Slip("unlucky", text, meaning(claim, forced[-1]))
            text = _(
                "You required that {other} could have won and did not. An unlucky move need not miss a win: "
                "it is any move after which {player} wins.",
                player=player,
                other=other,
            )
            missed = some(claimed(Claim.ending_on(ply)) for ply in range(claim.last_ply - 1, 0, -2))
            yield Slip("missed-win", text, meaning(claim, every([claimed(claim), missed])))
            continue
        with_any = meaning(claim, every([lucky[-1], *map(negated, lucky[-2::-1])]))
        if n == 1:
            text = _(
                "You let {other} make an unlucky move. Here {player} must win after every move of {other}: "
                "in a script, “all” on the opponent's turn.",
                player=player,
                other=other,
            )
            yield Slip("unlucky", text, with_any)
            continue
        text = _(
            "You counted on mistakes by {other}, as in the question about an unlucky move. A strategy must work "
            "against every reply: in a script, put “all” back on the opponent's turn.",
            other=other,
        )
        yield Slip("any", text, with_any)
        text = _(
            "You kept the starts from which {player} wins before move {n}. They must be left out: "
            "in a script, add “and not” with the shorter search.",
            player=player,
            n=n,
        )
        yield Slip("faster", text, meaning(claim, some(forced)))
    if isinstance(query.kind, Extremes) and query.kind != query.kind.mirrored:
        if query.kind.smallest:
            text = _("You took the largest values that fit, but the question asks for the smallest.")
        else:
            text = _("You took the smallest values that fit, but the question asks for the largest.")
        yield Slip("min-max", text, _asking(task, replace(query, kind=query.kind.mirrored).written()))


def _neighbours(solution: Solution, query: Query, whole_only: bool) -> Iterator[Slip]:
    """Another question whole, or its condition alone. The text does not say which: that would give its answer."""
    text = _("You answered a neighbouring question. Read this one again: who is to win, and with which move?")
    names = list(solution.answers)
    at = names.index(query.question.name)
    for other in (solution.answers[one].query for one in names[max(at - 2, 0) : at + 3] if one != names[at]):
        yield Slip("neighbour", text, _asking(solution.task, replace(other.question, name=names[at])))
        if not whole_only and other.setup == query.setup and other.kind != query.kind:
            yield Slip("neighbour", text, _asking(solution.task, replace(query, when=other.when).written()))


def _in_rules(task: Task, rules: Ruleset) -> Iterator[Slip]:
    for key, place in (
        ("end", _("in the test for the end of the game")),
        ("last_mover_wins", _("in the test for who has won")),
        ("keep", _("in the condition after every move")),
    ):
        for changed, sign in _other_signs(getattr(rules, key)):
            right, wrong = (TEXTBOOK.sign(one).strip() for one in (sign, _OTHER_SIGN[sign]))
            text = _("You used “{wrong}” for “{right}” {place}.", wrong=wrong, right=right, place=place)
            yield Slip("strict", text, Task.from_dict(task.to_dict() | {key: str(changed)}))
    yield from _roundings(task, rules)
    if rules.no_repeat:
        free = replace(rules, no_repeat=None, moves=tuple(replace(move, no_repeat=False) for move in rules.moves))
        yield Slip("ban", _("You left out the ban on repeating a move."), free.written(task))
    if rules.keep != TRUE:
        yield Slip("ban", _("You left out the condition that must hold after every move."), replace(task, keep="true"))
    if rules.last_mover_wins != TRUE:
        text = _("You took the last move to be always winning. In this game it can lose.")
        yield Slip("ban", text, replace(task, last_mover_wins="true"))
    for at, move in enumerate(rules.moves):
        words = move_words(move, Formulas(rules.heaps), task.names)
        for freer in (move.unguarded, replace(move, once=None), replace(move, by=None)):
            if freer != move:
                text = _("You left out the restriction in the move “{move}”.", move=words)
                yield Slip("ban", text, _with_move(task, at, freer))
        if len(task.moves) > 1:
            yield Slip("move", _("You left out the move “{move}”.", move=words), _with_move(task, at))
        if rules.heaps == 2 and move.is_plain and move.operation and move.changes[0].heap == "x":
            for heap, kept in ((1, HEAPS[1]), (2, HEAPS[0])):
                value = substituted(move.changes[0].value, {"x": name(kept), "y": name(HEAPS[heap - 1])})
                text = _("You left out the move “{move}” for heap {n}.", move=words, n=heap)
                yield Slip("move", text, _with_move(task, at, Move((Change(kept, value),))))


def _roundings(task: Task, rules: Ruleset) -> Iterator[Slip]:
    texts = {
        (Rounding.DOWN, Rounding.UP): _(
            "You rounded up when dividing. The rules say to round down: x // 2 for halving."
        ),
        (Rounding.UP, Rounding.DOWN): _(
            "You rounded down when dividing. The rules say to round up: (x + 1) // 2 for halving."
        ),
        (Rounding.EXACT, Rounding.DOWN): _(
            "You divided and rounded down where the heap does not divide. That move is not allowed."
        ),
        (Rounding.EXACT, Rounding.UP): _(
            "You divided and rounded up where the heap does not divide. That move is not allowed."
        ),
    }
    for (right, wrong), text in texts.items():
        if (moves := tuple(_rounded(move, right, wrong) for move in rules.moves)) != rules.moves:
            yield Slip("rounding", text, replace(rules, moves=moves).written(task))


def _rounded(move: Move, right: Rounding, wrong: Rounding) -> Move:
    for change, operation in zip(move.changes, move.operations, strict=True):
        if operation and operation.rounding is right:
            move = move.doing(replace(operation, rounding=wrong), change.heap)
    return move


def _with_move(task: Task, at: int, *instead: Move) -> Task:
    return replace(task, moves=(*task.moves[:at], *map(str, instead), *task.moves[at + 1 :]))


def _other_signs(node: Node) -> Iterator[tuple[Node, str]]:
    """The expression with one inequality made strict or not, and the sign that it had."""
    for at, sign in enumerate(node.signs):
        if sign in _OTHER_SIGN:
            yield replace(node, signs=(*node.signs[:at], _OTHER_SIGN[sign], *node.signs[at + 1 :])), sign
    for at, arg in enumerate(node.args):
        for changed, sign in _other_signs(arg):
            yield replace(node, args=(*node.args[:at], changed, *node.args[at + 1 :])), sign


def _in_range(task: Task, answer: Answer, setting: Setting) -> Iterator[Slip]:
    """Only the tops that people choose: any fitting value is the largest of some range."""
    if not answer.count:
        return
    for unknown, (low, high) in setting.declared.items():
        tops = {top - short for top in _ROUND_TOPS for short in (0, 1)} | ({int(high) - 1} if high < inf else set())
        last = max(start[unknown] for start in answer.starts())
        for top in sorted((top for top in tops if low <= top < last), reverse=True):
            text = _(
                "You tried {unknown} only up to about {top}, and more values fit further on. "
                "Remember too that range(1, n) stops at n − 1.",
                unknown=unknown,
                top=top,
            )
            yield Slip("range", text, _asking(task, setting.narrowed(answer.question, {unknown: top})))
