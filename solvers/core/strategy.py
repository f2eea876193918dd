"""The strategy tree as the exam wants it: one move for the winner, every reply for the loser."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic

from solvers.core.game import Game, P, best_options
from solvers.core.outcomes import Outcome, Players, Verdict
from solvers.core.pacing import checkpoint
from solvers.locale import Text, _

MAX_NODES = 300


@dataclass(frozen=True)
class Strategy(Generic[P]):
    """A position, the move that led to it (None at the root), and what follows."""

    position: P
    outcome: Outcome
    move: Text | None
    children: tuple["Strategy[P]", ...]

    @property
    def cut(self) -> bool:
        """Whether the game goes on past this leaf. `strategy` continues it from its position."""
        return not self.children and self.outcome.plies != 0

    def walk(self, path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], "Strategy[P]"]]:
        """Every node, parents first, with the indices of the children that lead to it."""
        stack = [(path, self)]
        while stack:
            path, node = stack.pop()
            yield path, node
            stack += [((*path, index), child) for index, child in reversed(list(enumerate(node.children)))]


def strategy(game: Game[P], position: P, move_limit: int | None = None, most: int = MAX_NODES) -> Strategy[P]:
    """The tree from a position, cut after `move_limit` moves of the winner and at about `most` nodes.

    Where nobody is known to win, it is the position alone.
    """
    nodes: list[tuple[P, Outcome, Text | None, list[int]]] = [(position, game.outcome(position), None, [])]
    queue = deque([(0, 0)])
    first_to_move = nodes[0][1].verdict is Verdict.WIN
    while queue:
        checkpoint()
        index, ply = queue.popleft()
        position, outcome, _move, children = nodes[index]
        # A branch is cut only after a move of the winner, and not where the loser's next move ends the game.
        spent = move_limit is not None and (ply + first_to_move) // 2 >= move_limit and outcome.plies != 1
        if not outcome.decisive or (outcome.verdict is Verdict.LOSS and (spent or len(nodes) >= most)):
            continue
        for option in best_options(game, position)[:1] if outcome.verdict is Verdict.WIN else game.options(position):
            children.append(len(nodes))
            queue.append((len(nodes), ply + 1))
            nodes.append((option.position, game.outcome(option.position), option.move, []))
    built: dict[int, Strategy[P]] = {}
    for index, (position, outcome, move, children) in reversed(list(enumerate(nodes))):
        built[index] = Strategy(position, outcome, move, tuple(built.pop(child) for child in children))
    return built[0]


def in_words(
    tree: Strategy[P], players: Players, turn: int = 0, show: Callable[[P], object] = str
) -> list[tuple[int, Text]]:
    """The tree as sentences, each with its level of indentation. `turn` is who moves at the root."""
    winner = tree.outcome.winner(turn)
    if winner is None:
        return []
    player, other = players[winner], players[1 - winner]
    lines = []
    for path, node in tree.walk():
        by_winner = (turn + len(path)) % 2 != winner
        if not path or (by_winner and len(path) > 1):
            continue
        last = node if by_winner or not node.children else node.children[0]
        step = _(
            "{player} should {move}, getting {position}", player=player, position=show(last.position), move=last.move
        )
        if not by_winner:
            case = _("If {other} gets {position}", other=other, position=show(node.position))
            step = _("{case}, {step}", case=case, step=step) if node.children else case
        level = (len(path) - 1 + (turn == winner)) // 2
        if last.children:
            lines.append((level, _("{step}. Then:", step=step)))
        elif last.cut:
            lines.append((level, _("{step}; {player} goes on to win.", step=step, player=player)))
        elif last is node and not by_winner:
            lines.append((level, _("{step}, the game is over and {player} wins.", step=step, player=player)))
        else:
            lines.append((level, _("{step}, and win.", step=step)))
    return lines
