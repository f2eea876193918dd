"""What surrounds every page: its title, the menu and the language switch."""

import gc
import logging
import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from urllib.parse import quote

import streamlit as st

from pages.parts import inputs
from pages.shell.chrome import PAGES, apply_chrome, asset
from pages.visitor import bridge
from pages.visitor.cache import lending
from pages.visitor.guard import show_error, waited_for
from pages.visitor.language import language, speaking, t
from pages.visitor.session import visitor
from pages.visitor.state import State
from solvers.locale import LANGUAGES, Language, _

_MAIN = {
    "home": _("Kamni"),
    "heaps": _("Solve"),
    "lesson": _("Lesson"),
    "play": _("Play"),
    "practice": _("Practice"),
    "variants": _("Variants"),
}
_FOLDERS = {"heaps": "solve"}  # where a page's address is not its folder's name
_OTHER = {
    "battle": _("Creature battle"),
    "nim": _("Nim and Grundy numbers"),
    "cards": _("The 24 cards"),
    "boards": _("Games on a board"),
    "words": _("The word game"),
    "mastermind": _("Mastermind"),
    "puzzles": _("Puzzles"),
}
_UNLISTED = {"exam": _("A class test"), "classroom": _("My class tests")}
_TITLES = _MAIN | _OTHER | _UNLISTED
_ICON = f"data:image/svg+xml,{quote(asset('shell/icon.svg'))}"


@dataclass
class Tongue(State):
    """The language that the visitor chose, if they did."""

    LINKED = ("lang",)
    chosen: Language | None = None

    def address(self) -> Mapping[str, object]:
        return {"lang": self.chosen}

    def follow(self, link: Mapping[str, str]) -> None:
        self.chosen = next((known for known in LANGUAGES if known == link["lang"]), self.chosen)


def load_everything() -> None:
    """Import all the pages' parts before serving: a class arriving at once would import them from many threads."""
    for module in pkgutil.walk_packages([str(PAGES)], "pages."):
        if not module.name.endswith(".page"):
            import_module(module.name)
    import_module("altair")
    gc.freeze()  # or each full collection walks all these modules again, with every visitor waiting
    gc.set_threshold(50_000)  # most of what a drawing makes is gone by its end


def run_page() -> None:
    usual: Language = "ru" if (st.context.locale or "ru").lower().startswith("ru") else "en"
    tongue = cache(Tongue.get)  # each text asks for it
    with bridge.attended() as guest, waited_for(), lending(), speaking(lambda: tongue().chosen or usual):
        pages = guest.pages = guest.pages or {name: _page(name) for name in _TITLES}
        page = st.navigation(list(pages.values()), position="hidden")
        bridge.run(guest, page.url_path, lambda: _draw(pages, page))


def _page(name: str) -> st.Page:
    return st.Page(_script(name), title=name, url_path=name, default=name == "home")


def _draw(pages: dict[str, st.Page], page: st.Page) -> None:
    with st.container(key="chrome"):
        Tongue.open()
        apply_chrome()
    st.set_page_config(page_title=t(_TITLES[page.title]), page_icon=_ICON, layout="wide")
    with st.container(key="menu", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for name, title in _MAIN.items():
            st.page_link(pages[name], label=t(title))
        with st.popover(t("Other games"), type="tertiary", key=f"other-games-{page.url_path}"):
            for name, title in _OTHER.items():
                st.page_link(pages[name], label=t(title))
        _language_switch()
    try:
        page.run()
    except Exception:
        logging.getLogger("kamni").exception("The page %s failed", page.title)
        _apologise()


def _language_switch() -> None:
    other: Language = "en" if language() == "ru" else "ru"
    label = {"ru": "Русский", "en": "English"}[other]
    inputs.button(label, "language-switch", lambda: setattr(Tongue.get(), "chosen", other), "language", type="tertiary")


def _apologise() -> None:
    """In place of Streamlit's English crash report. A reload would bring the same state back, so offer a way out."""

    def start_afresh() -> None:
        states = visitor().states
        states.update({name: type(state)() for name, state in states.items() if not isinstance(state, Tongue)})

    with st.container(key="crash"):
        show_error(_("Kamni could not draw this page. Undo your last change, or start afresh."))
        inputs.button(_("Clear what was entered in this tab"), "start-afresh", start_afresh, "restart_alt")


def page_link(name: str, label: str, icon: str, **query: str) -> None:
    """A link to another page that keeps the visitor's session."""
    st.page_link(str(_script(name)), label=label, icon=f":material/{icon}:", query_params=query)


def go_to(name: str, **query: str) -> None:
    """End this drawing, and open another page."""
    st.switch_page(str(_script(name)), query_params=query)


@cache
def _script(name: str) -> Path:
    return PAGES / _FOLDERS.get(name, name) / "page.py"
