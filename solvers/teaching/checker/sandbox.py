"""Runs a program in Monty: an interpreter in a worker process, with no files, network or processes of its own."""

import ast
import atexit
import re
import sys
import threading
import time
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from solvers.core.errors import LimitError
from solvers.locale import Text, _
from solvers.teaching.checker.dialect import MARK, MAX_OUTPUT, PRELUDE, adapted, called, line_in_source
from solvers.teaching.checker.source import ProgramError

if TYPE_CHECKING:
    from pydantic_monty import Monty

MAX_SECONDS = 15
MAX_MEMORY = 300_000_000
WORKERS = 2  # however many students ask at once, so that the server keeps its share of the processor
_DEPTH, _RAISED_DEPTH = 3000, 30_000  # calls; the second is for a program that asks for more
_QUEUE_SECONDS = 60
_starting = threading.Lock()


@dataclass(frozen=True)
class Run:
    """What each print wrote, with its site; and what stopped the program, if anything did, by Python's name."""

    prints: tuple[tuple[int, str], ...]
    seconds: float
    error: ProgramError | None = None
    stopped_by: str = ""

    @property
    def output(self) -> str:
        return "".join(text for _site, text in self.prints)


class _Flood(Exception):
    """The program printed too much."""


def run(tree: ast.AST, seconds: float = MAX_SECONDS) -> Run:
    from pydantic_monty import MontyCrashedError, MontyRuntimeError, MontySyntaxError

    ready, written, size = adapted(tree), [], 0
    code = ast.unparse(ready)

    def write(_stream: str, text: str) -> None:
        nonlocal size
        written.append(text[: MAX_OUTPUT - size])
        if (size := size + len(text)) >= MAX_OUTPUT:
            raise _Flood

    deep = any(isinstance(node, ast.Call) and called(node) == "setrecursionlimit" for node in ast.walk(tree))
    kind, message, line, began = "", "", None, time.monotonic()
    try:
        with _pool().checkout(
            limits={
                "max_feed_duration_secs": seconds,
                "max_memory": MAX_MEMORY,
                "max_recursion_depth": _RAISED_DEPTH if deep else _DEPTH,
            },
            os_policy={"sleep": "zero"},
        ) as session:
            began = time.monotonic()
            session.feed_run(PRELUDE)
            session.feed_run(code + "\npass", print_callback=write)
    except TimeoutError:
        raise LimitError(_("Many programs are being checked just now. Try again in a minute.")) from None
    except (MontyRuntimeError, MontySyntaxError) as error:
        kind, message = type(error.exception()).__name__, error.display("msg")
        own = [frame.line for frame in error.traceback() if frame.filename == "<python-input-1>"]
        line = line_in_source(ready, code, own[-1]) if own else None
    except MontyCrashedError as error:
        kind = "TimeoutError" if error.timed_out else "MemoryError"
    except _Flood:
        pass
    kind = "flood" if size >= MAX_OUTPUT else kind
    parts = re.split(rf"{MARK}(\d{{1,9}}){MARK}", "".join(written))
    prints = ((-1, parts[0]), *zip(map(int, parts[1::2]), parts[2::2], strict=True))
    failure = None if kind in ("", "SystemExit") else ProgramError(line or _runaway(tree), _explained(kind, message))
    return Run(tuple(one for one in prints if one[1]), time.monotonic() - began, failure, kind if failure else "")


def _pool() -> "Monty":
    with _starting:
        return _started_pool()


@cache
def _started_pool() -> "Monty":
    from pydantic_monty import Monty

    pool = Monty(
        max_processes=WORKERS,
        checkout_timeout=_QUEUE_SECONDS,
        request_timeout=4 * MAX_SECONDS,
        execution_clock="cpu" if sys.platform == "linux" else "wall",
    ).__enter__()
    atexit.register(pool.__exit__, None, None, None)
    return pool


def _runaway(tree: ast.AST) -> int | None:
    """Where a program that was cut off is likeliest to have been: a `while`, else a recursion, else a `for`."""
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While | ast.For)]
    recursions = [
        call
        for function in ast.walk(tree)
        for call in (ast.walk(function) if isinstance(function, ast.FunctionDef) else ())
        if isinstance(call, ast.Call) and called(call) == getattr(function, "name", None)
    ]
    suspects = [*(loop for loop in loops if isinstance(loop, ast.While)), *recursions, *loops]
    return getattr(suspects[0], "lineno", None) if suspects else None


def _explained(kind: str, message: str) -> Text:
    quoted = found[1][:60] if (found := re.search("'([^']*)'", message)) else ""
    if kind == "NameError" and quoted == "input":
        return _("there is nobody to answer input() here: write the number in the program")
    if kind in ("NameError", "UnboundLocalError"):
        return _("the name “{name}” is not defined: check its spelling and the keyboard layout", name=quoted)
    if kind in ("ModuleNotFoundError", "ImportError"):
        return _("“{name}” is not available here. The exam's programs need only functools and math", name=quoted)
    if kind == "IndexError" or (kind in ("ValueError", "StopIteration") and ("empty" in message or not message)):
        return _("a value is taken from a list that is empty or too short: perhaps the search found nothing")
    return {
        "RecursionError": _("the recursion never ends: check the test for the end of the game and the count of moves"),
        "TimeoutError": _(
            "the program was stopped after {n} s. A loop may be endless; or else narrow the range, or add @lru_cache",
            n=MAX_SECONDS,
        ),
        "MemoryError": _("the program was stopped: it asked for more than {n} MB of memory", n=MAX_MEMORY // 10**6),
        "flood": _("the program was stopped: it prints too much"),
        "PermissionError": _("files cannot be opened here"),
        "ZeroDivisionError": _("division by zero"),
        "NotImplementedError": _("Kamni cannot run this part of Python, though the program may well be right"),
    }.get(kind) or _("Python stopped here with “{error}”", error=f"{kind}: {message}"[:200])
