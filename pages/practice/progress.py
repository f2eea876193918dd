"""The student's progress: a chart by kind of task, the figures behind it, and its file."""

from typing import Any

import streamlit as st

from pages.parts import inputs
from pages.parts.charts import show_chart
from pages.parts.tables import legend, table
from pages.practice.storage import Stored
from pages.visitor.guard import show_warning
from pages.visitor.language import md, t
from solvers.core.palette import FINAL, NUMBER_COLOURS, Shade
from solvers.locale import Text, _, verbatim
from solvers.teaching.practice import EXAM_MINUTES, GIVEN, SLIP_NAMES, Progress, dump_progress, next_level
from solvers.teaching.variants import KINDS, LEVELS

_LATEST = 18
_MARKS = {
    "right": Shade(NUMBER_COLOURS[3], verbatim("+"), _("right at the first try")),
    "helped": Shade(NUMBER_COLOURS[4], verbatim("±"), _("right with a hint or at a later try")),
    "wrong": Shade(FINAL, verbatim("−"), _("not solved")),
}


def show_progress() -> None:
    kept = Stored.get()
    with st.container(key="practice-sheet"):
        if kept.problem:
            show_warning(_("progress is not being saved: {cause}.", cause=kept.problem))
        if progress := kept.progress.results and kept.progress:
            _show_results(progress)
        else:
            st.info(md("Nothing here yet. Answer a question, and your progress will appear."))
        _show_file(kept)


def _kind_name(kind: str) -> Text:
    return _("Tasks from links") if kind == GIVEN else KINDS.get(kind, verbatim(kind))


def _show_results(progress: Progress) -> None:
    right, asked = progress.count("right"), len(progress.results)
    st.markdown(md("**Right at the first try: {right} of {asked}.**", right=right, asked=asked))
    order = list(KINDS)
    kinds = dict(sorted(progress.by("kind").items(), key=lambda item: [*order, item[0]].index(item[0])))
    st.header(md("By kind of task"))
    alt = _("The latest answers in each kind of task, from left to right. The table below has the totals.")
    show_chart(_chart(kinds), "practice-chart", alt)
    legend(_MARKS.values())
    st.caption(md(alt))
    marks = [shade.label for shade in _MARKS.values()]
    rows: list[list[object]] = [
        [_kind_name(kind), *map(results.count, _MARKS), LEVELS[next_level(progress, kind)] if kind in KINDS else "—"]
        for kind, results in kinds.items()
    ]
    table(_("By kind of task"), [_("Kind of task"), *marks, _("Next level")], rows)
    st.header(md("By question"))
    rows = [
        [name, *map(results.count, _MARKS), _clock(results.usual_seconds), _clock(60 * EXAM_MINUTES.get(name, 0))]
        for name, results in sorted(progress.by("question").items())
    ]
    table(_("By question"), ["№", *marks, _("Your usual time"), _("On the exam")], rows)
    if slips := [(SLIP_NAMES[slip], count) for slip, count in progress.slips if slip in SLIP_NAMES]:
        st.header(md("Your slips"))
        table(_("Your slips"), [_("The likely slip"), _("Times")], slips)


def _clock(seconds: int | None) -> str:
    return f"{seconds // 60}:{seconds % 60:02}" if seconds else "—"


def _chart(kinds: dict[str, Progress]) -> dict[str, Any]:
    """A row of squares for each kind, with its name above it so that a phone has room for both."""
    cells = [
        {"kind": t(_kind_name(kind)), "place": place, "fill": shade.fill, "ink": shade.ink, "sign": t(shade.label)}
        | {"hint": f"{result.question}: {t(shade.meaning)}"}
        for kind, results in kinds.items()
        for place, result in enumerate(results.results[-_LATEST:])
        for shade in [_MARKS[result.mark]]
    ]
    names = {"labelAlign": "left", "labelPadding": 0, "labelOffset": -24, "labelLimit": 330, "labelFontSize": 14}
    return {
        "data": {"values": cells},
        "height": 58 * len(kinds) + 12,
        "autosize": {"type": "fit-x", "contains": "padding"},
        "encoding": {
            "x": {"field": "place", "type": "ordinal", "axis": None, "scale": {"domain": list(range(_LATEST))}},
            "y": {"field": "kind", "type": "nominal", "sort": None, "title": None, "axis": names | {"aria": False}},
            "tooltip": {"field": "hint"},
        },
        "layer": [
            {
                "mark": {"type": "bar", "height": 24, "cornerRadius": 4, "aria": False},
                "encoding": {"color": {"field": "fill", "type": "nominal", "scale": None}},
            },
            {
                "mark": {"type": "text", "fontSize": 15, "fontWeight": "bold", "aria": False},
                "encoding": {"text": {"field": "sign"}, "color": {"field": "ink", "type": "nominal", "scale": None}},
            },
        ],
    }


def _show_file(kept: Stored) -> None:
    progress, damaged = kept.progress, kept.text if kept.problem and not kept.blocked else None
    st.header(md("Keeping your progress"))
    st.caption(md("It is kept in this browser only. To move it to another computer, save it to a file."))
    with st.container(horizontal=True):
        name, empty = "kamni-progress.json", not progress.results
        inputs.download(
            _("Save progress to a file"), "practice-export", lambda: dump_progress(progress), name, disabled=empty
        )
        if damaged:
            inputs.download(
                _("Save the unreadable copy"), "practice-rescue", lambda: damaged, "kamni-progress-old.json"
            )
        # A new key closes the popover once the progress is gone.
        with st.popover(md("Clear progress"), icon=":material/delete:", key=f"practice-clear-{kept.revision}"):
            st.markdown(md("All results in this browser will be deleted for good."))
            inputs.button(_("Yes, delete them"), "practice-clear-yes", kept.clear, type="primary")
    inputs.upload(_("Add progress from a file"), "practice-import", kept.add_file)
    if kept.imported is not None:
        st.success(md("The file has been read. New results: {n}.", n=kept.imported))
