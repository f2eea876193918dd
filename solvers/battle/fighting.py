"""The rules of the battle: armies, moves and fights."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod
from typing import Any, NamedTuple

import numpy as np

from solvers.battle.fields import MAX_KILLS, MAX_KINDS, MAX_LIMIT, MAX_PRICE, MAX_TURNS, Field, check_size

Army = tuple[int, ...]


@dataclass(frozen=True)
class Pass:
    """Do nothing."""


@dataclass(frozen=True)
class Gain:
    """Gain one creature. Kinds count from 0."""

    kind: int


@dataclass(frozen=True)
class Attack:
    """Attack all the opponent's creatures of kind `target` with all one's own of kind `kind`."""

    kind: int
    target: int


Move = Pass | Gain | Attack


class Position(NamedTuple):
    """The first and the second player's armies, how many moves are left, and who makes the next (0 or 1)."""

    armies: tuple[Army, Army]
    left: int
    turn: int = 0


class Fight(NamedTuple):
    """The arithmetic of one attack."""

    attackers: int
    defenders: int
    strike: int
    counter: int
    killed: int
    lost: int


def casualties(attackers: Any, defenders: Any, strike: int, counter: int) -> tuple[Any, Any]:
    """How many defenders die, and how many attackers the survivors then kill; for numbers or arrays of them."""
    killed = np.minimum(defenders, attackers * strike)
    return killed, np.minimum(attackers, (defenders - killed) * counter)


@dataclass(frozen=True)
class Rules:
    """For each kind: how many a player may hold, how many of each kind one kills, and what one is worth."""

    limits: tuple[int, ...]
    kills: tuple[tuple[int, ...], ...]
    prices: tuple[int, ...]

    @property
    def kinds(self) -> range:
        return range(len(self.limits))

    @property
    def positions(self) -> int:
        """The number of pairs of armies."""
        return prod(limit + 1 for limit in self.limits) ** 2

    def worth(self, army: Army) -> int:
        return sum(count * price for count, price in zip(army, self.prices, strict=True))

    def moves(self, position: Position) -> list[Move]:
        """Every legal move, in the judge's order of preference: the pass, gains, attacks, lowest kinds first."""
        if not position.left:
            return []
        own = position.armies[position.turn]
        gains = [Gain(kind) for kind in self.kinds if own[kind] < self.limits[kind]]
        return [Pass(), *gains, *(Attack(kind, target) for kind in self.kinds for target in self.kinds)]

    def distinct_moves(self, position: Position) -> list[Move]:
        """The moves that change something, and then the pass, which also stands for attacks that change nothing."""
        moves = self.moves(position)
        return [move for move in moves if not self.idle(position, move)] + moves[:1]

    def idle(self, position: Position, move: Move) -> bool:
        """Whether a move is a pass in effect."""
        if not isinstance(move, Attack):
            return isinstance(move, Pass)
        i, j = move.kind, move.target
        meet = position.armies[position.turn][i] and position.armies[1 - position.turn][j]
        return not (meet and (self.kills[i][j] or self.kills[j][i]))

    def fight(self, position: Position, attack: Attack) -> Fight:
        i, j = attack.kind, attack.target
        sides = position.armies[position.turn][i], position.armies[1 - position.turn][j]
        strengths = self.kills[i][j], self.kills[j][i]
        killed, lost = casualties(*sides, *strengths)
        return Fight(*sides, *strengths, int(killed), int(lost))

    def after(self, position: Position, move: Move) -> Position:
        """The position that a legal move leads to."""
        armies = [list(army) for army in position.armies]
        own, other = armies[position.turn], armies[1 - position.turn]
        if isinstance(move, Gain):
            own[move.kind] += 1
        elif isinstance(move, Attack):
            fight = self.fight(position, move)
            own[move.kind] -= fight.lost
            other[move.target] -= fight.killed
        return Position((tuple(armies[0]), tuple(armies[1])), position.left - 1, 1 - position.turn)


@dataclass(frozen=True)
class Battle:
    """Rules, two starting armies and the number of moves. Making one checks every range and the cap."""

    rules: Rules
    armies: tuple[Army, Army]
    turns: int

    def __post_init__(self) -> None:
        for field, value in self.numbers().items():
            field.parse(str(value))
        check_size(self.rules.positions, self.turns)

    @property
    def start(self) -> Position:
        return Position(self.armies, self.turns)

    def numbers(self) -> dict[Field, int]:
        """Every field with its value, in the judge's order."""
        rules = self.rules
        rows = [rules.limits, *rules.kills, rules.prices, *self.armies]
        if len(rows) != len(rules.limits) + 4 or any(len(row) != len(rules.limits) for row in rows):
            raise ValueError("the limits, kills, prices and armies must cover the same kinds")
        values = iter([len(rules.limits), self.turns, *(value for row in rows for value in row)])
        found: dict[Field, int] = {}
        ask_fields(lambda field: found.setdefault(field, next(values)))
        return found


def assemble(number: Callable[[Field], int]) -> Battle:
    """The battle whose fields, asked for in the judge's order, have the values that `number` gives."""
    return Battle(*ask_fields(number))


def ask_fields(number: Callable[[Field], int]) -> tuple[Rules, tuple[Army, Army], int]:
    kinds = range(number(Field("kinds", MAX_KINDS)))
    turns = number(Field("turns", MAX_TURNS))
    limits = tuple(number(Field("limit", MAX_LIMIT, i)) for i in kinds)
    kills = tuple(tuple(number(Field("kills", MAX_KILLS, i, j)) for j in kinds) for i in kinds)
    prices = tuple(number(Field("price", MAX_PRICE, i)) for i in kinds)
    first = tuple(number(Field("first", limits[i], i)) for i in kinds)
    second = tuple(number(Field("second", limits[i], i)) for i in kinds)
    return Rules(limits, kills, prices), (first, second), turns
