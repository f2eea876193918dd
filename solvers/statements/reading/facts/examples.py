"""A worked example, as steps that can be replayed on the game."""

from dataclasses import dataclass
from typing import Literal

from solvers.heaps.language.expressions import Node
from solvers.statements.reading.facts.rules import Action

Sizes = tuple[int, ...]
Positions = tuple[Sizes, ...]
Mode = Literal["may", "cannot", "does"]


@dataclass(frozen=True)
class Suppose:
    """The example goes on from each of these positions."""

    positions: tuple[Sizes, ...]


@dataclass(frozen=True)
class Written:
    """The position just described is written so."""

    position: Sizes


@dataclass(frozen=True)
class Turn:
    """Moves that a player `may` make, `cannot` make or `does` make, by their actions, their results or both. `count` is
    how many results the text says there are, and `because` holds before or after a move that cannot be made. With
    `only`, there are no others."""

    mode: Mode
    player: int | None = None
    actions: tuple[Action, ...] = ()
    results: tuple[Sizes, ...] = ()
    count: int | None = None
    because: Node | None = None
    only: bool = False


@dataclass(frozen=True)
class Over:
    """The game has `ended`, with this winner if one is named, or has not."""

    winner: int | None = None
    ended: bool = True


@dataclass(frozen=True)
class Holds:
    """Something is true of the position."""

    condition: Node


@dataclass(frozen=True)
class Favours:
    """The player has a winning strategy."""

    player: int


Step = Suppose | Written | Turn | Over | Holds | Favours


@dataclass(frozen=True)
class Example:
    """One that is `announced` says "например"."""

    steps: tuple[Step, ...] = ()
    announced: bool = False
