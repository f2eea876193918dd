"""Random games of each kind. A level fixes how many moves there are and how large the numbers get."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from solvers.heaps import Task
from solvers.teaching.variants.settings import LEVELS


def random_game(kind: str, level: str, rng: Random) -> Task:
    """A game with no questions yet, which may well turn out unsound."""
    return _MAKERS[kind](list(LEVELS).index(level), rng)


def without_twist(game: Task) -> Task:
    """The game without its ban, overshoot and conditions: the twist must change some answer."""
    moves = tuple(move.split(" if ")[0].replace("exact", "down") for move in game.moves)
    return replace(game, moves=moves, no_repeat=None, last_mover_wins="true")


def with_closed_range(game: Task) -> Task:
    """The game with an open range cut where two divisions no longer reach the end. It is far quicker to solve."""
    if not (game.where or "").startswith("S >="):
        return game
    divisor = max(int(move[1:].split()[0]) for move in game.moves if move.startswith("/"))
    return replace(game, where=f"{game.where} and S <= {(int(game.end.split()[-1]) + 10) * divisor**2}")


def _steps(rng: Random, sign: str, count: int, most: int) -> list[str]:
    return [f"{sign}{n}" for n in sorted(rng.sample(range(1, most + 1), count))]


def _growing_game(moves: list[str], goal: int, first: int = 0) -> Task:
    start, total = (f"{first}, S", "sum") if first else ("S", "a")
    return Task(start=start, where=f"1 <= S <= {goal - first - 1}", moves=tuple(moves), end=f"{total} >= {goal}")


def _shrinking_game(moves: list[str], goal: int, first: int = 0) -> Task:
    start, total = (f"{first}, S", "sum") if first else ("S", "a")
    return Task(start=start, where=f"S >= {goal - first + 1}", moves=tuple(moves), end=f"{total} <= {goal}")


def _goal(level: int, rng: Random) -> int:
    return rng.randint(*((25, 99), (60, 200), (150, 400))[level])


def _growing(level: int, rng: Random) -> Task:
    moves = [*_steps(rng, "+", level + 1, (5, 6, 8)[level]), f"*{rng.choice((2, 2, 3))}"]
    return _growing_game(moves, _goal(level, rng))


def _division(level: int, rng: Random, most: int) -> str:
    return f"/{rng.randint(2, most)} {rng.choice(('down', 'down', 'up')) if level else 'down'}"


def _shrinking(level: int, rng: Random) -> Task:
    moves = [*_steps(rng, "-", level + 1, (5, 6, 8)[level]), _division(level, rng, (3, 4, 4)[level])]
    return _shrinking_game(moves, rng.randint(*((8, 40), (15, 60), (40, 90))[level]))


def _two_growing(level: int, rng: Random) -> Task:
    moves = [*_steps(rng, "+", 1 + level // 2, (3, 4, 5)[level]), f"*{rng.choice((2, 2, 3)) if level else 2}"]
    goal, first = (
        rng.randint(*span) for span in (((25, 65), (2, 9)), ((55, 140), (4, 17)), ((120, 260), (7, 25)))[level]
    )
    return _growing_game(moves, goal, first)


def _two_shrinking(level: int, rng: Random) -> Task:
    moves = [*_steps(rng, "-", 1 + level // 2, (3, 4, 5)[level]), _division(level, rng, (2, 3, 3)[level])]
    goal = rng.randint(*((12, 40), (24, 70), (40, 90))[level])
    return _shrinking_game(moves, goal, rng.randint(goal // 4, goal * 2 // 3))


def _conditional(level: int, rng: Random) -> Task:
    tests = ["x % 2 == 0", "x % 2 == 1", "x % 3 == 0", "x % 3 != 0"]
    grows = rng.random() < 0.6
    steps = _steps(rng, "+" if grows else "-", 2 + level // 2, (4, 6, 8)[level])
    for at in rng.sample(range(len(steps)), 1 if level else 0):
        steps[at] += f" if {rng.choice(tests)}"
    if grows:
        return _growing_game([*steps, f"*{rng.choice((2, 2, 3))} if {rng.choice(tests)}"], _goal(level, rng))
    goal = rng.randint(*((8, 35), (15, 60), (40, 90))[level])
    return _shrinking_game([*steps, f"/{rng.choice((2, 2, 3))} exact"], goal)


def _no_repeat(level: int, rng: Random) -> Task:
    moves = [*_steps(rng, "+", 2 + level // 2, (4, 6, 8)[level]), f"*{rng.choice((2, 2, 3))}"]
    ban = rng.choice(("opponent", "own")) if level else "opponent"
    return replace(_growing_game(moves, _goal(level, rng)), no_repeat=ban)


def _overshoot(level: int, rng: Random) -> Task:
    goal = _goal(level, rng)
    steps = _steps(rng, "+", level + 1, (4, 6, 8)[level])
    game = _growing_game([*steps, f"*{rng.choice((2, 2, 3))}"], goal)
    return replace(game, last_mover_wins=f"a <= {rng.randint(goal + goal // 3, 2 * goal - goal // 5)}")


_MAKERS: dict[str, Callable[[int, Random], Task]] = {
    "growing": _growing,
    "shrinking": _shrinking,
    "two-growing": _two_growing,
    "two-shrinking": _two_shrinking,
    "conditional": _conditional,
    "no-repeat": _no_repeat,
    "overshoot": _overshoot,
}
