"""Playing a heap game: the choice of a start, and the match itself."""

import streamlit as st

from pages.parts import inputs, stage
from pages.parts.heap_play import heap_match, heap_names
from pages.parts.picking import LARGEST_TYPED
from pages.play.state import KEY, Playing, games_of
from pages.shell.menu import page_link
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.heaps import HeapGame, Task
from solvers.heaps.views.summary import rules_summary
from solvers.locale import _, verbatim
from solvers.teaching.lesson.opponent import start_from


def show_play(task: Task) -> None:
    """The task's game from the start that the visitor chooses."""
    with st.container(horizontal=True, vertical_alignment="center", key="play-rules"):
        st.markdown(md(rules_summary(task)), width="stretch")
        stage.statement_button(task)
        page_link("lesson", md("Reveal it layer by layer"), "layers", mode="reveal")
        stage.projector_switch()
        playing = Playing.open()
    with guarded():
        game = playing.take_up(task)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            if len(names := {at: name for at, (name, _game) in enumerate(games_of(task))}) > 1:
                inputs.choice(_("Which game"), inputs.bind(playing, "game"), names, "buttons")
            if not stage.on_projector():
                _start_boxes(game, playing)
        with st.container(key="heap-match"):
            heap_match(game, start_from(game, playing.numbers), KEY)


def _start_boxes(game: HeapGame, playing: Playing) -> None:
    """For the heaps, and for any unknowns that the rules name."""
    least = -LARGEST_TYPED if game.task.negative else 0
    for at, label in enumerate([*heap_names(game), *map(verbatim, game.rules.unknowns)]):
        if abs(playing.numbers[at]) <= LARGEST_TYPED:
            with st.container(width=160):  # a message stays under its own box
                inputs.number(label, inputs.bind(playing.numbers, at, f"start-{at}"), least, LARGEST_TYPED)
    inputs.button(_("Another start"), "play-another", lambda: playing.draw_start(game), "casino")
