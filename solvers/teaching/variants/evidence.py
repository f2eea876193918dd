"""What backs a key: strategies and lines of play, replayed move by move, and the table around the answers."""

from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from solvers.core.errors import InputError
from solvers.core.outcomes import Outcome, Verdict
from solvers.core.strategy import Strategy, strategy
from solvers.heaps import Answer, HeapGame, HeapOption, Position, Solution, Task
from solvers.heaps.language.answers import OfOneStart
from solvers.heaps.language.claims import Claim
from solvers.heaps.language.evaluation import holds
from solvers.heaps.language.model import Query
from solvers.heaps.solving.lines import winning_line
from solvers.locale import _

MAX_CASES = 4  # starts worked through for one question
_MARGIN = 3  # cells of the table on each side of an answer
_MAX_NODES = 150


@dataclass(frozen=True)
class Case:
    """One start that fits a question, with the winner's strategy, a line of play that the question names, or both."""

    unknowns: dict[str, int]
    start: Position
    tree: Strategy[Position] | None
    line: tuple[HeapOption, ...]
    signs: dict[tuple[int, ...], str]  # of the move to each node of the tree, by its path


@dataclass(frozen=True)
class Evidence:
    """For one question: its cases and, if it has a single unknown, the outcomes of the starts near them."""

    answer: Answer
    cases: tuple[Case, ...]
    table: dict[int, Outcome]


def confirm(solution: Solution) -> list[Evidence]:
    """Replay the strategies behind each answer against the rules. Raises `InputError` if any fails."""
    task, games = solution.task, dict[Task, HeapGame]()
    answers = [answer for answer in solution.answers.values() if answer.decided]
    depths = [claim.moves for answer in answers for claim in answer.query.claims]
    limit = None if None in depths else max([2, *filter(None, depths)])
    shown, tables = [_shown_starts(answer) for answer in answers], {}
    places = [task.about(answer.question) for answer in answers]
    for place, answer in zip(places, answers, strict=True):
        if place not in games:
            games[place] = HeapGame(replace(task, move_limit=limit), answer.question)
            near = [start for other, starts in zip(places, shown, strict=True) if other == place for start in starts]
            tables[place] = _table(games[place], near)
    return [
        Evidence(answer, tuple(_case(games[place], answer.query, start) for start in starts), tables[place])
        for answer, starts, place in zip(answers, shown, places, strict=True)
    ]


def _shown_starts(answer: Answer) -> list[dict[str, int]]:
    if answer.query.kind.lists_values:
        return [next(answer.starts(value)) for value in answer.values[:MAX_CASES]]
    return list(islice(answer.starts(), MAX_CASES)) or ([{}] if isinstance(answer.query.kind, OfOneStart) else [])


def _table(game: HeapGame, starts: list[dict[str, int]]) -> dict[int, Outcome]:
    if len(game.unknowns) != 1 or not starts:
        return {}
    name = game.unknowns[0]
    values = {start[name] + step for start in starts for step in range(-_MARGIN, _MARGIN + 1)}
    column = np.array(sorted(value for value in values if value >= game.setting.declared[name][0]))
    scope = game.rules.scope(game.setting.states({name: column}, len(column))) | {name: column}
    inside = holds(game.setting.where, scope, len(column))
    column = column[np.logical_and.reduce([inside, *(heap >= game.rules.floor for heap in scope.values())])]
    outcomes = game.outcomes(game.setting.states({name: column}, len(column)))
    table = {int(value): outcomes[row] for row, value in enumerate(column)}
    return {value: outcome for value, outcome in table.items() if outcome.plies != 0}


def _case(game: HeapGame, query: Query, unknowns: dict[str, int]) -> Case:
    start, claims = game.start(**unknowns), query.claims
    tree = strategy(game, start, game.task.move_limit, _MAX_NODES) if any(claim.forced for claim in claims) else None
    lines = {claim: winning_line(game, start, claim.last_ply) for claim in claims if not claim.forced}
    if tree and tree.outcome.decisive and not replays(game, tree):
        raise _unconfirmed(start)
    facts = {claim.name: bool(lines[claim]) if claim in lines else _bears_out(tree, claim) for claim in claims}
    scope = game.rules.scope(game.states([start])) | {name: np.array([n]) for name, n in (unknowns | facts).items()}
    gave_up = None in lines.values() or (
        tree and game.task.move_limit is None and tree.outcome.verdict is Verdict.UNDECIDED
    )
    if not gave_up and not holds(query.when, scope, 1)[0]:
        raise _unconfirmed(start)
    signs = {
        (*path, at): next(option.sign for option in game.options(node.position) if option.move == child.move)
        for path, node in (tree.walk() if tree else ())
        for at, child in enumerate(node.children)
    }
    return Case(unknowns, start, tree, next(filter(None, lines.values()), ()), signs)


def _unconfirmed(start: Position) -> InputError:
    return InputError(_("the answer was not confirmed by playing from {position}, so no key is given", position=start))


def _bears_out(tree: Strategy[Position] | None, claim: Claim) -> bool:
    return tree is not None and tree.outcome.verdict is claim.verdict and claim.moves in (None, tree.outcome.moves)


def replays(game: HeapGame, tree: Strategy[Position]) -> bool:
    """Whether the winner's moves are legal, every reply is met, and each game ends in time and in their favour."""
    winner, plies = tree.outcome.winner(tree.position.turn), tree.outcome.plies
    for path, node in tree.walk():
        legal = [option.position for option in game.options(node.position)]
        played = [child.position for child in node.children]
        if not legal:
            sound = not played and _winner(game, node.position) == winner
        elif not played:
            sound = node.cut and node.outcome.winner(node.position.turn) == winner
        elif node.position.turn == winner:
            sound = len(played) == 1 and played[0] in legal
        else:
            sound = played == legal
        if not sound or (plies is not None and len(path) > plies):
            return False
    return True


def _winner(game: HeapGame, final: Position) -> int:
    return final.turn ^ bool(game.rules.won_by_last_mover(game.states([final]))[0])
