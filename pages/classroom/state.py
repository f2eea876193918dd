"""What a teacher has open. The address names a test by its number, which opens nothing in another browser."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pages.visitor.identity import browser
from pages.visitor.session import scroll_to
from pages.visitor.state import UNSAVED, State
from solvers.core.errors import InputError, said_of
from solvers.core.tables import table_text
from solvers.locale import _
from solvers.teaching.classroom.teacher import Intake, Teacher


@dataclass
class Lectern(State):
    LINKED = ("test",)

    test: int | None = None
    view: str = ""  # at first, the one that suits the test
    slip: str = ""  # the kind of mistake whose example is open
    example: int = 0
    key_open: bool = False
    chosen: int = 0  # the student whose name is to be freed
    tables: dict[int, str] = field(default_factory=dict)  # by test: answers as pasted, or as read from a file
    intake: Intake | None = field(default=None, metadata=UNSAVED)

    def address(self) -> Mapping[str, object]:
        return {"test": self.test or "all"}

    def follow(self, link: Mapping[str, str]) -> None:
        number = link["test"]
        self.open_test(int(number) if number.isdecimal() and len(number) < 10 else None)

    @property
    def teacher(self) -> Teacher:
        return Teacher(browser(), self.test or 0)

    def open_test(self, test: int | None) -> None:
        self.test, self.view, self.slip, self.chosen, self.intake = test, "", "", 0, None

    def show_example(self, slip: str, example: int = 0) -> None:
        self.slip, self.example, self.key_open = slip, example, False
        scroll_to("class-top")

    def end(self) -> None:
        self.teacher.end()
        self.view = "results"

    def delete(self) -> None:
        self.teacher.delete()
        self.tables.pop(self.teacher.test_id, None)
        self.open_test(None)

    def free(self, keep_answers: bool) -> None:
        if not self.chosen:
            raise InputError(_("choose a name first"))
        self.teacher.free(self.chosen, keep_answers)
        self.chosen = 0

    def paste(self, text: str) -> None:
        self.tables[self.teacher.test_id], self.intake = text, None

    def take_table(self) -> None:
        self.intake = self.teacher.take_table(self.tables.get(self.teacher.test_id, ""))

    def take_file(self, data: bytes, name: str) -> None:
        """The file's cells go into the box, where a row that was not understood can be corrected."""
        with said_of(_("the file “{name}”", name=name)):
            text = table_text(data)
            self.intake = self.teacher.take_table(text)
        self.tables[self.teacher.test_id] = text
