"""A piece on a board. These are heap tasks with another picture: the two heaps are its coordinates."""

import re

from solvers.core.errors import InputError, LimitError
from solvers.core.game import Option, PlainGame
from solvers.heaps import HeapGame, Task
from solvers.locale import Text, _, listed

MAX_COORDINATE, MAX_JUMPS = 12, 8

Square = tuple[int, int]

_ROOK = ("x = x - k for k in 1..x",)
PIECES = {
    "rook": _ROOK,
    "king": ("-1", "a = a - 1; b = b - 1"),
    "queen": (*_ROOK, "a = a - k; b = b - k for k in 1..smallest"),
}


def piece_task(piece: str) -> Task:
    """The piece moves towards the corner (0, 0), and whoever puts it there wins."""
    return Task(
        start="K, S", where=f"K <= {MAX_COORDINATE} and S <= {MAX_COORDINATE}", moves=PIECES[piece], end="sum == 0"
    )


def token_task(jumps: list[Square], radius: int) -> Task:
    """The token jumps away from (0, 0), and whoever takes it further off than the radius wins."""
    if not 1 <= radius < MAX_COORDINATE:
        raise InputError(_("type a whole number from {low:,} to {high:,}", low=1, high=MAX_COORDINATE - 1))
    moves = tuple(f"a = a + {right}; b = b + {up}" for right, up in jumps)
    return Task(start="K, S", where=f"K <= {radius} and S <= {radius}", moves=moves, end=f"a*a + b*b > {radius**2}")


def parse_jumps(text: str) -> list[Square]:
    """Pairs such as "(3, 0), (0, 2)"."""
    numbers = re.findall(r"[^\s,;()]+", text[:1000])
    if not numbers or len(numbers) % 2 or not all(re.fullmatch("[0-9]{1,2}", number) for number in numbers):
        raise InputError(_("write each jump as two numbers from 0 to 99, right and up: (3, 0), (0, 2)"))
    jumps = list(dict.fromkeys(zip(map(int, numbers[::2]), map(int, numbers[1::2]), strict=True)))
    if (0, 0) in jumps:
        raise InputError(_("the jump (0, 0) goes nowhere"))
    if len(jumps) > MAX_JUMPS:
        raise LimitError(_("a game has at most {n} moves", n=MAX_JUMPS))
    return jumps


class PieceGame(PlainGame[Square]):
    def __init__(self, task: Task) -> None:
        self.task, self._heaps = task, HeapGame(task)

    def options(self, position: Square) -> list[Option[Square]]:
        reached = (option.position.heaps for option in self._heaps.options(self._heaps.position(position)))
        return [Option(_in_words(x - position[0], y - position[1]), (x, y)) for x, y in reached]


def _in_words(across: int, along: int) -> Text:
    ways = (
        (across, _("{n} to the right", n=across) if across > 0 else _("{n} to the left", n=-across)),
        (along, _("{n} up", n=along) if along > 0 else _("{n} down", n=-along)),
    )
    return _("go {ways}", ways=listed(words for distance, words in ways if distance))
