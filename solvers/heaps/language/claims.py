"""What a question may say of a start: `W2`, `L`, `can_win(second, 1)`."""

from dataclasses import dataclass
from math import inf

from solvers.core.outcomes import Verdict

PLAYERS = ("first", "second")
LETTERS = {"W": Verdict.WIN, "L": Verdict.LOSS, "D": Verdict.DRAW}
_LETTER = {verdict: letter for letter, verdict in LETTERS.items()}


@dataclass(frozen=True)
class Claim:
    """`verdict` is the first player's, and `moves` are the winner's own: exactly so many, or None for any number."""

    verdict: Verdict
    moves: int | None = None
    forced: bool = True  # whatever the other player does; otherwise in some line of play

    @staticmethod
    def ending_on(ply: int, forced: bool = True) -> "Claim":
        """That whoever makes this ply wins with it."""
        return Claim(Verdict.WIN if ply % 2 else Verdict.LOSS, (ply + 1) // 2, forced)

    @property
    def name(self) -> str:
        """The claim as a task file spells it."""
        if not self.forced:
            return f"can_win({PLAYERS[self.side]}, {self.moves})"
        return _LETTER[self.verdict] + ("" if self.moves is None else str(self.moves))

    @property
    def side(self) -> int:
        """The winner: 0 for the first player, 1 for the second."""
        return int(self.verdict is Verdict.LOSS)

    @property
    def last_ply(self) -> int:
        """The ply on which the winner makes the last of their moves."""
        return 2 * (self.moves or 0) - (self.verdict is Verdict.WIN)

    def depth(self, last_mover_always_wins: bool) -> float:
        """How many plies must be searched: one more where the loser may be the one to end the game."""
        if self.moves is None:
            return inf
        return self.last_ply + 1 if self.forced and not last_mover_always_wins else self.last_ply


W, L, D = map(Claim, LETTERS.values())
W1, L1, W2, L2, W3, L3 = map(Claim.ending_on, range(1, 7))
UNLUCKY = Claim(Verdict.LOSS, 1, forced=False)  # the second player wins at once after an unlucky first move
