"""What surrounds every page: its title, the menu and the language switch."""

import gc
import pkgutil
from importlib import import_module
from pathlib import Path

import streamlit as st
from streamlit import net_util

from pages.shell.chrome import PAGES, apply_chrome
from pages.visitor.guard import waited_for
from pages.visitor.language import language_switch, settled_language, t
from solvers.locale import _

_MAIN = {
    "home": _("Kamni"),
    "heaps": _("Solve"),
    "lesson": _("Lesson"),
    "play": _("Play"),
    "practice": _("Practice"),
    "variants": _("Variants"),
}
_FOLDERS = {"heaps": "solve"}  # where a page's address is not its folder's name
_OTHER = {"battle": _("Creature battle"), "nim": _("Nim and Grundy numbers"), "cards": _("The 24 cards")}


def stay_offline() -> None:
    """Streamlit asks outside hosts for this machine's addresses whenever a page of another origin tries to connect."""
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def load_everything() -> None:
    """Import all the pages' parts before serving: a class arriving at once would import them from many threads."""
    for module in pkgutil.walk_packages([str(PAGES)], "pages."):
        if not module.name.endswith(".page"):
            import_module(module.name)
    import_module("altair")
    gc.freeze()  # or each full collection walks all these modules again, with every visitor waiting


def run_page() -> None:
    with settled_language(), waited_for():
        _menu().run()


def _menu() -> st.Page:
    """Draw the menu, and return the page that the address names."""
    pages = {
        name: st.Page(_script(name), title=t(title), url_path=name, default=name == "home")
        for name, title in (_MAIN | _OTHER).items()
    }
    page = st.navigation(list(pages.values()), position="hidden")
    st.set_page_config(page_title=page.title, page_icon=PAGES / "shell" / "icon.svg", layout="wide")
    apply_chrome()
    with st.container(key="menu", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for name in _MAIN:
            st.page_link(pages[name])
        with st.popover(t("Other games"), type="tertiary", key=f"other-games-{page.url_path}"):
            for name in _OTHER:
                st.page_link(pages[name])
        language_switch()
    return page


def page_link(name: str, label: str, icon: str, **query: str) -> None:
    """A link to another page that keeps the visitor's session."""
    st.page_link(str(_script(name)), label=label, icon=f":material/{icon}:", query_params=query)


def _script(name: str) -> Path:
    return PAGES / _FOLDERS.get(name, name) / "page.py"
