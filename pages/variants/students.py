"""The class list: where it is given, and the names that were found in it."""

from contextlib import suppress
from dataclasses import replace

import streamlit as st

from pages.parts import inputs
from pages.variants.state import Variants
from pages.visitor.language import as_html, md, t
from solvers.core.errors import InputError
from solvers.locale import Text, _, verbatim
from solvers.teaching.variants import read_class_list

_NAMES = "margin:0;max-height:11rem;overflow-y:auto;font-size:0.875rem;padding-left:1rem"
_LABEL = 24  # characters by which a column is known


def show_students(state: Variants) -> tuple[str, ...] | None:
    """The names; None if the list cannot be used."""
    try:
        names, error = state.students(), None
        if state.names.strip() and not names:
            error = _("the list holds no name")
    except InputError as refusal:
        names, error = (), refusal.text
    field = inputs.Field("variants-names", state.names, state.paste_list)
    hint = t("A name to a line, or a table pasted from a spreadsheet")
    with st.container():
        inputs.text_area(_("The class list (optional)"), field, error, height=150, placeholder=hint)
    with st.container():
        inputs.upload(_("Open a list (XLSX, CSV, text)"), "variants-list", state.open_list)
    with st.container(), suppress(InputError):
        _pick_columns(state)
    with st.container(key="variants-students"):
        if names:
            st.caption(md("{n} {n:name|names}, a variant for each:", n=len(names)))
            items = "".join(f"<li>{as_html(name)}</li>" for name in names)
            st.html(f'<ol tabindex="0" style="{_NAMES}">{items}</ol>')
    return None if error else names


def _pick_columns(state: Variants) -> None:
    table = read_class_list(state.names)
    options: dict[int, Text] = {
        column: verbatim(f"{column + 1}. {(heading or cells[0])[:_LABEL]}")
        for column, heading in enumerate(table.headings)
        if (cells := table.cells(column))
    }
    if len(options) > 1 or state.columns:
        field = replace(inputs.bind(state, "columns"), value=state.columns or tuple(table.name_columns()))
        inputs.choices(_("The columns that hold the names"), field, options)
