"""A match of a heap game, and the link to one."""

from collections.abc import Callable

import streamlit as st

from pages.parts.play import play
from pages.parts.stones import draw_heaps
from pages.shell.menu import page_link
from pages.visitor import in_hand
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.core.play import Match
from solvers.heaps import HeapGame, Position
from solvers.heaps.language.model import Setup
from solvers.heaps.wording.options import ORDINALS
from solvers.locale import Text, _
from solvers.teaching.lesson.opponent import heap_contest, is_guessing, numbers_of, playable_games


def play_link(game: HeapGame, position: Position) -> None:
    """A link to playing the task in hand from a start."""
    query = {"from": ",".join(map(str, numbers_of(game, position)))}
    games = [other for _name, other in playable_games(in_hand.InHand.get().task)]
    if at := next(
        (at for at, other in enumerate(games) if Setup.parse(other).rules == Setup.parse(game.task).rules), 0
    ):
        query["game"] = str(at)
    page_link("play", md("Play from {position}", position=position), "sports_esports", **query)


def heap_match(
    game: HeapGame,
    start: Position,
    key: str,
    side: int | None = None,
    then: Callable[[Match[Position]], None] | None = None,
) -> Match[Position]:
    """The shared play widget with heaps drawn. It says so where the opponent cannot be perfect."""

    def draw(position: Position) -> None:
        many = len(position.heaps) > 1
        draw_heaps(position.heaps, heap_names(game) if many else ())
        if many:
            st.markdown(md("Stones in all: **{n}**", n=sum(position.heaps)))

    match = play(heap_contest(game), start, draw, key=key, game=game.task, side=side, then=then)
    with guarded():
        if is_guessing(game, match.position):
            st.caption(md("The game is too long to be solved from here, so the computer may not find the best move."))
        if any(step.before == match.position for step in match.steps):
            st.caption(md("This position has come up before: the game can go round for ever."))
    return match


def heap_names(game: HeapGame) -> list[Text]:
    if game.rules.heaps == 1:
        return [_("Stones at the start")]
    return [_("{nth} heap", nth=nth) for nth in ORDINALS[: game.rules.heaps]]
