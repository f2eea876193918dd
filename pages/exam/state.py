"""What a student's tab holds of a class test. The answers themselves are on the server's disk."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import streamlit as st

from pages.parts.exam_sheet import with_edits
from pages.visitor.identity import browser
from pages.visitor.session import scroll_to
from pages.visitor.state import UNSAVED, State
from solvers.core.errors import InputError
from solvers.locale import Text, _
from solvers.teaching.classroom.student import Door, Pupil

_door = Door()


@dataclass
class Seat(State):
    LINKED = ("code",)

    code: str = ""  # of the test that is open
    typed_code: str = ""
    picked: str = ""
    typed_name: str = ""
    student: int | None = None  # whose cells are `unsaved`
    unsaved: dict[str, dict[int, str]] = field(default_factory=dict)  # typed, but refused by the disk or the clock
    troubles: dict[str, Text] = field(default_factory=dict, metadata=UNSAVED)
    entered: Pupil | None = field(default=None, metadata=UNSAVED)  # never taken from the browser: the code is the proof

    def address(self) -> Mapping[str, object]:
        return {"code": self.code or None}

    def follow(self, link: Mapping[str, str]) -> None:
        self.leave()
        if link["code"] != "new":
            self.code = self.typed_code = link["code"][:20]

    def pupil(self) -> Pupil:
        self.entered = self.entered or _door.enter(browser(), self.code, st.context.ip_address or "")
        return self.entered

    def enter(self, code: str) -> None:
        self.code, self.entered = "".join(code.split())[:20], None

    def leave(self) -> None:
        self.code, self.typed_code, self.entered = "", "", None

    def join(self) -> None:
        self.pupil().join(self.typed_name if self.typed_name.strip() else self.picked)
        scroll_to("menu")

    def sit_as(self, student: int) -> None:
        if student != self.student:
            self.student, self.unsaved, self.troubles = student, {}, {}

    def keep(self, question: str, edits: Mapping[int, str]) -> None:
        """What cannot be saved stays in its cells, with the cause."""
        self.unsaved.setdefault(question, {}).update(edits)
        try:
            own = self.pupil().own()
            self.pupil().save(question, with_edits(own.cells.get(question, ()) if own else (), self.unsaved[question]))
        except InputError as error:
            self.troubles[question] = error.text
        else:
            del self.unsaved[question]
            self.troubles.pop(question, None)

    def hand_in(self) -> None:
        for question in list(self.unsaved):
            self.keep(question, {})
        if self.unsaved:
            raise InputError(_("an answer is not saved yet: see the message under it"))
        self.pupil().hand_in()
        scroll_to("menu")
