"""What lies below the answers: the chart, the table, the exam tools, the statement, the link and the file."""

import streamlit as st

from pages.parts import inputs, tables
from pages.parts.exam import exam_tools
from pages.parts.picking import board_choice
from pages.solve.position import chart_and_strategy, grundy_switch
from pages.solve.state import View
from pages.visitor import links
from pages.visitor.guard import guarded
from pages.visitor.in_hand import InHand
from pages.visitor.language import language, md
from solvers.heaps import Task, dump_task
from solvers.heaps.solving.grundy import NoGrundyError
from solvers.heaps.views import table
from solvers.locale import _
from solvers.statements.writing import write_statement

_TABS = {
    "chart": _("Chart and strategy"),
    "exam": _("How to solve it"),
    "table": _("Table"),
    "statement": _("Statement"),
    "share": _("Link and file"),
}


def details(task: Task, view: View) -> None:
    with st.container(key="details"):
        tab = inputs.choice(_("What to show"), inputs.bind(view, "tab"), _TABS, "buttons", label_visibility="collapsed")
        with guarded():
            if tab == "chart":
                chart_and_strategy(task, view)
            elif tab == "table":
                _table(task, view)
            else:
                {"exam": exam_tools, "statement": _statement, "share": _share}[tab](task)


def _table(task: Task, view: View) -> None:
    board = board_choice(view.picked, task)
    pages, on = table.Pages.of(board), board.stamp
    page = view.table_page[1] if view.table_page[0] == on else pages.of_answers
    grundy, shown = view.grundy, pages.rows(page)
    try:
        rows = table.rows(board, shown.start, len(shown), grundy)
    except NoGrundyError as reason:
        st.info(md(reason.text))
        rows, grundy = table.rows(board, shown.start, len(shown)), False
    tables.table(
        _("Who wins from each start"),
        table.header(board, grundy),
        [table.cells(board, row, tables.outcome_badge(row.outcome, task.names)) for row in rows],
        marked=[at for at, row in enumerate(rows) if row.questions],
        opens_at=next((at for at, row in enumerate(rows) if row.unknowns == pages.answer), None),
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if pages.count > 1:
            field = inputs.Field("table-page", page, lambda asked: setattr(view, "table_page", (on, asked)))
            inputs.number(_("Page, of {n:,}", n=pages.count), field, 1, pages.count, width=170)
        inputs.download(_("Download as CSV"), "csv", lambda: _csv(task, view, grundy), "table.csv", "text/csv")
        grundy_switch(view)
    if board.open_above:
        st.caption(md("The range has no upper end; the table stops a little past the answers."))
    if len(board.starts) > table.MAX_CSV_ROWS:
        st.caption(md("The file holds the first {n:,} rows.", n=table.MAX_CSV_ROWS))


def _csv(task: Task, view: View, grundy: bool) -> bytes:
    board = view.picked.board(task)
    try:
        return table.as_csv(board, language(), grundy)
    except NoGrundyError:  # they are defined for the rows on show, but not for all
        return table.as_csv(board, language())


def _statement(task: Task) -> None:
    text = write_statement(task, language())
    st.text(text)
    inputs.download(_("Download the text"), "save-statement", lambda: text.encode("utf-8-sig"), "statement.txt")


def _share(task: Task) -> None:
    text = InHand.get().link_text()
    st.markdown(md("This link restores the whole task:"))
    links.show_link("heaps", "task", text)
    st.markdown(md("This one sets it for students to solve, with the answers hidden:"))
    links.show_link("practice", "task", text)
    st.caption(md("A link works while this program runs, for those who can reach it. A file can be opened anywhere."))
    inputs.download(_("Save the task as a file"), "save-task", lambda: dump_task(task), "task.toml", "application/toml")
