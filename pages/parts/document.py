"""Opening a file of any kind, and picking its games by their numbers."""

import streamlit as st

from pages.parts import inputs
from pages.visitor.desk import Desk
from pages.visitor.guard import paced
from pages.visitor.language import md
from solvers.locale import _

_FILE_SECONDS = 120


def read_upload(desk: Desk) -> None:
    """Call it before drawing anything of the desk or of the task in hand: a file that has come changes them."""
    place = st.empty()

    def show(done: int, total: int) -> None:
        place.progress(min(done / max(total, 1), 1.0), md("Reading the file…"))

    if desk.upload:
        show(0, 1)
        with paced(_FILE_SECONDS):
            desk.read_upload(show)
        place.empty()


def file_button(desk: Desk) -> None:
    inputs.upload(_("Open a file"), "statement-file", desk.receive)
    inputs.problem(desk.refusal)
    if desk.put_away:
        inputs.button(_("Back to the games that you corrected"), "take-out", desk.take_out, "undo", type="tertiary")


def picks_box(desk: Desk) -> None:
    field = inputs.Field("typed-picks", desk.typed_picks, desk.type_picks)
    inputs.text(_("Which games, by their numbers"), field, placeholder="39–45, 52", width=300)
