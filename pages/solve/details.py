"""What lies below the answers: the chart, the table, the statement, the exam tools, the link and the file."""

import streamlit as st

from pages.parts import controls, tables
from pages.parts.board import chosen_board, draw_board, pick, picked_point, point_inputs, window_of
from pages.parts.exam import exam_tools
from pages.shell.chrome import scroll_to
from pages.shell.menu import page_link
from pages.solve.position import overview, position_strategy, position_view
from pages.visitor import in_hand, links
from pages.visitor.guard import guarded, paced
from pages.visitor.language import language, md
from solvers.heaps import Task, dump_task
from solvers.heaps.solving.grundy import NoGrundyError
from solvers.heaps.views import table
from solvers.heaps.views.board import Board
from solvers.heaps.views.window import axes_around, grundy_paint, outcome_paint
from solvers.locale import _
from solvers.statements.writing import write_statement

_PAGE = 200


def details(task: Task) -> None:
    tabs = {
        "chart": _("Chart and strategy"),
        "table": _("Table"),
        "statement": _("Statement"),
        "exam": _("Program"),
        "share": _("Link and file"),
    }
    with st.container(key="details"):
        tab = controls.choice(_("What to show"), "details", tabs, "buttons", label_visibility="collapsed")
        with guarded():
            views = {"chart": _chart, "table": _table, "statement": _statement, "exam": exam_tools, "share": _share}
            views[tab](task)


def next_steps() -> None:
    """Where else the task in hand can go."""
    token = in_hand.link_token()
    st.divider()
    with st.container(horizontal=True, key="next-steps"):
        page_link("play", md("Play this game"), "sports_esports", task=token)
        page_link("lesson", md("Reveal it layer by layer"), "layers", task=token, mode="reveal")
        page_link("variants", md("Print it with a key"), "print", task=token, source="own")
        page_link("variants", md("Make more like it"), "library_add", task=token, source="like")


def _chart(task: Task) -> None:
    asked = "show-start" in st.session_state
    board = chosen_board(task)
    point = picked_point(board)
    chart, moves = st.columns((6, 5), gap="medium")
    with chart, guarded():
        with st.container(horizontal=True):
            close_up = len(board.axes) == 2 and controls.toggle(_("Close up, with labels"), "close-up")
            grundy = controls.toggle(_("Grundy numbers"), "grundy")
        window = window_of(board, axes_around(board, point, close_up, steady=True))
        paint = outcome_paint(window)
        if grundy:
            try:
                paint = grundy_paint(window)
            except NoGrundyError as reason:
                st.info(md(reason.text))
        if len(board.axes) == 1 and window.axes != board.axes:
            overview(board, point)
        draw_board(window, paint, "chart", point, pick, board.marks())
    with moves, st.container(key="position"):
        st.caption(md("Click the chart or type a position. {player} moves first.", player=task.names[0]))
        point_inputs(board)
        position = board.position(point)
        position_view(board.game, position)
    position_strategy(board.game, position)
    if asked:
        scroll_to("position")


def _table(task: Task) -> None:
    board = chosen_board(task)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        first = _first_row(board)
        grundy = controls.toggle(_("Grundy numbers"), "grundy")
        slot = st.container(width="content")
    try:
        rows = table.rows(board, first, _PAGE, grundy)
    except NoGrundyError as reason:
        st.info(md(reason.text))
        rows, grundy = table.rows(board, first, _PAGE), False
    chosen = language()

    def csv() -> bytes:
        with paced():
            try:
                return table.as_csv(board, chosen, grundy)
            except NoGrundyError:  # they are defined for the rows on show, but not for all
                return table.as_csv(board, chosen)

    with slot:
        controls.download(_("Download as CSV"), "csv", csv, "table.csv", mime="text/csv")
    tables.table(
        _("Who wins from each start"),
        table.header(board, grundy),
        [table.cells(board, row, tables.outcome_badge(row.outcome, task.names)) for row in rows],
    )
    if board.open_above:
        st.caption(md("The range has no upper end; the table stops a little past the answers."))
    if len(board.starts) > table.MAX_CSV_ROWS:
        st.caption(md("The file holds the first {n:,} rows.", n=table.MAX_CSV_ROWS))


def _first_row(board: Board) -> int:
    pages = -(-len(board.starts) // _PAGE)
    if pages == 1:
        return 0
    return (controls.number(_("Page, of {n:,}", n=pages), "table-page", 1, 1, pages, width=170) - 1) * _PAGE


def _statement(task: Task) -> None:
    text = write_statement(task, language())
    st.text(text)
    controls.download(_("Download the text"), "statement-file", lambda: text.encode("utf-8-sig"), "statement.txt")


def _share(task: Task) -> None:
    st.markdown(md("This link restores the whole task:"))
    links.show_link("heaps", "task", in_hand.link_text())
    st.markdown(md("This one sets it for students to solve, with the answers hidden:"))
    links.show_link("practice", "task", in_hand.link_text())
    st.caption(md("A link works while this program runs, for those who can reach it. A file can be opened anywhere."))
    text = dump_task(task)
    controls.download(_("Save the task as a file"), "task-file", lambda: text, "task.toml", mime="application/toml")
    st.code(text, language=None, wrap_lines=True)
