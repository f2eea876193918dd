"""Moves, fights and results in words."""

from dataclasses import dataclass

from solvers.battle.fields import MAX_KINDS
from solvers.battle.fighting import Attack, Gain, Move, Position, Rules
from solvers.battle.solver import Payoffs
from solvers.core.outcomes import Players
from solvers.locale import Name, Text, _, joined

PLAYERS: Players = (Name("Валентин", "Valentin"), Name("Богдан", "Bogdan"))
KINDS = (
    Name("огнедышащие голуби", "fire-breathing pigeons"),
    Name("зелёные злые обои", "angry green wallpaper"),
    Name("коленчатые пингвины", "jointed penguins"),
    *(Name(f"вид {number}", f"kind {number}") for number in range(4, MAX_KINDS + 1)),
)


def leader(payoffs: Payoffs) -> int | None:
    """The player with the larger payoff, if there is one."""
    return None if payoffs[0] == payoffs[1] else int(payoffs[1] > payoffs[0])


def score(payoffs: Payoffs) -> Text:
    """Both payoffs. Only a long score may be broken across lines."""
    return joined((_("{n:,}", n=payoff) for payoff in payoffs), "\xa0:\xa0" if max(payoffs) < 1000 else "\xa0: ")


@dataclass(frozen=True)
class Cast:
    """The names of the players and of the kinds. Kinds are never declined, so any name fits."""

    players: Players = PLAYERS
    kinds: tuple[Name, ...] = KINDS

    def move(self, move: Move) -> Text:
        if isinstance(move, Gain):
            return _("gain one: {kind}", kind=self.kinds[move.kind])
        if isinstance(move, Attack):
            return _("attack: {kind} → {target}", kind=self.kinds[move.kind], target=self.kinds[move.target])
        return _("pass the move")

    def result(self, payoffs: Payoffs) -> Text:
        """The score, first player first, and who is ahead."""
        ahead = leader(payoffs)
        if ahead is None:
            return _("{score}, a draw", score=score(payoffs))
        lead = abs(payoffs[0] - payoffs[1])
        return _("{score}, {player} ahead by {lead:,}", score=score(payoffs), player=self.players[ahead], lead=lead)


def arithmetic(rules: Rules, position: Position, move: Move) -> Text | None:
    """An attack's strike and counter-strike, worked out; None for other moves."""
    if not isinstance(move, Attack):
        return None
    fight = rules.fight(position, move)
    survivors = fight.defenders - fight.killed
    strike = _(
        "Strike: {x} × {a:,} = {power:,}; {killed} of {y} {y:defender|defenders} killed.",
        x=fight.attackers,
        a=fight.strike,
        power=fight.attackers * fight.strike,
        killed=fight.killed,
        y=fight.defenders,
    )
    if not survivors:
        return joined([strike, _("Nobody is left to strike back.")])
    counter = _(
        "Counter-strike: {y} × {a:,} = {power:,}; {lost} of {x} {x:attacker|attackers} killed.",
        y=survivors,
        a=fight.counter,
        power=survivors * fight.counter,
        lost=fight.lost,
        x=fight.attackers,
    )
    return joined([strike, counter])
