"""A solved battle with its names: what every view on the page reads."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial

from pages.battle.state import Arena
from pages.parts import inputs
from pages.parts.tables import Badge
from pages.visitor.cache import cached
from solvers.battle import Battle, Solution, solve
from solvers.battle.analysis import horizon
from solvers.battle.commentary import Cast, leader, score
from solvers.battle.solver import Payoffs
from solvers.core.palette import DRAW, PLAYER_COLOURS, Shade
from solvers.locale import Text, _, verbatim

_solve = cached(solve)


def section(label: Text, name: str, icon: str) -> AbstractContextManager[bool]:
    """One of the page's folding boxes."""
    opened = Arena.get().opened
    field = inputs.Field(f"battle-{name}", opened.get(name, False), partial(opened.__setitem__, name))
    return inputs.section(label, field, icon)


def solved(battle: Battle) -> Solution:
    return _solve(battle.rules, horizon(battle))


@dataclass(frozen=True)
class Scene:
    battle: Battle
    solution: Solution
    cast: Cast

    def shades(self) -> list[Shade]:
        """The first player ahead, the second ahead, and level."""
        return [
            *(
                Shade(colours[1], verbatim(sign), _("{player} ends ahead", player=player))
                for colours, sign, player in zip(PLAYER_COLOURS, "+−", self.cast.players, strict=True)
            ),
            Shade(DRAW, verbatim(0), _("draw")),
        ]

    def badge(self, payoffs: Payoffs, words: object = "") -> Badge:
        """A score in the colour of whoever is ahead."""
        return Badge(self.shades()[shade_index(payoffs)].fill, score(payoffs), words)


def shade_index(payoffs: Payoffs) -> int:
    return {0: 0, 1: 1, None: 2}[leader(payoffs)]
