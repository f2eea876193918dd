"""The teacher's choices, and the order that they add up to. They live in the address."""

import json
import secrets
from dataclasses import dataclass
from typing import Any

import streamlit as st

from pages.parts import controls
from pages.shell.menu import page_link
from pages.visitor import in_hand, links
from pages.visitor.guard import guarded, paced, show_error
from pages.visitor.language import as_html, language, md, t
from solvers.core.errors import InputError
from solvers.heaps import Task
from solvers.locale import _, listed
from solvers.statements import document_text
from solvers.statements.writing import write_rules
from solvers.teaching.variants import BATTLE_LEVELS, FORMS, KINDS, LEVELS, Settings, read_class_list
from solvers.teaching.variants.classset import MAX_STATEMENTS_TEXT
from solvers.teaching.variants.setfile import MAX_BYTES
from solvers.teaching.variants.settings import MAX_SEED, check_count

MAX_COUNT = 300  # fewer than the command makes: a class may be sharing this computer
KEY = "variants."
_USUAL = Settings()
_SOURCES = {
    "new": _("New tasks"),
    "like": _("Like my task"),
    "own": _("My task itself"),
    "texts": _("From my statements"),
    "battles": _("Battles"),
    "open": _("Open a saved set"),
}
# What the address keeps, with the value that each has at first.
_LINKED: dict[str, Any] = {"source": "new", "kinds": list(_USUAL.kinds), "level": _USUAL.level, "form": _USUAL.form}
_LINKED |= {"count": _USUAL.count, "seed": 0, "names": "", "title": "", "compact": False, "made": False}


@dataclass(frozen=True)
class Order:
    """All that decides which variants there are. `given` is a task, a text of statements, or a saved set."""

    source: str
    given: Settings | Task | str | bytes

    @property
    def is_quick(self) -> bool:
        """Whether it is made at once, with no button to press."""
        return self.source in ("own", "open")


def restore() -> None:
    """Take the settings from the address, and a seed for a visitor who has none."""
    for name, value in (_LINKED | {"seed": _random_seed()}).items():
        st.session_state.setdefault(KEY + name, value)
    links.restore("set", _apply)
    links.restore("texts", lambda text: st.session_state.update({KEY + "texts": text}))
    if (source := st.query_params.pop("source", None)) in _SOURCES:
        st.session_state[KEY + "source"] = source


def publish() -> None:
    links.publish("set", json.dumps({name: st.session_state[KEY + name] for name in _LINKED}, ensure_ascii=False))
    if st.session_state[KEY + "source"] == "texts":
        links.publish("texts", st.session_state.get(KEY + "texts", ""))


def _apply(text: str) -> None:
    saved = links.read_settings(text, _LINKED)
    saved |= {"kinds": list(map(str, saved["kinds"])), "asked": saved["made"]}
    st.session_state.update({KEY + name: value for name, value in saved.items()})


def _random_seed() -> int:
    return secrets.randbelow(10**6)


def reshuffle() -> None:
    st.session_state.update({KEY + "seed": _random_seed(), KEY + "asked": True})


def show_form() -> tuple[Order, tuple[str, ...]] | None:
    """The order and the students' names; None while something is missing."""
    source = controls.choice(_("Where the tasks come from"), KEY + "source", _SOURCES, "buttons")
    if source == "open":
        controls.upload(_("The file set.json from an earlier set"), KEY + "set-file", _take_set, type="json")
        saved = st.session_state.get(KEY + "saved")
        return None if saved is None else (Order(source, saved), ())
    if source == "texts":
        return Order(source, _statements()), ()
    games, students = st.columns([3, 2], gap="medium")
    with games:
        task = _task_in_hand() if source in ("like", "own") else None
        if source == "own" or (source == "like" and not task):
            return (Order(source, task), ()) if task else None
        chosen = _games(source, task)
    with students:
        text = controls.text_area(
            _("The class list (optional)"),
            KEY + "names",
            height=150,
            placeholder=t("A name to a line. A column pasted from a spreadsheet will do"),
        )
        names = read_class_list(text).names()
        if names:
            check_count(len(names), MAX_COUNT)
            ends = listed([names[0], names[-1]] if len(names) > 1 else names)
            st.caption(md("{n} {n:name|names}, a variant for each. First and last: {ends}", n=len(names), ends=ends))
        with st.container(horizontal=True):
            count = len(names) or controls.number(_("How many variants"), KEY + "count", 1, 1, MAX_COUNT, width=170)
            hint = md("The same seed and settings give the same set. It is printed on the key only.")
            seed = controls.number(_("Seed of the set"), KEY + "seed", 0, 0, MAX_SEED, help=hint, width=170)
    return Order(source, Settings(count=count, seed=seed, like=task, **chosen)), names


def _games(source: str, task: Task | None) -> dict[str, Any]:
    chosen: dict[str, Any] = {}
    if source == "new":
        kinds = controls.choices(_("Kinds of game (choose one or more)"), KEY + "kinds", KINDS)
        chosen["kinds"] = tuple(kind for kind in KINDS if kind in kinds)
        if len({kind.startswith("two") for kind in kinds}) > 1:
            st.caption(md("Two heaps take longer to solve than one. For a graded test, choose one or the other."))
    if task:
        st.caption(md("The rules and the questions stay; the numbers change."))
    else:
        levels = BATTLE_LEVELS if source == "battles" else LEVELS
        chosen["level"] = controls.choice(_("How hard"), KEY + "level", levels, "buttons")
    if source == "new" or (task and not task.questions):
        chosen["form"] = controls.choice(_("The wording of task 19"), KEY + "form", FORMS, "radio")
    return chosen


def _task_in_hand() -> Task | None:
    task = in_hand.task_in_hand()
    if in_hand.is_unconfirmed():
        st.info(md("The statement of your task was not fully understood. Finish and confirm its rules first."))
    else:
        with st.container(border=True), guarded():
            show_lines(write_rules(task, language()).splitlines())
    page_link("heaps", md("Change my task"), "edit", task=in_hand.link_token())
    return None if in_hand.is_unconfirmed() else task


def show_lines(lines: list[str]) -> None:
    st.html("".join(f'<p style="margin:0 0 .25rem">{as_html(line)}</p>' for line in lines))


def _statements() -> str:
    controls.upload(
        _("A text or Word file with statements"), KEY + "texts-file", _take_texts, type=["txt", "docx", "md"]
    )
    if error := st.session_state.pop(KEY + "file-error", None):
        show_error(error)
    return controls.text_area(_("Or paste the statements, in Russian, one after another"), KEY + "texts", height=220)


def _take_texts(data: bytes, name: str) -> None:
    try:
        with paced():
            text = document_text(data, name)
        if len(text) > MAX_STATEMENTS_TEXT:
            raise InputError(_("the text is longer than {n:,} characters", n=MAX_STATEMENTS_TEXT))
        if not text.strip():
            raise InputError(_("the text holds no statement"))
        st.session_state.update({KEY + "texts": text, KEY + "asked": True})
    except InputError as error:
        st.session_state[KEY + "file-error"] = _("{file}: {cause}", file=name, cause=error.text)


def _take_set(data: bytes, _name: str) -> None:
    st.session_state[KEY + "saved"] = data[: MAX_BYTES + 1]
