"""A puzzle's program is a generator that yields its variables. Without those lines it is the listing to teach from."""

import ast
import inspect
import re
import unicodedata
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint
from solvers.locale import Text, _

S = TypeVar("S")
R = TypeVar("R")

MAX_ITEMS = 200
MAX_SHOWN = 400  # steps
MAX_STEPS = 1_000_000

Role = Literal["plain", "done", "best", "current"]


@dataclass(frozen=True)
class Cell:
    value: object
    role: Role = "plain"
    note: object = ""  # in small type under the value


@dataclass(frozen=True)
class Step:
    cells: tuple[Cell, ...]
    says: Text


@dataclass(frozen=True)
class Worked:
    """`answer` is in lines. `steps` are the first `MAX_SHOWN` of `taken`; the `invariant` holds after each."""

    answer: Sequence[Text]
    invariant: Text
    program: str
    steps: Sequence[Step]
    taken: int

    @property
    def nbytes(self) -> int:
        return 50_000 + 400 * len(self.answer) + 200 * sum(len(step.cells) for step in self.steps)


def traced(program: Generator[S, None, R]) -> tuple[list[S], int, R]:
    """The first of what a program yields, how many times it does, and what it returns."""
    shown: list[S] = []
    for taken in range(MAX_STEPS):
        try:
            state = next(program)
        except StopIteration as stop:
            return shown, taken, stop.value
        if taken < MAX_SHOWN:
            shown.append(state)
        elif taken % 4096 == 0:
            checkpoint()
    raise LimitError(_("this would take more than {n:,} steps", n=MAX_STEPS))


def listing(function: Callable[..., object], imports: str = "") -> str:
    """The function as a student would write it: with no yields, annotations or docstring."""
    source = inspect.getsource(function)
    lines, (definition,) = source.splitlines(), ast.parse(source).body
    assert isinstance(definition, ast.FunctionDef)
    body = (line for line in lines[definition.body[0].lineno - 1 :] if not re.match(r' *(yield (?!from)|""")', line))
    head = f"def {definition.name}({', '.join(argument.arg for argument in definition.args.args)}):"
    return "\n".join([imports, "", head, *body]).replace("yield from ", "").strip() + "\n"


def parse_items(text: str, by_signs: bool = True) -> list[str]:
    """Items set apart by spaces, commas or semicolons, with any brackets around them; or the signs of one word."""
    if len(text) > 100 * MAX_ITEMS:
        raise LimitError(_("give at most {n} items", n=MAX_ITEMS))
    items = re.findall(r"[^\s,;\[\](){}]+", re.sub("[−–—]", "-", unicodedata.normalize("NFC", text)))
    if len(items) == 1 and by_signs:
        items = list(items[0])
    if not items:
        raise InputError(_("type at least one item"))
    if len(items) > MAX_ITEMS:
        raise LimitError(_("give at most {n} items", n=MAX_ITEMS))
    return items


def parse_whole(text: str, low: int, high: int) -> int:
    digits = re.sub(r"\s", "", re.sub("[−–—]", "-", text))
    if not re.fullmatch(r"[-+]?[0-9]{1,30}", digits) or not low <= int(digits) <= high:
        raise InputError(
            _("“{word}” is not a whole number from {low:,} to {high:,}", word=text.strip()[:30], low=low, high=high)
        )
    return int(digits)
