"""What a teacher has chosen on the page of class sets."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pages.visitor.session import scroll_to
from pages.visitor.state import UNSAVED, State
from solvers.core.errors import InputError, said_of
from solvers.core.links import pack, unpack
from solvers.core.stored import read_settings, write_settings
from solvers.core.tables import table_text
from solvers.heaps import Task
from solvers.locale import Language, _
from solvers.teaching.variants import KINDS, Settings, dump_set, parse_set, read_class_list
from solvers.teaching.variants.settings import check_count

MAX_COUNT = 300  # fewer than the command makes: a class may be sharing this computer
_USUAL = Settings()
_IN_LINK = ("source", "kinds", "level", "form", "count", "seed", "names", "columns", "title", "compact", "made")


def _random_seed() -> int:
    return secrets.randbelow(10**6)


@dataclass
class Variants(State):
    LINKED = ("set", "texts", "source")

    source: str = "new"
    kinds: tuple[str, ...] = _USUAL.kinds
    level: str = _USUAL.level
    form: str = _USUAL.form
    count: int = _USUAL.count
    seed: int = field(default_factory=_random_seed)
    names: str = ""  # the class list
    columns: tuple[int, ...] = ()  # of it, if the teacher has picked them
    texts: str = ""  # pasted statements
    saved: str = ""  # the set that was opened
    made: bool = False  # once asked for, the set follows the settings
    title: str = ""
    saved_title: str = ""
    language: Language | None = None  # of the documents, if not the page's
    compact: bool = False
    preview: str = "worksheets.pdf"
    number: int = 1
    text_open: bool = False
    notes_open: bool = False
    held: object = field(default=None, metadata=UNSAVED, compare=False)  # the set on show, should the cache drop it

    def address(self) -> Mapping[str, object]:
        texts = pack(self.texts) if self.source == "texts" else None
        return {"set": pack(write_settings(self._settings())), "texts": texts}

    def follow(self, link: Mapping[str, str]) -> None:
        if "set" in link:
            saved = read_settings(unpack(link["set"]), Variants(seed=0)._settings())
            saved["kinds"] = tuple(kind for kind in KINDS if kind in saved["kinds"])
            saved["columns"] = tuple(column for column in saved["columns"] if type(column) is int)
            vars(self).update(saved)
        if "texts" in link:
            self.texts = unpack(link["texts"])
        if "source" in link:
            self.choose_source(link["source"])

    def _settings(self) -> dict[str, Any]:
        settings = {name: getattr(self, name) for name in _IN_LINK}
        return settings | {"kinds": list(self.kinds), "columns": list(self.columns)}

    def choose_source(self, source: str) -> None:
        self.source, self.made = source, False

    def make(self) -> None:
        self.made = True
        scroll_to("variants-ready")

    def reshuffle(self) -> None:
        self.seed = _random_seed()

    def paste_list(self, text: str) -> None:
        """The picked columns stay while the table keeps its shape."""
        if text.partition("\n")[0] != self.names.partition("\n")[0]:
            self.columns = ()
        self.names = text

    def open_list(self, data: bytes, name: str) -> None:
        with said_of(_("the file {name}", name=name)):
            if not read_class_list(text := table_text(data)).names():
                raise InputError(_("the list holds no name"))
            self.paste_list(text)

    def open_set(self, data: bytes, name: str) -> None:
        with said_of(_("the file {name}", name=name)):
            opened = parse_set(data)
            check_count(len(opened.variants), MAX_COUNT)
        self.saved, self.saved_title = dump_set(opened), opened.title

    def students(self) -> tuple[str, ...]:
        if names := read_class_list(self.names).names(self.columns):
            check_count(len(names), MAX_COUNT)
        return names

    def settings(self, like: Task | None = None) -> Settings:
        """Only what the source has a use for, so that the rest can neither fail nor make another set."""
        count = len(self.students()) or self.count
        check_count(count, MAX_COUNT)
        if like:
            return Settings(count=count, seed=self.seed, form=_USUAL.form if like.questions else self.form, like=like)
        if self.source == "battles":
            return Settings(count=count, seed=self.seed, level=self.level)
        return Settings(count=count, seed=self.seed, kinds=self.kinds, level=self.level, form=self.form)
