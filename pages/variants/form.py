"""The teacher's choices, and the order that they add up to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from pages.parts import inputs
from pages.parts.document import file_button, picks_box, read_upload
from pages.shell.menu import page_link
from pages.variants.making import Order
from pages.variants.state import MAX_COUNT, Variants
from pages.variants.students import show_students
from pages.visitor.desk import Desk
from pages.visitor.guard import guarded
from pages.visitor.in_hand import InHand
from pages.visitor.language import as_html, language, md
from pages.visitor.session import visitor
from solvers.core.errors import InputError
from solvers.heaps import Task
from solvers.locale import Text, _
from solvers.statements import FoundGame, games_in_text
from solvers.statements.writing import write_rules
from solvers.teaching import variants
from solvers.teaching.variants import BATTLE_LEVELS, FORMS, KINDS, LEVELS
from solvers.teaching.variants.settings import MAX_SEED

_SOURCES = {
    "new": _("New tasks"),
    "like": _("Like my task"),
    "own": _("My task itself"),
    "texts": _("From my statements"),
    "battles": _("Battles"),
    "open": _("Open a saved set"),
}


def show_form(state: Variants) -> Order | None:
    """The order, once nothing is missing and the teacher has asked for it."""
    desk = Desk.get()
    with st.container():
        has_come = desk.upload is not None
        read_upload(desk)
    if has_come and not desk.refusal:  # a file with one game becomes the task in hand
        state.choose_source("document" if desk.entries else "own")

    def choose(source: str) -> None:
        state.choose_source("document" if source == "texts" and desk.entries and not state.texts else source)

    field = inputs.Field("variants-source", "texts" if state.source == "document" else state.source, choose)
    source = inputs.choice(_("Where the tasks come from"), field, _SOURCES, "buttons")
    with st.container(key=f"variants-from-{source}"):
        if source == "open":
            inputs.upload(_("The file set.json from an earlier set"), "variants-set", state.open_set)
            return Order(variants.open_set, state.saved) if state.saved else None
        if source == "own":
            task = _task_in_hand()
            return Order(variants.set_of_task, task, notes=Desk.get().cautions()) if task else None
        return _statements(state, desk) if source == "texts" else _generated(state, source)


def _generated(state: Variants, source: str) -> Order | None:
    games, students = st.columns([3, 2], gap="medium")
    with games:
        task = _task_in_hand() if source == "like" else None
        if source == "like" and not task:
            return None
        _games(state, source, task)
    with students:
        names = show_students(state)
    # The button is not under the list, which grows as it is read and would push it from under a click.
    with games:
        with st.container(horizontal=True):
            hint = md("The same seed and settings give the same set. It is printed on the key only.")
            inputs.number(_("Seed of the set"), inputs.bind(state, "seed"), 0, MAX_SEED, help=hint, width=170)
            if not names:
                inputs.number(_("How many variants"), inputs.bind(state, "count"), 1, MAX_COUNT, width=170)
        _make_button(state, _("Make the variants"))
    if not state.made or names is None or (source == "new" and not state.kinds):
        return None
    make = variants.generate_battles if source == "battles" else variants.generate_set
    return Order(make, state.settings(task), names, Desk.get().cautions() if task else ())


def _make_button(state: Variants, label: Text) -> None:
    def make() -> None:
        if visitor().screen.has_refused_input():
            raise InputError(_("correct the marked field first"))
        state.make()

    with st.container():
        if not state.made:
            inputs.button(label, "variants-make", make, type="primary")


def _games(state: Variants, source: str, task: Task | None) -> None:
    if source == "new":
        error = None if state.kinds else _("choose at least one kind of game")
        with st.container():
            inputs.choices(_("Kinds of game (choose one or more)"), inputs.bind(state, "kinds"), KINDS, error)
            if len({kind.startswith("two") for kind in state.kinds}) > 1:
                st.caption(md("Two heaps take longer to solve than one. For a graded test, choose one or the other."))
    if task:
        st.caption(md("The rules and the questions stay; the numbers change."))
    else:
        levels = BATTLE_LEVELS if source == "battles" else LEVELS
        inputs.choice(_("How hard"), inputs.bind(state, "level"), levels, "buttons")
    if source == "new" or (task and not task.questions):
        inputs.choice(_("The wording of task 19"), inputs.bind(state, "form"), FORMS, "radio")


def _task_in_hand() -> Task | None:
    hand = InHand.open()
    if hand.unconfirmed:
        st.info(md("The statement of your task was not fully understood. Finish and confirm its rules first."))
    else:
        with st.container(border=True), guarded():
            show_lines(write_rules(hand.task, language()).splitlines())
    page_link("heaps", md("Change my task"), "edit")
    return None if hand.unconfirmed else hand.task


def _statements(state: Variants, desk: Desk) -> Order | None:
    """The games of the open document, or else pasted ones."""
    with st.container():
        file_button(desk)
    if state.source == "document" and desk.entries:
        count = len(desk.entries)
        st.markdown(md("**{title}**: {n} {n:game|games}", title=desk.title or _("Your text"), n=count))
        with st.container():
            picks_box(desk)
        with st.container(horizontal=True, vertical_alignment="center"):
            page_link("heaps", md("Look through the games and repair them"), "edit")
            paste = partial(state.choose_source, "texts")
            inputs.button(_("Paste other statements"), "variants-paste", paste, "content_paste", type="tertiary")
        with st.container(), st.spinner(md("Reading the file…")):
            games = tuple(replace(game, reading=None) for game in desk.picked_games())
        return Order(_keys_of_games, games)
    with st.container():
        if desk.entries:
            label = _("Take the games of “{title}”", title=desk.title or _("Your text"))
            inputs.button(label, "variants-document", partial(state.choose_source, "document"), "description")
    label = _("Or paste the statements, in Russian, one after another")
    inputs.text_area(label, inputs.bind(state, "texts"), height=220)
    _make_button(state, _("Make the keys"))
    return Order(_keys_of_text, state.texts) if state.made else None


def _keys_of_games(games: Sequence[FoundGame], progress: variants.Progress) -> variants.ClassSet:
    return variants.set_of_games(games, progress, MAX_COUNT)


def _keys_of_text(text: str, progress: variants.Progress) -> variants.ClassSet:
    return _keys_of_games(games_in_text(text), progress)


def show_lines(lines: list[str]) -> None:
    if lines:
        st.html("".join(f'<p style="margin:0 0 .25rem">{as_html(line)}</p>' for line in lines))
