"""Playing a heap game: the choice of a start, and the match itself."""

import random
from dataclasses import replace

import streamlit as st

from pages.parts import controls, stage
from pages.parts.picture import LARGEST_TYPED
from pages.parts.play import play
from pages.parts.stones import draw_heaps
from pages.shell.menu import page_link
from pages.visitor import address, in_hand
from pages.visitor.cache import cached
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.core.play import Match
from solvers.heaps import HeapGame, Position, Task
from solvers.heaps.views.summary import rules_summary
from solvers.heaps.wording.options import ORDINALS
from solvers.locale import Text, _, verbatim
from solvers.teaching.lesson.opponent import good_starts, heap_contest, is_guessing

_KEY = "heap-play"
_good_starts = cached(good_starts)


def play_link(game: HeapGame, position: Position) -> None:
    """A link to playing the task in hand from a start."""
    query = {"task": in_hand.link_token(), "from": _in_address(_numbers(game, position))}
    query |= {"projector": "1"} if stage.on_projector() else {}
    page_link("play", md("Play from {position}", position=position), "sports_esports", **query)


def heap_match(game: HeapGame, start: Position, key: str, side: int | None = None) -> Match[Position]:
    """The shared play widget with heaps drawn. It says so where the opponent cannot be perfect."""

    def draw(position: Position) -> None:
        many = len(position.heaps) > 1
        draw_heaps(position.heaps, _heap_names(game) if many else ())
        if many:
            st.markdown(md("Stones in all: **{n}**", n=sum(position.heaps)))

    match = play(heap_contest(game), start, draw, key=key, game=game.task, side=side)
    with guarded():
        if is_guessing(game, match.position):
            st.caption(md("The game is too long to be solved from here, so the computer may not find the best move."))
        if any(step.before == match.position for step in match.steps):
            st.caption(md("This position has come up before: the game can go round for ever."))
    return match


def show_play(task: Task) -> None:
    """The task's game from the start that the visitor chooses."""
    with st.container(horizontal=True, vertical_alignment="center", key="play-rules"):
        st.markdown(md(rules_summary(task)), width="stretch")
        query = {"task": in_hand.link_token(), "mode": "reveal"} | ({"projector": "1"} if stage.on_projector() else {})
        page_link("lesson", md("Reveal it layer by layer"), "layers", **query)
        stage.projector_switch()
    with guarded():
        with st.container(horizontal=True, vertical_alignment="bottom"):
            asked = address.new_numbers("from")
            game = _chosen_game(replace(task, move_limit=None), asked)
            start = _chosen_start(game, asked)
        for side in address.new_numbers("side")[:1]:
            st.session_state[f"{_KEY}-side"] = side
        with st.container(key="heap-match"):
            heap_match(game, start, _KEY)
        address.put("side", st.session_state[f"{_KEY}-side"])


def _chosen_game(task: Task, asked: list[int]) -> HeapGame:
    """Questions with starts of their own may have other numbers of heaps."""
    games: dict[int, HeapGame] = {}
    for question in [None, *(question for question in task.questions if question.start)]:
        game = in_hand.game_of(task, question)
        games.setdefault(game.rules.heaps, game)
    if len(games) == 1:
        return next(iter(games.values()))
    for heaps, game in games.items():
        if len(game.rules.names) == len(asked):
            st.session_state["play-heaps"] = heaps
    return games[controls.choice(_("How many heaps"), "play-heaps", {n: verbatim(n) for n in games}, "buttons")]


def _chosen_start(game: HeapGame, asked: list[int]) -> Position:
    """Boxes for the heaps, and for any unknowns that the rules name."""
    keys = [f"play-start-{name}" for name in game.rules.names]

    def begin(numbers: list[int]) -> None:
        st.session_state.update(dict(zip(keys, numbers, strict=True)))

    if len(asked) == len(keys):
        begin(asked)
    elif st.session_state.get("play-of") != game.task:
        begin(_numbers(game, _good_starts(game)[0]))
    st.session_state["play-of"] = game.task
    if st.session_state.pop("play-another", False):
        now = [st.session_state[key] for key in keys]
        others = [numbers for start in _good_starts(game) if (numbers := _numbers(game, start)) != now]
        begin(random.choice(others or [now]))
    if not stage.on_projector():
        for key, label in zip(keys, [*_heap_names(game), *map(verbatim, game.rules.unknowns)], strict=True):
            if st.session_state[key] <= LARGEST_TYPED:
                controls.number(label, key, 0, 0, LARGEST_TYPED, width=160)
        wish = {"play-another": True}
        st.button(md("Another start"), on_click=st.session_state.update, args=(wish,), icon=":material/casino:")
    numbers, heaps = [st.session_state[key] for key in keys], game.rules.heaps
    address.put("from", _in_address(numbers))
    return game.position(numbers[:heaps], **dict(zip(game.rules.unknowns, numbers[heaps:], strict=True)))


def _heap_names(game: HeapGame) -> list[Text]:
    if game.rules.heaps == 1:
        return [_("Stones at the start")]
    return [_("{nth} heap", nth=nth) for nth in ORDINALS[: game.rules.heaps]]


def _numbers(game: HeapGame, start: Position) -> list[int]:
    return [*start.heaps, *start.context[: len(game.rules.unknowns)]]


def _in_address(numbers: list[int]) -> str:
    return ",".join(map(str, numbers))
