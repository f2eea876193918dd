"""Layer 7: the statement's own checks. Remarks must be true of the game as read, and worked examples are replayed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from solvers.core.errors import InputError
from solvers.heaps import HeapGame, Task
from solvers.heaps.language.expressions import (
    TRUE,
)
from solvers.locale import Text, _, listed
from solvers.statements.reading.assembly.conditions import bound
from solvers.statements.reading.assembly.draft import (
    Draft,
)
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.notes import Example, Note
from solvers.statements.reading.facts.rules import Action, Y
from solvers.statements.reading.grammar.engine import Gap, Token

Heaps = tuple[int, ...]
_MAX_EXAMPLES = 6
_BETWEEN_RESULTS = {"куча", "из", "или", "либо", "и", "камень", "любой", "один", "позиция", "следующий", "в", "число"}


def check_remarks(pieces: Sequence[Piece], draft: Draft) -> None:
    """Mark the asides that would be rules of their own in this game."""
    rules, moves = draft.rules, draft.actions
    end = bound(rules.end)
    short = any(m.step and m.sign == "-" and (draft.heaps > 1 or not end or m.step[1] > end.value + 1) for m in moves)
    guarded = any(move.condition != TRUE or move.once for move in rules.moves)
    restricted = short or guarded or rules.keep != TRUE or rules.no_repeat
    holds = {
        "larger untouched": all(move.target == "smaller" for move in moves),
        "either if equal": all(move.target in ("smaller", "larger") for move in moves),
        "idle if equal": any(move.value == Y for move in moves),
        "may repeat rival": rules.no_repeat and rules.no_repeat.own,
        "no pass": all(move.changes for move in rules.moves),
        "one heap": all(len(move.changes) < 2 for move in rules.moves),
        "restated": not all(move.changes for move in rules.moves),
        "changes": all(
            m.sign in ("+", "-") or (m.sign == "/" and draft.heaps == 1 and end and end.value) for m in moves
        ),
        "counts as a move": _overshoot_is_never_forced(draft),
    }
    for piece, note in found(pieces, Note):
        if not holds.get(note.kind, True):
            piece.trouble = _("this would change the game in a way that cannot be read")
    for before, piece in zip([None, *pieces], pieces, strict=False):
        for _piece, example in found([piece], Example):
            follows = (
                before is not None and (found([before], Example) or before.has("definition")) and not before.trouble
            )
            shown = {"": True, "restriction": restricted, "winner": rules.last_mover_wins != TRUE}[example.shows]
            if (example.sequel and not follows) or not shown:
                piece.trouble = _("this reads like an example, but may be a rule")


def _overshoot_is_never_forced(draft: Draft) -> bool:
    """Whether a safe small step always exists, so that forced wins keep their length however moves are counted."""
    rules = draft.rules
    end, limit = bound(rules.end), bound(rules.last_mover_wins)
    if (
        not end
        or not limit
        or (limit.subject, limit.sign) != (end.subject, "<=")
        or end.subject.name not in ("a", "sum")
    ):
        return False
    plain = all(move.sign in ("+", "*") and move == Action.making(move.value) for move in draft.actions)
    small = any(m.step and m.sign == "+" and m.step[1] <= limit.value - end.value + 1 for m in draft.actions)
    return plain and small and not rules.no_repeat and rules.keep == TRUE


def replay_examples(pieces: Sequence[Piece], draft: Draft) -> None:
    """Drop the readings of the rules that an example refutes, and warn if it refutes them all."""
    examples = list(_examples(pieces, draft.heaps))[:_MAX_EXAMPLES]
    for fork in [fork for fork in draft.forks if fork.question is None and examples]:
        choices = range(len(fork.alternatives))
        fitting = [n for n in choices if not _mismatches(fork.applied(draft.task, n), examples)]
        if fitting:
            draft.task = fork.applied(draft.task, fitting[0])
            draft.forks.remove(fork)
            if len(fitting) > 1:
                draft.forks.append(replace(fork, alternatives=tuple(fork.alternatives[n] for n in fitting)))
    draft.warnings += _mismatches(draft.task, examples)


def _examples(pieces: Sequence[Piece], heaps: int) -> Iterator[tuple[Heaps, set[Heaps], bool]]:
    """Each "from this position one can get those", and whether it claims to list them all."""
    for is_example, run in groupby(pieces, lambda piece: bool(found([piece], Example)) or piece.has("definition")):
        tokens = [token for piece in run for token in piece.tokens] if is_example else []
        source: Heaps | None = None
        recent: list[int] = []
        at = 0
        while at < len(tokens):
            token = tokens[at]
            at += 1
            if token.keys & {"не", "нельзя"} or ("Player" in token.keys and "если" in tokens[at - 2].keys):
                break
            if token.keys & {"получить:INFN"} or ("позиция" in token.keys and "'будет'" in tokens[at - 2].keys):
                results = []
                while (
                    at < len(tokens)
                    and (_position(tokens[at], heaps) or tokens[at].keys & _BETWEEN_RESULTS or _is_count(tokens, at))
                    and tokens[at].gap < Gap.SENTENCE
                ):
                    results += [] if _is_count(tokens, at) else [_position(tokens[at], heaps)]
                    at += 1
                if source and any(results):
                    yield (
                        source,
                        {result for result in results if result},
                        "получить" in token.keys and len([*filter(None, results)]) > 1,
                    )
                source, recent = None, []
            elif not _is_count(tokens, at - 1):
                if heaps > 1 and "Number" in token.keys and isinstance(token.value, int):
                    recent = [*recent, token.value][-heaps:]
                source = _position(token, heaps) or (tuple(recent) if len(recent) == heaps and not source else source)


def _is_count(tokens: Sequence[Token], at: int) -> bool:
    """Whether a number counts moves, heaps or positions rather than stones."""
    counted = {"ход", "позиция", "куча", "из", "раз"}
    following = tokens[at + 1].keys if at + 1 < len(tokens) else frozenset()
    return (
        "Number" in tokens[at].keys
        and bool(following & counted)
        and ("Word" in tokens[at].keys or "из" not in following)
    )


def _position(token: Token, heaps: int) -> Heaps | None:
    if heaps == 1 and "Number" in token.keys and isinstance(token.value, int):
        return (token.value,)
    sizes = token.value if "Position" in token.keys and isinstance(token.value, tuple) else ()
    return tuple(size.value for size in sizes) if len(sizes) == heaps and not any(s.names for s in sizes) else None


def _mismatches(task: Task, examples: Sequence[tuple[Heaps, set[Heaps], bool]]) -> list[Text]:
    warnings = []
    for source, shown, complete in examples:
        try:
            game = HeapGame(
                replace(
                    task,
                    start=", ".join(map(str, source)),
                    where=None,
                    end="false",
                    last_mover_wins="true",
                    questions=(),
                )
            )
            start = game.start() if not game.unknowns else None
            options = game.options(start) if start else ()
        except InputError:
            continue
        real = {option.position.heaps for option in options}
        if start and (not shown <= real or (complete and shown != real)):
            warnings.append(
                _(
                    "The statement's example does not agree with its rules as they were read: from {start} they lead "
                    "to {real}, and the example has {shown}. The answer follows the rules.",
                    start=_shown(source),
                    real=listed([*map(_shown, sorted(real)[:12])] or ["—"]),
                    shown=listed(map(_shown, sorted(shown)[:12])),
                )
            )
    return warnings


def _shown(position: Heaps) -> str:
    return str(position if len(position) > 1 else position[0])
