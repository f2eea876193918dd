"""A document's games as a table, and where the picked ones go."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from pages.parts import inputs
from pages.parts.document import file_button, picks_box
from pages.shell.chrome import asset
from pages.shell.menu import page_link
from pages.solve.state import Brief, View
from pages.visitor import embargo, links
from pages.visitor.desk import Desk
from pages.visitor.guard import BusyError, guarded
from pages.visitor.language import as_html, md, t
from pages.visitor.session import scroll_to
from solvers.core.errors import InputError
from solvers.core.links import pack
from solvers.heaps import Task, dump_task, solve
from solvers.heaps.views.summary import rules_summary
from solvers.locale import _, joined, verbatim
from solvers.statements import FoundGame

_GAME_SECONDS = 10
_MOST_VALUES, _MOST_LETTERS = 8, 160
_component = st.components.v2.component(
    "kamni_games",
    html='<div class="k-table k-games" role="region" tabindex="0"></div>',
    js=asset("solve/games.js"),
    isolate_styles=False,
)


@dataclass(frozen=True)
class _Row:
    game: FoundGame
    brief: Brief

    @property
    def needs_look(self) -> bool:
        return self.game.needs_look or bool(self.game.warnings or self.brief.warnings)


def games_table(desk: Desk, view: View) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{md(verbatim(desk.title) if desk.title else _('The pasted text'))}**")
        file_button(desk)
        inputs.button(_("Close the list of games"), "close-games", desk.close, "close", type="tertiary")
    rows = _rows(desk, view)
    doubtful = [row for row in rows if row.needs_look]
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(md("{n} {n:game|games} found. Click one to see it solved, or to correct it.", n=len(rows)))
        if doubtful:
            inputs.toggle(_("Only the {n} to look at", n=len(doubtful)), inputs.bind(view, "only_doubtful"))
    markup = _markup(desk, doubtful if doubtful and view.only_doubtful else rows)
    inputs.listen("games", _act)
    data = {"markup": markup, "title": t("The games of the document"), "picks": desk.picks, "opened": desk.opened}
    _component(key="games", data=data, on_act_change=lambda: None)
    with st.container(), guarded():
        _going_on(desk, view)


def _rows(desk: Desk, view: View) -> list[_Row]:
    """Each game has its own time, so a heavy one costs no other. What is done outlives a click that stops the run."""
    place, rows = st.empty(), []
    for at in range(1, len(desk.entries) + 1):
        with guarded(_GAME_SECONDS):
            game = desk.game(at)
            if game.task and game.task not in view.briefs:
                place.progress(at / len(desk.entries), md("Solving…"))
                view.briefs[game.task] = _brief(game.task)
            opening = verbatim(" ".join(game.text.split())[:_MOST_LETTERS] + "…")
            rows.append(_Row(game, view.briefs[game.task] if game.task else Brief(opening)))
    place.empty()
    view.briefs = {row.game.task: row.brief for row in rows if row.game.task}
    return [_declined(row) if row.game.task and embargo.is_declined(row.game.task) else row for row in rows]


def _declined(row: _Row) -> _Row:
    return _Row(row.game, Brief(row.brief.rules, warnings=(embargo.DECLINED,)))


def _brief(task: Task) -> Brief:
    try:
        solution = solve(task)
    except BusyError:
        raise
    except InputError as error:
        return Brief(rules_summary(task), warnings=(error.text,))
    answers = tuple((name, _values(values)) for name, values in solution.values.items())
    return Brief(rules_summary(task), answers, tuple(solution.warnings))


def _values(values: list[int]) -> str:
    return " ".join(map(str, values[:_MOST_VALUES])) + (" …" if len(values) > _MOST_VALUES else "") or "—"


def _markup(desk: Desk, rows: list[_Row]) -> str:
    titles = (_("Pick"), _("No."), _("The rules in short"), _("Answers"), _("Needs a look?"))
    head = "".join(f'<th scope="col">{as_html(title)}</th>' for title in titles)
    body = "".join(_row_markup(row, desk.entries[row.game.place - 1].is_repaired) for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _row_markup(row: _Row, is_repaired: bool) -> str:
    game, name = row.game, as_html(_("Game {label}", label=row.game.label))
    error = game.reading.obstacles[0] if game.reading and game.reading.obstacles else game.error
    causes = [*filter(None, [error]), *game.warnings, *row.brief.warnings]
    state = as_html(_("corrected by you") if is_repaired else _("read in full"))
    if row.needs_look:
        cause = t(joined(_("{text:cap}", text=cause) for cause in causes))
        shown = cause[:_MOST_LETTERS] + ("…" if len(cause) > _MOST_LETTERS else "")
        state = f'<span class="k-badge k-look">{as_html(_("Look"))}</span> {as_html(shown)}'
    cells = (
        f'<label><input type="checkbox" id="pick-game-{game.place}" aria-label="{name}"></label>',
        f'<button id="open-game-{game.place}" aria-label="{name}">{as_html(game.label)}</button>',
        as_html(row.brief.rules),
        "".join(f"<div>{as_html(question)}: <b>{values}</b></div>" for question, values in row.brief.answers),
        state,
    )
    return f'<tr data-place="{game.place}">{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'


def _act(event: Any) -> None:
    desk, place = Desk.get(), event["place"]
    if place not in range(1, len(desk.entries) + 1):
        return
    if "picked" in event:
        desk.pick(place, bool(event["picked"]))
    else:
        desk.open_game(place)
        scroll_to("statement")


def _going_on(desk: Desk, view: View) -> None:
    games = desk.picked_games()
    with st.container(horizontal=True, vertical_alignment="bottom", key="picked-games"):
        picks_box(desk)
        count = _("picked: {n}", n=len(games)) if desk.picks else _("all {n}", n=len(games))
        page_link("variants", md("The key and worksheets ({count})", count=count), "print", source="document")
    tasks = {game.label: pack(dump_task(game.task)) for game in games if game.task and game.task.questions}
    with inputs.section(_("Practice on these games"), inputs.bind(view, "practice_open"), "school") as is_open:
        if is_open:
            with st.container(horizontal=True, gap="xsmall"):
                for label, token in tasks.items():
                    page_link("practice", md(verbatim(label)), "school", task=token)
            st.caption(md("Links for students. The answers are hidden."))
            lines = (f"{label}: {links.address('practice', task=token)}" for label, token in tasks.items())
            st.code("\n".join(lines), language=None, height=160)
