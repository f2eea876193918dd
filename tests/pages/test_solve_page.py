"""A closed tab's session is kept for ten minutes, with its acts: they must not keep solved games in memory."""

import gc
import weakref
from dataclasses import replace

import pytest
import streamlit as st

from pages.parts import cells
from pages.solve.details import details
from pages.solve.state import View
from pages.visitor import cache
from pages.visitor.session import Visitor, attending
from solvers.heaps.presets import EXAMPLE

ONE_HEAP = replace(EXAMPLE, start="S", where="1 <= S < 900", end="a >= 900")


@pytest.mark.parametrize("task", [EXAMPLE, ONE_HEAP], ids=["map", "cells"])
@pytest.mark.parametrize("tab", ["chart", "table"])
def test_the_acts_on_a_screen_keep_no_game_alive(task, tab, monkeypatch):
    monkeypatch.setattr(cells, "_component", lambda **_look: None)
    monkeypatch.setattr(st, "error", pytest.fail)
    with attending(Visitor()) as guest:
        view = View.get()
        view.tab, view.strategy_open = tab, True
        details(task, view)
        game = weakref.ref(view.picked.board(task).game)
    cache._entries.clear()
    cache._sizes.clear()
    gc.collect()
    assert guest.screen._boxes and game() is None
