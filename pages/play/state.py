"""Which of the task's games is played, and from which start."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from pages.parts.matches import TWO_PEOPLE, Matches
from pages.parts.stage import whole_numbers
from pages.visitor import in_hand
from pages.visitor.cache import cached
from pages.visitor.state import State
from solvers.heaps import HeapGame, Task
from solvers.teaching.lesson.opponent import another_start, good_starts, numbers_of, playable_games

KEY = "heap-play"
_good_starts = cached(good_starts)
games_of = cached(playable_games)


@dataclass
class Playing(State):
    LINKED = ("game", "from", "side")

    game: int | None = None  # its place among the task's games; a link may leave that to the count of `numbers`
    numbers: list[int] = field(default_factory=list)  # the start
    chosen_for: int | None = None  # stands for the game that the start is of; None for a link's

    def address(self) -> Mapping[str, object]:
        side = Matches.get().of(KEY).side
        return {"game": self.game or None, "from": ",".join(map(str, self.numbers)) or None, "side": side}

    def follow(self, link: Mapping[str, str]) -> None:
        self.game = next(iter(whole_numbers(link.get("game", ""))), None)
        self.numbers, self.chosen_for = whole_numbers(link.get("from", "")), None
        for side in whole_numbers(link.get("side", ""))[:1]:
            Matches.get().of(KEY).take_side(side if 0 <= side <= TWO_PEOPLE else 0)

    def take_up(self, task: Task) -> HeapGame:
        """The game to play. A start that was chosen for another gives way to a good one."""
        games = [in_hand.game_of(game) for _name, game in games_of(task)]
        if self.game is None or not 0 <= self.game < len(games):
            self.game = next((at for at, game in enumerate(games) if len(game.rules.names) == len(self.numbers)), 0)
        game = games[self.game]
        stamp = zlib.crc32(repr(game.task).encode())
        if self.chosen_for not in (None, stamp) or len(self.numbers) != len(game.rules.names):
            self.numbers = numbers_of(game, _good_starts(game)[0])
        self.chosen_for = stamp
        return game

    def draw_start(self, game: HeapGame) -> None:
        starts = [numbers_of(game, start) for start in _good_starts(game)]
        self.numbers = another_start(starts, self.numbers)
