"""Tasks for the tests of scripts, spreadsheets and practice."""

from solvers.heaps import Question, Task


def task(start, where, moves, end, *questions, **rules):
    """Each question is "when: answer" or a `Question`; they are numbered from 19."""
    asked = [
        Question(name=str(n), when=q.split(": ")[0], answer=q.split(": ")[1]) if isinstance(q, str) else q
        for n, q in enumerate(questions, 19)
    ]
    return Task(start=start, where=where, moves=tuple(moves), end=end, questions=tuple(asked), **rules)


EXAM = task("5, S", "1 <= S <= 53", ["+1", "*2"], "sum >= 59", "can_win(second, 1): min", "W2: 2 smallest", "L2: min")
ONE_HEAP = task("S", "1 <= S <= 28", ["+1", "*2"], "a >= 29", "L1: min", "W2: 2 smallest", "L2: min")

WHENS = ["W1", "L0", "L1", "W2", "L2", "W3", "can_win(second, 1)", "can_win(first, 2)", "L2 and can_win(second, 1)"]
WHENS += ["not W1 and S % 2 == 0", "W1 or L1 and a > 3", "W", "L", "W and not W1", "D or L1"]
ANSWERS = ["min", "max", "min max", "2 smallest", "3 largest", "all", "count", "sum"]


def random_task(rng, heaps):
    """A small game that always ends, with any of the rules that a task file can have."""
    top = rng.randint(8, 16)
    if rng.random() < 0.5:
        pool = ["+1", "+2", "+3", "x = 2*x + 1", "+k for k in 1..2", "x = x*x + 1", "+k for k in 1..x // 3"]
        pool += ["x = x + y + 1", "a = a + 1; b = b + 2", "b = b + 3"] * (heaps == 2)
        end = rng.choice([f"sum >= {top}", f"largest > {top - 4}"])
    else:
        pool = ["-1", "-2", "-4", "/2 down if x > 0", "/3 up if x > 1", "/2 exact if x > 0", "-k for k in 1..3"]
        pool += ["-k for k in 1..x if x % k == 0"]
        end = rng.choice(["sum <= 3", "false", "smallest == 0"])
    moves = []
    for move in rng.sample(pool, rng.randint(2, 3)):
        move += rng.choice(["", "", "", " if sum % 3 != 0"]) * (" if " not in move)
        moves.append(move + rng.choice([""] * 8 + [" once", " once each", " by first", " by second"]))
    questions = [
        Question(
            name=str(name),
            when=rng.choice(WHENS),
            answer=rng.choice(ANSWERS),
            order=rng.choice(["ascending"] * 3 + ["descending"]),
        )
        for name in (19, 20, 21)
    ]
    return task(
        "S" if heaps == 1 else "2, S",
        rng.choice([f"0 <= S <= {top}", f"2 < S < {top} and S != 5"]),
        moves + ["pass once"] * (rng.random() < 0.1),
        end,
        *questions,
        last_mover_wins=rng.choice(["true", "true", "false", "sum % 2 == 0"]),
        keep=rng.choice(["true", "true", "true", "sum != 7"]),
        no_repeat=rng.choice([None] * 5 + ["opponent", "own", "opponent, any heap", "own, any heap"]),
    )
