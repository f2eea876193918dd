"""Keeps the student's progress in their browser. The server holds a copy only while the page is open."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field

import streamlit as st

from pages.parts.inputs import Act, listen
from pages.shell.chrome import asset
from pages.visitor.state import UNSAVED, State
from solvers.core.errors import InputError, said_of
from solvers.core.files import decode
from solvers.locale import Text, _, verbatim
from solvers.teaching.practice import Progress, Result, dump_progress, parse_progress
from solvers.teaching.practice.progress import MAX_CHARACTERS

_KEY = "practice-storage"
_MOST_UNSENT = 30
_component = st.components.v2.component("kamni_storage", js=asset("practice/storage.js"))


@dataclass
class Stored(State):
    """What the browser holds. Text that cannot be read is left alone until the student clears it."""

    unsent: tuple[Result, ...] = ()  # added as the page was being left, so the browser may not have them
    progress: Progress = field(default=Progress(), metadata=UNSAVED)
    text: str | None = field(default=None, metadata=UNSAVED)  # None until the browser has told
    revision: str = field(default="", metadata=UNSAVED)
    blocked: bool = field(default=False, metadata=UNSAVED)
    problem: Text | None = field(default=None, metadata=UNSAVED)  # why nothing is being saved
    imported: int | None = field(default=None, metadata=UNSAVED)  # new results in the file that was just read

    def __post_init__(self) -> None:
        self.progress = self.progress.adding(self.unsent)

    @property
    def known(self) -> bool:
        return self.text is not None or self.blocked

    def add(self, *results: Result) -> None:
        self.progress, self.imported = self.progress.adding(results), None
        self.unsent = (*self.unsent, *results)[-_MOST_UNSENT:]
        if self.text is not None and not self.problem:
            self._write(dump_progress(self.progress))

    def clear(self) -> None:
        self.progress, self.imported, self.unsent = Progress(), None, ()
        if not self.blocked:
            self.problem = None
            self._write("")

    def add_file(self, data: bytes, name: str) -> None:
        self.imported = None
        with said_of(verbatim(name)):
            results = parse_progress(decode(data)).results
        known = {(result.task, result.question) for result in self.progress.results}
        self.add(*results)
        self.imported = sum((result.task, result.question) not in known for result in results)

    def receive(self, report: Mapping[str, object]) -> None:
        """The browser says what it holds, or that it holds nothing."""
        if not isinstance(text := report.get("text"), str):
            self.blocked, self.problem = True, _("this browser does not let the page store anything")
            return
        unsaved = self.progress.results if self.text is None or self.problem else ()
        self.text, self.revision, self.problem = text[: MAX_CHARACTERS + 1], "", None
        try:
            self.progress = parse_progress(text) if text else Progress()
        except InputError as error:
            self.problem = error.text
        if unsaved:
            self.add(*unsaved)

    def _write(self, text: str) -> None:
        self.text, self.revision = text, secrets.token_hex(8)


def connect(then: Act) -> None:
    """Call on every drawing of the page. `then` acts after each report of the browser's."""
    kept = Stored.get()

    def receive(report: Mapping[str, object]) -> None:
        kept.receive(report)
        then()

    if not kept.blocked:
        listen(_KEY, receive)
        data = {"text": kept.text, "revision": kept.revision, "most": MAX_CHARACTERS + 1}
        _component(key=_KEY, data=data, on_report_change=lambda: None)
        if kept.known and not kept.problem:
            kept.unsent = ()
