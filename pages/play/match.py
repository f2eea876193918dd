"""Playing a heap game: the choice of a start, and the match itself."""

import streamlit as st

from pages.parts import controls, stage
from pages.parts.board import LARGEST_TYPED
from pages.parts.heap_play import heap_match, heap_names
from pages.shell.menu import page_link
from pages.visitor import address, in_hand
from pages.visitor.cache import cached
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.heaps import HeapGame, Position, Task
from solvers.heaps.views.summary import rules_summary
from solvers.locale import _, verbatim
from solvers.teaching.lesson.opponent import another_start, good_starts, numbers_of, playable_games, start_from

_KEY = "heap-play"
_good_starts = cached(good_starts)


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
            game = _chosen_game(task, asked)
            start = _chosen_start(game, asked)
        for side in address.new_numbers("side")[:1]:
            st.session_state[f"{_KEY}-side"] = side
        with st.container(key="heap-match"):
            heap_match(game, start, _KEY)
        address.put("side", st.session_state[f"{_KEY}-side"])


def _chosen_game(task: Task, asked: list[int]) -> HeapGame:
    names, tasks = zip(*playable_games(task), strict=True)
    games = list(map(in_hand.game_of, tasks))
    if len(games) == 1:
        return games[0]
    for at, game in reversed(list(enumerate(games))):
        if len(game.rules.names) == len(asked):
            st.session_state["play-game"] = at
    return games[controls.choice(_("Which game"), "play-game", dict(enumerate(names)), "buttons")]


def _chosen_start(game: HeapGame, asked: list[int]) -> Position:
    """Boxes for the heaps, and for any unknowns that the rules name."""
    keys = [f"play-start-{name}" for name in game.rules.names]

    def begin(numbers: list[int]) -> None:
        st.session_state.update(dict(zip(keys, numbers, strict=True)))

    if len(asked) == len(keys):
        begin(asked)
    elif st.session_state.get("play-of") != game.task:
        begin(numbers_of(game, _good_starts(game)[0]))
    st.session_state["play-of"] = game.task
    if st.session_state.pop("play-another", False):
        now = start_from(game, [st.session_state[key] for key in keys])
        begin(numbers_of(game, another_start(_good_starts(game), now)))
    if not stage.on_projector():
        for key, label in zip(keys, [*heap_names(game), *map(verbatim, game.rules.unknowns)], strict=True):
            if st.session_state[key] <= LARGEST_TYPED:
                controls.number(label, key, 0, 0, LARGEST_TYPED, width=160)
        wish = {"play-another": True}
        st.button(md("Another start"), on_click=st.session_state.update, args=(wish,), icon=":material/casino:")
    numbers = [st.session_state[key] for key in keys]
    address.put("from", ",".join(map(str, numbers)))
    return start_from(game, numbers)
