"""Why an edit changed the answer: what was edited, which moves it touched, and the fight where it tells."""

from dataclasses import dataclass, replace

from solvers.battle.analysis import Stage, best_move, choices, optimal_game
from solvers.battle.fields import Field
from solvers.battle.fighting import Battle, Move, Position
from solvers.battle.solver import Payoffs, Solution, merit
from solvers.core.pacing import checkpoint


@dataclass(frozen=True)
class Shift:
    """What a first move led to before the edit and leads to now; None where it is not legal.

    `line` is a game that begins with the move and runs alike under both rules up to its last move, which does
    not. It is empty if there is no such game to show, as when only prices or the start were edited.
    If the number of moves was edited, `extra` is the moves that only the longer game has.
    """

    move: Move
    before: Payoffs | None
    now: Payoffs | None
    was_best: bool
    is_best: bool
    line: tuple[Stage, ...] = ()
    extra: tuple[Stage, ...] = ()

    @property
    def gainer(self) -> int:
        """The player whom the edit helps after this move."""
        return int(bool(self.before and self.now and merit(self.now, 0) < merit(self.before, 0)))


@dataclass(frozen=True)
class Comparison:
    """The edited fields with their old and new values, and the first moves that tell the story."""

    edits: tuple[tuple[Field, int, int], ...]
    shifts: tuple[Shift, ...]
    best_changed: bool


def compare(old: Battle, old_solution: Solution, new: Battle, new_solution: Solution) -> Comparison:
    """Compare two battles by a best move of each; one that only it has, if there is one."""
    olds = {replace(field, high=0): was for field, was in old.numbers().items()}
    pairs = [(field, olds.get(replace(field, high=0), now), now) for field, now in new.numbers().items()]
    edits = tuple((field, was, now) for field, was, now in pairs if was != now)
    old_best, new_best = (
        [choice.move for choice in choices(solution, battle.start) if choice.optimal]
        for battle, solution in ((old, old_solution), (new, new_solution))
    )
    moves = [
        next((move for move in best if move not in others), best[0])
        for best, others in ((old_best, new_best), (new_best, old_best))
    ]
    shifts = []
    for move in dict.fromkeys(moves):
        before, now = _payoffs(old, old_solution, move), _payoffs(new, new_solution, move)
        was_best, is_best = before == old_solution.payoffs(old.start), now == new_solution.payoffs(new.start)
        shift = Shift(move, before, now, was_best, is_best)
        if before and now and before != now and old.start == new.start:
            guides = (old_solution, new_solution) if shift.gainer else (new_solution, old_solution)
            shift = replace(shift, line=_parting(old_solution, new_solution, new.start, move, guides))
        elif before and now and before != now and old.turns != new.turns:
            longer, solution = (old, old_solution) if old.turns > new.turns else (new, new_solution)
            game = optimal_game(solution, longer.start, move)
            shift = replace(shift, extra=tuple(game[min(old.turns, new.turns) :]))
        shifts.append(shift)
    return Comparison(edits, tuple(shifts), set(old_best) != set(new_best))


def _payoffs(battle: Battle, solution: Solution, move: Move) -> Payoffs | None:
    legal = move in battle.rules.moves(battle.start)
    return solution.payoffs(battle.rules.after(battle.start, move)) if legal else None


def _parting(
    old: Solution, new: Solution, position: Position, move: Move, guides: tuple[Solution, Solution]
) -> tuple[Stage, ...]:
    """Play on until the two rules disagree about a move.

    The player whom the edit helps follows the new strategy, and the other the old one. If the lead changed
    and the prices did not, they must disagree somewhere: one game cannot meet both players' guarantees.
    """
    line = []
    while True:
        checkpoint()
        ends = [
            rules.after(position, move) if move in rules.moves(position) else None for rules in (old.rules, new.rules)
        ]
        line.append(Stage(position, move, new.rules.after(position, move)))
        if ends[0] != ends[1]:
            return tuple(line)
        position = line[-1].after
        if not position.left:
            return ()
        move = best_move(guides[position.turn], position)
