"""The one palette, safe for colour-blind readers: blue for the first player, orange for the second, grey otherwise."""

from dataclasses import dataclass
from functools import cache, lru_cache

from solvers.core.outcomes import PETYA_AND_VANYA, Outcome, Players, Verdict, initials
from solvers.locale import Text, _

# Paler as the win gets longer; the last serves all longer wins.
PLAYER_COLOURS = (
    ("#0b62a4", "#62a9dd", "#a6cfec", "#d9eaf7"),
    ("#b84a00", "#f29a3f", "#f9c78f", "#fde9d0"),
)
FINAL, DRAW, UNDECIDED = "#55595f", "#b9bcc1", "#e6e7e9"
CHOCOLATE = "#6b4226"
DARK, LIGHT, MARK = "#14171a", "#ffffff", "#d6249f"  # the two inks; the outline of an answer or an edit
# For small numbers with no order, such as Grundy numbers. 0 is a loss, so it has the second player's hue.
NUMBER_COLOURS = ("#b84a00", "#0b62a4", "#62a9dd", "#00795a", "#e9dd62", "#d597b9", "#a6cfec", "#d9eaf7")


@dataclass(frozen=True)
class Shade:
    """A colour, the short label that goes with it, and what a legend says it means."""

    fill: str
    label: Text
    meaning: Text

    @property
    def ink(self) -> str:
        return ink(self.fill)


@cache
def ink(fill: str) -> str:
    """The text colour that is readable on a fill."""
    red, green, blue = (int(fill[at : at + 2], 16) for at in (1, 3, 5))
    return LIGHT if 0.299 * red + 0.587 * green + 0.114 * blue < 125 else DARK


@lru_cache(maxsize=1024)
def shade(outcome: Outcome, players: Players = PETYA_AND_VANYA, turn: int = 0) -> Shade:
    """How an outcome is shown. Long wins share one shade, so that a legend stays short."""
    winner = outcome.winner(turn)
    if winner is None:
        fill = DRAW if outcome.verdict is Verdict.DRAW else UNDECIDED
        return Shade(fill, outcome.label(), outcome.describe())
    if outcome.plies == 0:
        return Shade(FINAL, _("end"), _("the game is over"))
    colours = PLAYER_COLOURS[winner]
    if (outcome.moves or 0) >= len(colours):
        label = _("{initial}{moves}", initial=initials(players)[winner], moves=f"{len(colours)}+")
        return Shade(
            colours[-1], label, _("{player} wins in {n} moves or more", player=players[winner], n=len(colours))
        )
    return Shade(
        colours[max((outcome.moves or 0) - 1, 0)], outcome.label(players, turn), outcome.describe(players, turn)
    )


def number_shade(number: int) -> Shade:
    """How a Grundy number is shown; large ones share a shade."""
    last = len(NUMBER_COLOURS) - 1
    label = _("{n}", n=number if number < last else f"{last}+")
    if number == 0:
        return Shade(NUMBER_COLOURS[0], label, _("the player to move loses"))
    return Shade(NUMBER_COLOURS[min(number, last)], label, _("the player to move wins"))
