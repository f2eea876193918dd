"""What the page of Mastermind remembers, and its acts."""

import random
from dataclasses import dataclass, field

from pages.visitor.cache import cached
from pages.visitor.settings import Settings
from solvers.core.errors import InputError
from solvers.locale import _
from solvers.puzzles.mastermind import Mastermind, Reply, reply

MAX_GUESSES = 30

_game = cached(Mastermind)


@dataclass
class Codes(Settings):
    """`seed` picks Kamni's code, so a link gives a whole circle the same one."""

    LINKED = ("code",)
    SHARED = ("places", "colours", "distinct", "guesser", "seed")

    places: int = 4
    colours: int = 6
    distinct: bool = False
    guesser: str = "user"
    seed: int = field(default_factory=lambda: random.randrange(10**9))
    typed: str = ""
    guesses: list[str] = field(default_factory=list)  # the user's
    replies: list[tuple[str, int, int]] = field(default_factory=list)  # Kamni's guesses, with the user's bulls and cows
    bulls: int = 0
    cows: int = 0

    @property
    def game(self) -> Mastermind:
        return _game(self.places, self.colours, self.distinct)

    @property
    def secret(self) -> str:
        return random.Random(self.seed).choice(self.game.codes)

    @property
    def history(self) -> tuple[tuple[str, Reply], ...]:
        if self.guesser == "user":
            return tuple((guess, reply(self.secret, guess)) for guess in self.guesses)
        return tuple((guess, Reply(bulls, cows)) for guess, bulls, cows in self.replies)

    def clear(self) -> None:
        self.guesses, self.replies, self.bulls, self.cows = [], [], 0, 0

    def take_rules(self, distinct: bool) -> None:
        self.distinct, self.places, self.colours = distinct, 4, 10 if distinct else 6
        self.clear()

    def start_again(self) -> None:
        if self.guesser == "user":
            self.seed, self.guesses, self.typed = Codes().seed, [], ""
        else:
            self.replies, self.bulls, self.cows = [], 0, 0

    def guess(self) -> None:
        if len(self.guesses) >= MAX_GUESSES:
            raise InputError(_("a game has at most {n} moves", n=MAX_GUESSES))
        self.guesses.append(self.game.parse_code(self.typed))
        self.typed = ""

    def answer(self, guess: str) -> None:
        self.replies.append((guess, self.bulls, self.cows))
        self.bulls = self.cows = 0

    def take_back(self, at: int) -> None:
        del self.replies[at : at + 1]
