"""Right programs in the styles that students write, and the slips that can be put into each."""

import re
from dataclasses import replace

from solvers.heaps.presets import PRESETS

ONE, TWO, SHRINKING = (PRESETS[name].task for name in ("demo-2024", "two-heaps", "demo-2025"))
UP = replace(SHRINKING, moves=("-2", "/2 up"))

PROGRAMS = {
    "counts down": (ONE, """\
def f(s, m):
    if s >= 129: return m % 2 == 0
    if m == 0: return False
    h = [f(s + 1, m - 1), f(s * 2, m - 1)]
    return any(h) if (m - 1) % 2 == 0 else all(h)
print('19)', [s for s in range(1, 129) if f(s, 2)])
print('20)', [s for s in range(1, 129) if not f(s, 1) and f(s, 3)])
print('21)', [s for s in range(1, 129) if not f(s, 2) and f(s, 4)])
"""),
    "two heaps, no labels": (TWO, """\
def f(a, b, m, careless=False):
    if a + b >= 59:
        return m % 2 == 0
    if m == 0:
        return False
    h = [f(a + 1, b, m - 1), f(a * 2, b, m - 1), f(a, b + 1, m - 1), f(a, b * 2, m - 1)]
    if m % 2 == 1 or careless:
        return any(h)
    return all(h)
print(min(s for s in range(1, 54) if f(5, s, 2, True)))
print(*[s for s in range(1, 54) if f(5, s, 3) and not f(5, s, 1)])
print(min(s for s in range(1, 54) if f(5, s, 4) and not f(5, s, 2)))
"""),
    "chains, one question": (TWO, """\
def game(x, y, p):
    if x + y >= 59 or p > 3:
        return p == 3
    if p % 2 == 0:
        return game(x + 1, y, p + 1) or game(x * 2, y, p + 1) or game(x, y + 1, p + 1) or game(x, y * 2, p + 1)
    else:
        return game(x + 1, y, p + 1) and game(x * 2, y, p + 1) and game(x, y + 1, p + 1) and game(x, y * 2, p + 1)

for s in range(1, 54):
    if game(5, s, 0):
        print(s)
"""),
    "counts up": (SHRINKING, """\
import sys
sys.setrecursionlimit(10000)
END = 19
def f(s, n, m):
    if s <= END:
        return n % 2 == m % 2
    if n == m:
        return 0
    moves = (s - 2, s - 5, s // 3)
    if (n + 1) % 2 == m % 2:
        return any(f(t, n + 1, m) for t in moves)
    return all(f(t, n + 1, m) for t in moves)
for s in range(20, 200):
    for m in range(1, 5):
        if f(s, 0, m):
            if m > 1: print(s, m)
            break
"""),
    "labels and a cache": (ONE, """\
from functools import lru_cache

def moves(h):
    return h + 1, h * 2

@lru_cache(None)
def game(h):
    if h >= 129: return 'W'
    if any(game(m) == 'W' for m in moves(h)): return 'П1'
    if all(game(m) == 'П1' for m in moves(h)): return 'В1'
    if any(game(m) == 'В1' for m in moves(h)): return 'П2'
    if all(game(m) in ('П1', 'П2') for m in moves(h)): return 'В2'

for s in range(1, 129):
    print(s, game(s))
"""),
    "numbers and yield": (UP, """\
from functools import cache
def moves(s):
    yield s - 2
    yield (s + 1) // 2
@cache
def value(s):
    if s <= 19:
        return 0
    after = [value(t) for t in moves(s)]
    lost = [v for v in after if v <= 0]
    return 1 - max(lost) if lost else -max(after)
for name, wanted in ((19, -1), (20, 2), (21, -2)):
    print(f"Задание {name}:", [s for s in range(20, 120) if value(s) == wanted])
"""),
    "sets, with headings": (ONE, """\
starts = range(1, 129)
def steps(s):
    return [s + 1, s * 2]
w1 = {s for s in starts if any(t >= 129 for t in steps(s))}
l1 = {s for s in starts if all(t in w1 for t in steps(s))}
w2 = {s for s in starts if any(t in l1 for t in steps(s))} - w1
l2 = {s for s in starts if all(t in w1 | w2 for t in steps(s))} - l1
print("Задача 19")
print(min(l1))
print("Задача 20")
for s in sorted(w2): print(s, end=" ")
print("\\nЗадача 21")
print(min(l2))
"""),
}  # fmt: skip

SLIPS = {
    "strict": [(">= 59", "> 59"), ("<=", "<")],
    "goal": [(r"(?<=>= )129", "128"), (r"(?<=>= )59", "61"), ("END = 19", "END = 21"), ("<= 19", "<= 17")],
    "step": [(r"(?<=[saxh]) \+ 1\b(?!\) //)", " + 2"), (r"s - 2", "s - 3")],
    "factor": [(r"\* 2", "* 3"), ("// 3", "// 2")],
    "lost move": [(r", f\(a, b \* 2, m - 1\)", ""), (r", f\(s \* 2, m - 1\)", ""), (", s - 5", "")],
    "quantifier": [(r"\ball\(", "any("), (r"\) and game", ") or game")],
    "quantifier the other way": [(r"\bany\(", "all(")],
    "parity": [("% 2 == 0", "% 2 == 1")],
    "depth": [(r"s, 3\)", "s, 5)"), ("p > 3", "p > 2")],
    "range": [(r"range\(1, 54\)", "range(1, 10)"), (r"range\(1, 129\)", "range(1, 60)")],
    "rounding": [(r"\(s \+ 1\) // 2", "s // 2"), ("s // 3", "(s + 2) // 3")],
    "start": [(r"\(5, s", "(7, s")],
    "faster": [(r"not f\(s, 1\) and ", "")],
}


def slipped():
    """Each program with each slip that it can have: its name, the task, the text and the line."""
    for style, (task, source) in PROGRAMS.items():
        for slip, edits in SLIPS.items():
            for pattern, instead in edits:
                if found := re.search(pattern, source):
                    text = source[: found.start()] + instead + source[found.end() :]
                    yield f"{style}: {slip}", task, text, source.count("\n", 0, found.start()) + 1
                    break
