"""Layer 7b: examples are replayed. One that the game refutes stops the answer, unless it looks like a misprint."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from solvers.core.errors import InputError
from solvers.core.outcomes import Verdict
from solvers.heaps import HeapGame, Position, Task
from solvers.heaps.language.expressions import Node
from solvers.heaps.language.moves import Rounding
from solvers.locale import Text, _, listed
from solvers.statements.reading.assembly.actions import placed
from solvers.statements.reading.assembly.conditions import resolved
from solvers.statements.reading.assembly.draft import DeclinedError, Draft, misfit
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.examples import Example, Favours, Holds, Over, Sizes, Step, Suppose, Turn, Written
from solvers.statements.reading.facts.rules import Action

_MAX_STEPS = 60
_ANY_SIZE = 60  # for an example of moves that names no position
_MAX_EXPLORED = 50_000
_MAY_BE_A_RULE = _("this reads like an example, but may be a rule")


@dataclass
class _Findings:
    troubles: dict[Piece, Text] = field(default_factory=dict)
    misprints: list[Text] = field(default_factory=list)


def replay_examples(pieces: Sequence[Piece], draft: Draft) -> None:
    """Drop the readings of the rules that an example refutes, and mark or warn of an example that refutes them all."""
    runs = [found(list(run), Example) for is_one, run in groupby(pieces, lambda p: bool(found([p], Example))) if is_one]
    for fork in [fork for fork in draft.forks if fork.question is None and runs]:
        choices = range(len(fork.alternatives))
        fitting = [n for n in choices if _findings(runs, fork.applied(draft.task, n), draft) == _Findings()]
        if fitting:
            draft.task = fork.applied(draft.task, fitting[0])
            draft.forks.remove(fork)
            if len(fitting) > 1:
                draft.forks.append(replace(fork, alternatives=tuple(fork.alternatives[n] for n in fitting)))
    findings = _findings(runs, draft.task, draft)
    draft.warnings += findings.misprints
    for piece, trouble in findings.troubles.items():
        piece.trouble = piece.trouble or trouble


def _findings(runs: Sequence[Sequence[tuple[Piece, Example]]], task: Task, draft: Draft) -> _Findings:
    findings, steps = _Findings(), 0
    for run in runs:
        first = run[0][1]
        replay = _Replay(task, draft, findings.misprints, first.announced)
        if draft.heaps > 1 and _is_one_step(first.steps):
            alone = replace(draft, rules=replace(draft.rules, heaps=1))
            replay = _Replay(Task(moves=task.moves), alone, findings.misprints, announced=False)
        for piece, example in run:
            steps += len(example.steps)
            try:
                if steps > _MAX_STEPS:
                    raise DeclinedError(_("examples may have at most {n} steps in all", n=_MAX_STEPS))
                replay.play(example.steps)
            except DeclinedError as error:
                findings.troubles[piece] = error.text
            except InputError:
                findings.troubles[piece] = _("the example could not be tried on the rules")
        piece, last = run[-1]
        if last.steps and isinstance(last.steps[-1], Suppose):  # a position, and then something else
            findings.troubles[piece] = _MAY_BE_A_RULE
    return findings


def _is_one_step(steps: Sequence[Step]) -> bool:
    """Whether it shows what one move makes of one heap: "из 11 камней останется 6"."""
    match steps:
        case Suppose(((_size,),)), Turn(results=((_result,),)):
            return True
    return False


class _Replay:
    """Where one example has got to. Its moves are tried with no end, as its numbers are often past the game's."""

    def __init__(self, task: Task, draft: Draft, misprints: list[Text], announced: bool) -> None:
        self.task, self.draft, self.misprints, self.announced = task, draft, misprints, announced
        self.positions: list[Position] = []

    def play(self, steps: Sequence[Step]) -> None:
        if not self.task.moves:
            return  # the answer is stopped for that already
        for step in steps:
            if isinstance(step, Suppose):
                self.positions = [self._position(sizes) for sizes in step.positions]
                continue
            offers = isinstance(step, Turn) and (step.actions or step.count) and not step.results
            if offers and not self.announced and isinstance(step, Turn) and step.actions and step.mode == "may":
                raise DeclinedError(_MAY_BE_A_RULE)  # "если в куче 3 камня, можно взять один"
            if not self.positions:
                if not (self.announced and offers):
                    raise DeclinedError(_MAY_BE_A_RULE)
                self.positions = [self._position((_ANY_SIZE,) * self.draft.heaps)]
            self.positions = [self._after(step, position) for position in self.positions]

    def _after(self, step: Written | Turn | Over | Holds | Favours, position: Position) -> Position:
        match step:
            case Turn():
                return self._turn(step, position)
            case Written(sizes):
                if sizes != position.heaps:
                    self.misprints.append(
                        _(
                            "The statement's example writes {real} as {shown}.",
                            real=str(position),
                            shown=_shown([sizes]),
                        )
                    )
                return self._position(sizes)
            case Over(winner, ended):
                game = self._game(self.task)
                _require(ended != bool(game.options(position)) and (winner is None or self._wins(winner, position)))
            case Holds(condition):
                _require(self.announced and self._holds(condition, position.heaps))
            case Favours(player):
                _require(self._wins(player, position))
        return position

    def _turn(self, turn: Turn, position: Position) -> Position:
        if turn.player is not None:
            position = replace(position, turn=self.draft.seat(turn.player))
        endless = self._game(replace(self.task, end="false", last_mover_wins="true"))
        real = {option.position.heaps: option.position for option in endless.options(position)}
        made = [self._made_by(action, position.heaps) for action in turn.actions]
        possible, shown = set[Sizes]().union(*made), set(turn.results)
        _require(not made or shown <= possible)
        meant = shown or possible
        _require(not turn.only or meant >= real.keys())
        if turn.mode == "cannot":
            known = {action.value for action in self.draft.actions}
            _require(meant.isdisjoint(real) and all(action.value in known for action in turn.actions))
            if turn.because:
                _require(any(self._holds(turn.because, sizes) for sizes in (position.heaps, *meant)))
        elif made:
            _require(all(sizes & real.keys() for sizes in made) and shown <= real.keys())
        elif turn.count and not shown:
            _require(turn.count == len(real))
        else:
            self._compare(turn, position, set(real))
        reached = meant & real.keys()
        return real[reached.pop()] if turn.mode == "does" and len(meant) == len(reached) == 1 else position

    def _compare(self, turn: Turn, position: Position, real: set[Sizes]) -> None:
        """A list as long as the true one, or shorter, is a misprint; a longer one tells of a move that was not read."""
        shown = set(turn.results)
        if any(len(sizes) != self.draft.heaps for sizes in shown):
            raise misfit()
        if turn.count not in (None, len(turn.results), len(real)):
            self.misprints.append(
                _(
                    "The statement's example speaks of {n} positions and lists {count}.",
                    n=turn.count,
                    count=len(turn.results),
                )
            )
        if shown == real or (len(turn.results) == 1 and shown < real):
            return
        _require(self.announced and len(turn.results) > 1 and len(shown) <= len(real))
        self.misprints.append(
            _(
                "The statement's example does not agree with its rules as they were read: from {start} they lead "
                "to {real}, and the example has {shown}. The answer follows the rules.",
                start=str(position),
                real=_shown(real),
                shown=_shown(shown),
            )
        )

    def _game(self, task: Task) -> HeapGame:
        start = ", ".join(["1"] * self.draft.heaps)
        return HeapGame(replace(task, start=start, where=None, questions=()), most=_MAX_EXPLORED)

    def _position(self, sizes: Sizes) -> Position:
        if len(sizes) != self.draft.heaps:
            raise misfit()
        game = self._game(replace(self.task, end="false", last_mover_wins="true"))
        _require(not game.unknowns)
        return game.position(sizes)

    def _made_by(self, action: Action, sizes: Sizes) -> set[Sizes]:
        """What an action could make of the heaps if nothing forbade it, with either rounding."""
        if action.divisors and not action.step:  # a share, as the rules have it
            action = next((known for known in self.draft.actions if known.value == action.value), action)
        moves = {str(placed(action, len(sizes), rounding, ties=True)) for rounding in (Rounding.DOWN, Rounding.UP)}
        game = self._game(Task(moves=tuple(sorted(moves))))
        return {option.position.heaps for option in game.options(game.position(sizes))}

    def _holds(self, condition: Node, sizes: Sizes) -> bool:
        end = resolved(condition, len(sizes), "any" if len(sizes) > 1 else None)
        game = self._game(Task(moves=("+1",), end=str(end)))
        return not game.options(game.position(sizes))

    def _wins(self, player: int, position: Position) -> bool:
        game = self._game(self.task)
        _require(not game.unknowns)
        to_move = self.draft.seat(player) == position.turn
        return game.outcome(position).verdict is (Verdict.WIN if to_move else Verdict.LOSS)


def _require(true: bool) -> None:
    if not true:
        raise DeclinedError(_("the example does not agree with the rules as they were read, so it may hold a rule"))


def _shown(positions: Iterable[Sizes]) -> Text:
    return listed([str(Position(sizes)) for sizes in sorted(positions)[:12]] or ["—"])
