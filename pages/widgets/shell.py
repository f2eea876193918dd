"""What surrounds every page: its title, the menu and the language switch."""

from pathlib import Path

import streamlit as st

from pages.widgets.chrome import apply_chrome
from pages.widgets.language import language_switch, t
from solvers.locale import _

PAGES = Path(__file__).parents[1]
_MAIN = {
    "home": _("Kamni"),
    "heaps": _("Solve"),
    "lesson": _("Lesson"),
    "play": _("Play"),
    "practice": _("Practice"),
    "variants": _("Variants"),
}
_OTHER = {"battle": _("Creature battle"), "nim": _("Nim and Grundy numbers"), "cards": _("The 24 cards")}


def run_page() -> None:
    pages = {
        name: st.Page(PAGES / f"{name}.py", title=t(title), url_path=name, default=name == "home")
        for name, title in (_MAIN | _OTHER).items()
        if (PAGES / f"{name}.py").exists()
    }
    page = st.navigation(list(pages.values()), position="hidden")
    st.set_page_config(page_title=page.title, page_icon=PAGES / "widgets" / "icon.svg", layout="wide")
    apply_chrome()
    with st.container(key="menu", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for name in [name for name in _MAIN if name in pages]:
            st.page_link(pages[name])
        with st.popover(t("Other games"), type="tertiary", key=f"other-games-{page.url_path}"):
            for name in [name for name in _OTHER if name in pages]:
                st.page_link(pages[name])
        language_switch()
    page.run()


def page_link(name: str, label: str, icon: str, **query: str) -> None:
    """A link to another page that keeps the visitor's session."""
    if (PAGES / f"{name}.py").exists():
        st.page_link(str(PAGES / f"{name}.py"), label=label, icon=f":material/{icon}:", query_params=query)
