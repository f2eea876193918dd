"""Answers that were given on paper or in a form service: a file, or pasted cells."""

from functools import partial

import streamlit as st

from pages.classroom.state import Lectern
from pages.parts import inputs
from pages.visitor.language import md, t
from solvers.locale import _, listed
from solvers.teaching.classroom.records import ClassTest
from solvers.teaching.classroom.teacher import Intake

_PROBLEMS_SHOWN = 20


def show_paper(state: Lectern, test: ClassTest) -> None:
    names = list(dict.fromkeys(name for variant in test.class_set.variants for name in variant.answers))
    st.markdown(
        md(
            "Open the filled marking.xlsx, or paste a table from a spreadsheet or a form service. It needs a heading "
            "row with the columns “Variant” or “Name”, and {names}.",
            names=listed(names),
        )
    )
    inputs.upload(_("Open a table of answers"), "class-file", state.take_file)
    field = inputs.Field("class-table", state.tables.get(test.id, ""), state.paste)
    inputs.text_area(_("Or paste its cells"), field, height=220, placeholder="; ".join([t("Student's name"), *names]))
    inputs.button(_("Mark these answers"), "class-take", state.take_table, type="primary")
    if state.intake:
        _show_intake(state.intake)
        inputs.button(_("See the results"), "class-see", partial(setattr, state, "view", "results"), "arrow_forward")


def _show_intake(intake: Intake) -> None:
    if intake.taken:
        st.success(
            md("Papers marked: {n}. Earlier ones replaced: {replaced}.", n=intake.taken, replaced=intake.replaced)
        )
    if intake.problems:
        lead = md("**Rows left out: {n}.** Correct them above, and mark the table again.", n=len(intake.problems))
        lines = [f"- {md(problem)}" for problem in intake.problems[:_PROBLEMS_SHOWN]]
        st.warning("\n".join([lead, "", *lines]), icon=":material/warning:")
