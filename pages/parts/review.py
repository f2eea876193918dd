"""What is said of a wrong answer, and the game that lets the student see it for themselves."""

from dataclasses import dataclass, field
from functools import partial

import streamlit as st

from pages.parts import inputs
from pages.parts.matches import TWO_PEOPLE
from pages.parts.play import play
from pages.parts.stones import draw_heaps
from pages.visitor.cache import cached
from pages.visitor.language import as_html, md
from pages.visitor.state import State
from solvers.core.play import WinOrLose
from solvers.heaps import Task
from solvers.heaps.language.model import Query
from solvers.locale import _
from solvers.teaching.practice import SLIP_NAMES, Remark, Review, feedback_game

_game = cached(feedback_game)


@dataclass
class OpenGames(State):
    by_key: dict[str, bool] = field(default_factory=dict)


def show_review(task: Task, query: Query, review: Review, key: str) -> None:
    if review.slips:
        if len(review.slips) == 1:
            lead = md("**The likely slip.** Solving the task with it gives exactly your answer.")
        else:
            lead = md("**Likely slips.** Solving the task with any one of them gives exactly your answer.")
        lines = [md("- **{name}.** {text}", name=SLIP_NAMES[slip.kind], text=slip.text) for slip in review.slips]
        st.warning("\n".join([lead, "", *lines]), icon=":material/search:")
    for number, remark in enumerate(review.remarks):
        st.markdown(md(remark.text))
        if remark.proof:
            items = "".join(f'<li style="margin-left:{1.2 * at}em">{as_html(line)}</li>' for at, line in remark.proof)
            st.html(f'<ul class="k-strategy">{items}</ul>')
        _offer_game(task, query, remark, f"practice-play-{key}-{number}")


def _offer_game(task: Task, query: Query, remark: Remark, key: str) -> None:
    if remark.start is None:
        return
    label = _("Play it out from {start}", start=remark.start)
    open_games = OpenGames.get().by_key
    is_open = inputs.Field(key, open_games.get(key, False), partial(open_games.__setitem__, key))
    with inputs.section(label, is_open, "sports_esports") as opened:
        if not opened:
            return
        if remark.side is None:
            st.caption(md("Move for both players, and try to end the game as the question says."))
        else:
            st.caption(md("You play for {player}. Try to win as the question says.", player=task.names[remark.side]))
        play(
            WinOrLose(_game(task, query), task.names),
            remark.start,
            lambda position: draw_heaps(position.heaps),
            key=f"{key}-game",
            game=(task, query.question),
            note=lambda step: step.option.position,
            side=TWO_PEOPLE if remark.side is None else remark.side,
        )
