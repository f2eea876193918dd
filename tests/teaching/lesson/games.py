"""Small seeded tasks with every unusual rule. All have finitely many positions, so the naive solver can finish."""

from random import Random

from solvers.heaps import Task
from solvers.heaps.language.model import Ban


def random_task(seed):
    rng = Random(seed)
    heaps = rng.choice([1, 1, 1, 2, 2, 3])
    goal = rng.randint(*{1: (14, 30), 2: (9, 13), 3: (9, 11)}[heaps])
    start = ", ".join([*(str(rng.randint(1, 2)) for _heap in range(heaps - 1)), "S"])
    moves = ["+1", *rng.sample(["+2", "+3", "*2", "*3", "x = x + k for k in 2..3"], 2)]
    rules = {"end": f"sum >= {goal}"}
    kind = seed % 8
    if kind == 1:
        rules["last_mover_wins"] = f"sum <= {goal + rng.randint(0, 4)}"
    elif kind == 2:
        rules["last_mover_wins"] = "false"
    elif kind == 3:
        rules["no_repeat"] = rng.choice([ban.value for ban in Ban])
    elif kind == 4:
        moves.append(rng.choice(["pass once", "+4 once each", "+5 by first", "*4 by second"]))
    elif kind == 5:
        moves = ["+3", "-1", "*2"]
        rules = {"end": f"sum == {goal}", "keep": f"sum <= {goal}"}
    elif kind == 6:
        moves = ["-2", "-3", "/2 down if x > 1"]
        rules = {"last_mover_wins": rng.choice(["true", "false"])}
    return Task(start=start, where=f"1 <= S <= {goal - 3}", moves=tuple(moves), **rules)
