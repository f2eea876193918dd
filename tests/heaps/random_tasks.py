"""Random tasks with few enough positions for the naive reference."""

import random

from solvers.heaps import Question, Task
from solvers.heaps.language.model import Ban

_ANY_HEAP = ["+1", "+2", "+3", "*2", "*3", "-1", "-2", "-4", "/2 down", "/2 up", "/3 exact", "pass", "x = 2*x - 3"]
_ANY_HEAP += ["x = x - k for k in 1..3", "x = x + k for k in 1..x // 3 if k % 2 == 1", "a = a + 2", "x = x*x"]
_TWO_HEAPS = ["x = x + y", "x = x + 1; y = y - 1", "b = 2*b", "a = b; b = a + 1", "a = a - k; b = b - k for k in 1..2"]
_CONDITIONS = ["x % 2 == 0", "x == smallest", "not prime(sum)", "a > 3 or product < 5", "abs(x - 5) >= min(2, a)"]
_WHENS = ["W1", "W2", "W3", "L0", "L1", "L2", "L3", "W", "L", "D", "can_win(second, 1)", "can_win(first, 2)"]
_WHENS += ["L2 and can_win(second, 1)", "W and not W1", "not (L1 or L2) and sum % 2 == 0", "W5", "can_win(second, 6)"]
_ANSWERS = ["min", "max", "min max", "2 smallest", "3 largest", "all", "all", "all", "count", "sum", "product"]


def random_move(rng, heaps):
    move = rng.choice(_ANY_HEAP + _TWO_HEAPS * (heaps == 2))
    if " if " not in move and rng.random() < 0.2:
        move += f" if {rng.choice(_CONDITIONS)}"
    return move + rng.choice([""] * 10 + [" once", " once each"]) + rng.choice([""] * 12 + [" by first", " by second"])


def random_task(seed):
    rng = random.Random(seed)
    start = rng.choice(["S", "S", "S", "2, S", "S, 3", "K, S", "S - 2, S", "1, S, 2", "1, 0, S, 1", "4"])
    heaps = start.count(",") + 1
    top = {1: 24, 2: 11, 3: 6, 4: 4}[heaps]
    end = rng.choice([f"sum >= {top - 2}", "sum <= 2", f"largest == {top // 2}", "false", f"product > {top} or a == 0"])
    end, where = ("a >= N", "5 <= N <= 12") if start == "4" else (end, f"0 <= S <= {top}")
    questions = tuple(
        Question(
            name=str(name),
            when=rng.choice(_WHENS),
            answer=rng.choice(_ANSWERS),
            of="K + 2*S" if "K" in start else None,
            order=rng.choice(["ascending"] * 3 + ["descending"]),
        )
        for name in (19, 20, 21)
    )
    return Task(
        start=start,
        where="K < 4 and K <= S < 9" if "K" in start else where,
        moves=tuple(random_move(rng, heaps) for _ in range(rng.randint(2, 4))),
        end=end,
        last_mover_wins=rng.choice(["true"] * 3 + ["false", f"sum < {top}", "a % 2 == 0"]),
        keep=f"sum <= {top + 2}" + rng.choice(["", "", " and a != 5"]),
        no_repeat=rng.choice([None] * 5 + [ban.value for ban in Ban]),
        questions=questions,
    )
