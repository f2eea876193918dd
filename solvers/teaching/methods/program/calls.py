"""The calls that `f` makes from one start, as a tree. The moves are the solver's: no script is run."""

from dataclasses import dataclass
from itertools import count

from solvers.heaps import HeapGame, Position, Solution
from solvers.heaps.language.claims import Claim
from solvers.heaps.solving.game import EXPLORED
from solvers.locale import Text, _
from solvers.teaching.methods.program.functions import Functions
from solvers.teaching.methods.program.templates import SHORT, Template
from solvers.teaching.methods.program.writer import games
from solvers.teaching.methods.scans import Scan, Unavailable

MAX_CALLS = 5000
MAX_PLIES = 12


@dataclass(frozen=True)
class Call:
    """A call and what it returns. With `children`, `rule` is "any" or "all"."""

    code: str
    value: bool
    why: Text
    rule: str = ""
    children: tuple["Call", ...] = ()

    @property
    def deciding(self) -> "Call | None":
        """The first child that settles the value alone: a true one under `any`, a false one under `all`."""
        return next((child for child in self.children if child.value == (self.rule == "any")), None)


@dataclass(frozen=True)
class Probe:
    """A call that a question's line makes for each start."""

    scan: Scan
    functions: Functions
    claim: Claim

    def tree(self, solution: Solution, unknowns: dict[str, int]) -> Call:
        """Raises `Unavailable` if there are too many calls to show."""
        game = HeapGame(solution.task, self.scan.answer.question, EXPLORED)
        limit, winner, calls = self.claim.last_ply, self.claim.side, count()

        def call(position: Position, made: int) -> Call:
            if next(calls) > MAX_CALLS or made > MAX_PLIES:
                raise Unavailable(_("there are too many calls to draw"))
            states, player = game.states([position]), game.players[made % 2]
            values = [str(column[0]) for column in game.rules.variables(states).values()]
            code = self._code(values, made)
            if not (options := game.options(position)):
                won = (made + 1 if game.rules.won_by_last_mover(states)[0] else made) % 2
                return Call(code, won == winner, _("the game is over, {player} has won", player=game.players[won]))
            if made == (limit if self.functions.normal else limit + 1):
                return Call(code, False, _("no moves are left, and the game goes on"))
            children = tuple(call(option.position, made + 1) for option in options)
            if made % 2 == winner or not (made or self.claim.forced):
                why = _("{player} moves: one True is enough", player=player)
                return Call(code, any(child.value for child in children), why, "any", children)
            why = _("{player} moves: all must be True", player=player)
            return Call(code, all(child.value for child in children), why, "all", children)

        return call(game.start(**unknowns), 0)

    def _code(self, values: list[str], made: int) -> str:
        functions, limit = self.functions, self.claim.last_ply
        if not made:
            return functions.first_call(values[: len(self.scan.setting.rules.names)], limit, not self.claim.forced)
        return functions.call("f", values, str(limit - made) if functions.template == SHORT else f"{made}, {limit}")


def probes(solution: Solution, template: Template) -> dict[str, Probe]:
    """For each question that calls `f`, its deepest call."""
    found = {}
    for functions, scans in games(solution, template):
        for scan in scans:
            if claims := list(filter(functions.is_for_f, scan.claims)):
                found[scan.answer.question.name] = Probe(scan, functions, max(claims, key=lambda one: one.last_ply))
    return found
