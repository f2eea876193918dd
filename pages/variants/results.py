"""A finished set: its downloads, what the teacher should know about it, and a preview of each document."""

from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from pages.parts import controls, tables
from pages.variants.form import KEY, Order, reshuffle, show_lines
from pages.variants.making import MAX_SECONDS, progress_bar
from pages.visitor.cache import cached
from pages.visitor.guard import guarded, paced
from pages.visitor.language import language, md, t
from solvers.documents.bundle import DOCUMENTS, Bundle
from solvers.documents.handouts import Handout, handout, set_title
from solvers.documents.pdf import key_table, origin
from solvers.locale import LANGUAGES, Language, _, joined, verbatim
from solvers.teaching.variants import ClassSet, Settings
from solvers.teaching.variants.names import MAX_NAME

_AT_A_CLICK = 40  # variants whose archive is made without a progress bar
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


def show_results(class_set: ClassSet, order: Order, names: tuple[str, ...]) -> None:
    with st.container(border=True, key="variants-ready"):
        count = len(class_set.variants)
        st.header(md("{n} {n:variant is|variants are} ready", n=count), anchor=False)
        if class_set.seed is not None:
            st.caption(md(origin(class_set)))
        main = st.container(horizontal=True)
        if class_set.notes:
            st.warning("\n\n".join(md("{text:cap}", text=note) for note in class_set.notes), icon=":material/warning:")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            look = {"max_chars": MAX_NAME, "placeholder": t(set_title(class_set)), "width": 360}
            title = controls.text(_("Title on the documents"), KEY + "title", "", None, **look)
            chosen, compact = _language(), controls.toggle(_("Two variants to a page"), KEY + "compact")
        kept = [variant.student for variant in class_set.variants]
        bundle = Bundle(class_set.labelled(title or class_set.title, names or kept), chosen, compact)
        with main:
            _download_all(bundle)
            if isinstance(order.given, Settings):
                st.button(md("Make another set"), on_click=reshuffle, icon=":material/refresh:", type="tertiary")
        _download_each(bundle)
    with guarded():
        _preview(bundle)


def _language() -> Language:
    """The page's language, until the teacher chooses another for the documents."""
    if st.session_state.get(KEY + "page-language") != language():
        st.session_state.update({KEY + "page-language": language(), KEY + "language": language()})
    names = dict(zip(LANGUAGES, (_("in Russian"), _("in English")), strict=True))
    return controls.choice(_("The documents' language"), KEY + "language", names, "buttons")


def _download_all(bundle: Bundle) -> None:
    everything, file_name = _("Download everything (ZIP)"), "variants.zip"
    if len(bundle.class_set.variants) <= _AT_A_CLICK:
        controls.download(everything, "variants-zip", partial(_file, bundle, None), file_name, type="primary")
    elif (archive := _archive(bundle)).items:
        controls.download(everything, "variants-zip", lambda: archive.items[0], file_name, type="primary")
    elif st.button(md("Prepare the ZIP of everything"), type="primary"):
        with progress_bar(_("Solutions written")) as progress:
            archive.items.append(bundle.zipped(progress))
        st.rerun()


def _download_each(bundle: Bundle) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for name, label in DOCUMENTS.items():
            shown = joined([label, f"({name.partition('.')[2].upper()})"])
            controls.download(shown, f"variants-{name}", partial(_file, bundle, name), name)


def _file(bundle: Bundle, name: str | None) -> bytes:
    with paced(MAX_SECONDS):
        return bundle.document(name) if name else bundle.zipped()


@cached
def _archive(_bundle: Bundle) -> _Files:
    """The place for a large set's archive; empty until that is prepared."""
    return _Files([])


@cached
def _pictures(bundle: Bundle, name: str, number: int) -> _Files:
    return _Files(bundle.pictures(name, number))


@cached
def _key(bundle: Bundle) -> list[list[str]]:
    return key_table(bundle.class_set, bundle.language)[0]


def _preview(bundle: Bundle) -> None:
    variants = bundle.class_set.variants
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = controls.choice(_("Preview"), KEY + "preview", _PREVIEWS, "buttons", width="content")
        number = 1
        if len(variants) > 1 and name not in ("key.pdf", "marking.xlsx"):
            number = controls.number(_("Variant no."), KEY + "number", 1, 1, len(variants), width=160)
    if name in ("key.pdf", "marking.xlsx"):
        if name == "marking.xlsx":
            st.write(
                md(
                    "Open the file in Excel or LibreOffice and type each student's answers in the yellow cells. "
                    "Formulas compare them with this key, give a point for each task and add the points up."
                )
            )
        head, *rows = _key(bundle)
        tables.table(DOCUMENTS["key.pdf"], head, rows)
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
    with controls.section(_("The variant as text"), KEY + "as-text") as is_open:
        if is_open:
            _as_text(one)


def _as_text(one: Handout) -> None:
    show_lines(one.rules)
    if one.table:
        tables.table(verbatim(one.heading), one.table[0], one.table[1:])
    for problem in one.problems:
        show_lines([f"{problem.title}. {problem.lines[0]}", *problem.lines[1:]])
