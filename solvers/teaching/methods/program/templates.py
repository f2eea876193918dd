"""The two forms of the recursion that students are taught. They differ only in how they count moves."""

from dataclasses import dataclass

from solvers.locale import Text, _


@dataclass(frozen=True)
class Template:
    """Pieces of Python. "We" are the player who is to win."""

    title: Text
    about: Text
    counters: str
    next_counters: str
    first_counters: str  # with {} for the number of moves
    we_moved: str
    they_moved: str
    our_turn: str
    at_limit: str
    past_limit: str


SHORT = Template(
    title=_("Moves left"),
    about=_(
        "Can our player force a win within m moves, counting both players' moves? "
        "When m is odd it is our player's turn."
    ),
    counters="m",
    next_counters="m - 1",
    first_counters="{}",
    we_moved="m % 2 == 0",
    they_moved="m % 2 == 1",
    our_turn="m % 2 == 1",
    at_limit="m == 0",
    past_limit="m < 0",
)
UPWARD = Template(
    title=_("Moves already made"),
    about=_("n moves have been made. Can our player, who makes move number m of the game, force a win by that move?"),
    counters="n, m",
    next_counters="n + 1, m",
    first_counters="0, {}",
    we_moved="n % 2 == m % 2",
    they_moved="n % 2 != m % 2",
    our_turn="(n + 1) % 2 == m % 2",
    at_limit="n == m",
    past_limit="n > m",
)
TEMPLATES = {"short": SHORT, "upward": UPWARD}
