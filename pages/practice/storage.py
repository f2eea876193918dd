"""Keeps the student's progress in their browser. The server holds a copy only while the page is open."""

import secrets
from dataclasses import dataclass

import streamlit as st

from pages.shell.chrome import asset
from solvers.core.errors import InputError
from solvers.locale import Text, _
from solvers.teaching.practice import Progress, Result, dump_progress, parse_progress
from solvers.teaching.practice.progress import MAX_CHARACTERS

_KEY = "practice-storage"
_component = st.components.v2.component("kamni_storage", js=asset("practice/storage.js"))


@dataclass
class Stored:
    """What the browser holds. Text that cannot be read is left alone until the student clears it."""

    progress: Progress
    text: str | None = None  # None until the browser has told
    revision: str = ""
    blocked: bool = False
    problem: Text | None = None  # why nothing is being saved

    @property
    def known(self) -> bool:
        return self.text is not None or self.blocked

    def add(self, *results: Result) -> None:
        self.progress = self.progress.adding(results)
        if self.text is not None and not self.problem:
            self._write(dump_progress(self.progress))

    def clear(self) -> None:
        self.progress = Progress()
        if not self.blocked:
            self.problem = None
            self._write("")

    def _write(self, text: str) -> None:
        self.text, self.revision = text, secrets.token_hex(8)


def stored() -> Stored:
    kept: Stored = st.session_state.setdefault("practice-stored", Stored(Progress()))
    return kept


def connect() -> None:
    """Call on every run of the page."""
    kept = stored()
    with st.container(key="practice-hidden"):
        st.html(f"<style>{asset('practice/style.css')}</style>")
        if not kept.blocked:
            data = {"text": kept.text, "revision": kept.revision, "most": MAX_CHARACTERS + 1}
            _component(key=_KEY, data=data, on_report_change=_receive)


def _receive() -> None:
    kept, report = stored(), st.session_state[_KEY].get("report")
    if not isinstance(report, dict):
        return
    if not isinstance(text := report.get("text"), str):
        kept.blocked, kept.problem = True, _("this browser does not let the page store anything")
        return
    unsaved = kept.progress.results if kept.text is None or kept.problem else ()
    kept.text, kept.revision, kept.problem = text[: MAX_CHARACTERS + 1], "", None
    try:
        kept.progress = parse_progress(text) if text else Progress()
    except InputError as error:
        kept.problem = error.text
    if unsaved:
        kept.add(*unsaved)
