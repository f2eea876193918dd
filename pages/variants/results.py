"""A finished set: its downloads, what the teacher should know about it, and a preview of each document."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import streamlit as st

from pages.parts import class_tests, inputs, tables
from pages.variants.form import show_lines
from pages.variants.making import progress_bar
from pages.variants.state import Variants
from pages.visitor.cache import cached
from pages.visitor.guard import guarded
from pages.visitor.language import language, md, t
from solvers.documents.bundle import DOCUMENTS, Bundle
from solvers.documents.handouts import Handout, handout
from solvers.documents.pdf import key_table, origin
from solvers.locale import LANGUAGES, Text, _, joined, verbatim
from solvers.teaching.variants import ClassSet
from solvers.teaching.variants.names import MAX_NAME

_NOTES_SHOWN = 3  # more are folded away
_PREVIEWS = {
    "worksheets.pdf": _("A student's sheet"),
    "key.pdf": DOCUMENTS["key.pdf"],
    "solutions.pdf": DOCUMENTS["solutions.pdf"],
    "marking.xlsx": DOCUMENTS["marking.xlsx"],
    "moodle.xml": verbatim("Moodle"),
}


@dataclass(frozen=True)
class _Files:
    """Bytes that tell the cache their size."""

    items: list[bytes]

    @property
    def nbytes(self) -> int:
        return sum(map(len, self.items))


def show_results(state: Variants, class_set: ClassSet, names: tuple[str, ...]) -> None:
    with st.container(border=True):
        count = len(class_set.variants)
        if any(variant.number for variant in class_set.variants):
            st.header(md("The key to {n} {n:problem|problems} is ready", n=count), anchor=False)
        else:
            st.header(md("{n} {n:variant is|variants are} ready", n=count), anchor=False)
        st.caption(md(origin(class_set)))
        main, notes = st.container(horizontal=True), st.container()
        with st.container(horizontal=True, vertical_alignment="bottom"):
            title = inputs.bind(state, "saved_title" if state.source == "open" else "title")
            look: dict[str, Any] = {"max_chars": MAX_NAME, "placeholder": t(class_set.variants[0].subject)}
            inputs.text(_("Title on the documents"), title, width=360, **look)
            languages = dict(zip(LANGUAGES, (_("in Russian"), _("in English")), strict=True))
            field = replace(inputs.bind(state, "language"), value=state.language or language())
            chosen = inputs.choice(_("The documents' language"), field, languages, "buttons")
            inputs.toggle(_("Two variants to a page"), inputs.bind(state, "compact"))
        kept = [variant.student for variant in class_set.variants]
        bundle = Bundle(class_set.labelled(title.value, names or kept), chosen, state.compact)
        with notes:
            _show_notes(state, class_set.notes)
        with main:
            everything, make = _("Download everything (ZIP)"), partial(_file, bundle, None)
            inputs.download(everything, "variants-zip", make, "variants.zip", type="primary")
            if class_set.seed is not None and state.source != "open":
                inputs.button(_("Make another set"), "variants-another", state.reshuffle, "refresh", type="tertiary")
        with st.container(horizontal=True, gap="xsmall"):
            for name, label in DOCUMENTS.items():
                shown = joined([label, f"({name.partition('.')[2].upper()})"])
                inputs.download(shown, f"variants-{name.replace('.', '-')}", partial(_file, bundle, name), name)
    class_tests.start_buttons(bundle.class_set)
    with guarded():
        _preview(state, bundle)


def _show_notes(state: Variants, notes: tuple[Text, ...]) -> None:
    lines = "\n\n".join(md("{text:cap}", text=note) for note in notes)
    if len(notes) > _NOTES_SHOWN:
        label = _("{n} {n:note|notes} on what was left out or needs a look; the key has them too", n=len(notes))
        with inputs.section(label, inputs.bind(state, "notes_open"), "warning"):
            st.markdown(lines)
    elif notes:
        st.warning(lines, icon=":material/warning:")


def _file(bundle: Bundle, name: str | None) -> bytes:
    if name not in (None, "solutions.pdf"):
        return bundle.document(str(name))
    with progress_bar(_("Solutions written")) as progress:
        return bundle.document(name, progress) if name else bundle.zipped(progress)


@cached
def _pictures(bundle: Bundle, name: str, number: int) -> _Files:
    return _Files(bundle.pictures(name, number))


@cached
def _key(bundle: Bundle) -> tuple[list[list[str]], list[str]]:
    return key_table(bundle.class_set, bundle.language)


def _preview(state: Variants, bundle: Bundle) -> None:
    variants = bundle.class_set.variants
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = inputs.choice(_("Preview"), inputs.bind(state, "preview"), _PREVIEWS, "buttons", width="content")
        number = min(max(state.number, 1), len(variants))
        if len(variants) > 1 and name not in ("key.pdf", "marking.xlsx"):
            field = replace(inputs.bind(state, "number"), value=number)
            inputs.number(_("Place in the set"), field, 1, len(variants), width=160)
    if name in ("key.pdf", "marking.xlsx"):
        if name == "marking.xlsx":
            st.write(
                md(
                    "Open the file in Excel or LibreOffice and type each student's answers in the yellow cells. "
                    "Formulas compare them with this key, give a point for each task and add the points up."
                )
            )
        (head, *rows), long = _key(bundle)
        tables.table(DOCUMENTS["key.pdf"], head, rows)
        show_lines(long)
        return
    one = handout(variants[number - 1], number, bundle.language)
    if name == "moodle.xml":
        st.write(
            md(
                "In Moodle, import the file into the question bank as “Moodle XML”. Each task gets a category, from "
                "which a quiz can draw a random question. A question holds the rules and one task:"
            )
        )
        with st.container(border=True):
            _as_text(replace(one, problems=one.problems[:1]))
        return
    for page, picture in enumerate(_pictures(bundle, name, number).items, 1):
        with st.container(border=True, width=830):
            alt = t("{what}, variant {n}, page {page}", what=_PREVIEWS[name], n=number, page=page)
            st.image(picture, alt=alt, output_format="PNG", width="stretch")
    with inputs.section(_("The variant as text"), inputs.bind(state, "text_open")) as is_open:
        if is_open:
            _as_text(one)


def _as_text(one: Handout) -> None:
    show_lines(one.rules)
    if one.table:
        tables.table(verbatim(one.heading), one.table[0], one.table[1:])
    for problem in one.problems:
        show_lines([f"{problem.title}. {problem.lines[0]}", *problem.lines[1:]])
