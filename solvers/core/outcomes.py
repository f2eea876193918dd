"""Who wins from a position, and how soon."""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from solvers.locale import Name, Text, _

Players = tuple[Name, Name]
PETYA_AND_VANYA: Players = (Name("Петя", "Petya"), Name("Ваня", "Vanya"))


class Verdict(IntEnum):
    """What best play brings the player whose turn it is."""

    UNDECIDED = 0
    WIN = 1
    LOSS = 2
    DRAW = 3


@dataclass(frozen=True)
class Outcome:
    """A verdict and its length in plies (single moves of either player).

    A final position has 0 plies. For an undecided one `plies` is how far the search looked;
    for a draw, and where only the winner is known, it is None.
    """

    verdict: Verdict
    plies: int | None = None

    @property
    def decisive(self) -> bool:
        return self.verdict in (Verdict.WIN, Verdict.LOSS)

    @property
    def moves(self) -> int | None:
        """How many moves the winner makes; if undecided, how many moves of each player were searched."""
        if self.plies is None:
            return None
        return (self.plies + (self.verdict is Verdict.WIN)) // 2

    def winner(self, turn: int = 0) -> int | None:
        """The winner (0 or 1) when it is player `turn`'s move."""
        return turn ^ (self.verdict is Verdict.LOSS) if self.decisive else None

    def before_move(self) -> "Outcome":
        """What a move into a position with this outcome brings the player who makes it."""
        flipped = {Verdict.WIN: Verdict.LOSS, Verdict.LOSS: Verdict.WIN}.get(self.verdict, self.verdict)
        return Outcome(flipped, None if self.plies is None else self.plies + 1)

    def label(self, players: Players = PETYA_AND_VANYA, turn: int = 0) -> Text:
        """The short form for cells: П1, В2."""
        winner = self.winner(turn)
        if winner is None:
            return _("draw") if self.verdict is Verdict.DRAW else _("?")
        return _("{initial}{moves}", initial=initials(players)[winner], moves="" if self.moves is None else self.moves)

    def describe(self, players: Players = PETYA_AND_VANYA, turn: int = 0) -> Text:
        """The outcome in words, with moves counted from this position."""
        winner = self.winner(turn)
        if winner is None:
            if self.verdict is Verdict.DRAW:
                return _("a draw: nobody can force a win")
            return _("not decided within {n} {n:move|moves}", n=self.moves) if self.moves else _("not decided")
        player = players[winner]
        if self.plies == 0:
            return _("the game is over, {player} has won", player=player)
        if self.moves is None:
            return _("{player} wins", player=player)
        if self.moves == 0:
            return _("{player} wins: any move of {other} loses at once", player=player, other=players[1 - winner])
        return _("{player} wins in {n} {n:move|moves}", player=player, n=self.moves)


@lru_cache(maxsize=256)
def initials(players: Players) -> Players:
    """The players' first letters, or I and II where those are the same."""
    first, second = (Name(name.ru[:1].upper(), name.en[:1].upper()) for name in players)
    if first.ru == second.ru or first.en == second.en:
        return Name("I-", "I-"), Name("II-", "II-")
    return first, second
