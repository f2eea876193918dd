"""Battles small enough to solve by hand, each with a single best first move."""

from collections.abc import Iterator
from random import Random

from solvers.battle import Battle, Rules, solve
from solvers.core.pacing import checkpoint
from solvers.locale import _
from solvers.teaching.variants.generator import too_few
from solvers.teaching.variants.settings import LEVELS, Settings

_PATIENCE = 2000
_TURNS = dict(zip(LEVELS, (2, 3, 4), strict=True))
BATTLE_LEVELS = {level: _("{n} {n:move|moves} in a game", n=turns) for level, turns in _TURNS.items()}


def battle_answers(battle: Battle) -> dict[str, tuple[int, ...]]:
    """Question 1: both payoffs. Question 2: the best first move's number among `Rules.moves`, if only one is best."""
    solution = solve(battle.rules, battle.turns)
    answers: dict[str, tuple[int, ...]] = {"1": solution.payoffs(battle.start)}
    if len(best := solution.best_moves(battle.start)) == 1:
        answers["2"] = (battle.rules.moves(battle.start).index(best[0]) + 1,)
    return answers


def sound_battles(settings: Settings) -> Iterator[Battle]:
    """Battles of 2, 3 or 4 moves, by the level. No two have the same answers, and the greedy move is never best."""
    rng, turns = Random(settings.seed), _TURNS[settings.level]
    given = set()
    for made in range(settings.count):
        for _try in range(_PATIENCE):
            checkpoint()
            battle = _random_battle(turns, rng)
            answers = tuple(battle_answers(battle).values())
            if len(answers) == 2 and answers not in given and all(answers[0]) and _needs_thought(battle):
                given.add(answers)
                yield battle
                break
        else:
            raise too_few(settings, made)


def _random_battle(turns: int, rng: Random) -> Battle:
    def pair(low: int, high: int) -> tuple[int, int]:
        return rng.randint(low, high), rng.randint(low, high)

    rules = Rules(limits=(3, 3), kills=(pair(0, 2), pair(0, 2)), prices=tuple(rng.sample(range(1, 13), 2)))
    return Battle(rules, (pair(1, 3), pair(1, 3)), turns)


def _needs_thought(battle: Battle) -> bool:
    solution = solve(battle.rules, battle.turns)
    return solution.best_moves(battle.start)[0] not in solution.best_moves(battle.start._replace(left=1))
