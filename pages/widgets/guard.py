"""Runs a visitor's work: shows its errors as messages, and keeps heavy work from holding up the class."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from pages.widgets.language import md
from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import supervised
from solvers.locale import Text, _

MAX_SECONDS = 30  # of processor time
_LIGHT_SECONDS = 0.5
_PATIENCE = 20  # seconds that heavy work waits for its turn

_heavy_turn = threading.Lock()
_working: set[int] = set()  # the threads inside `paced`


class BusyError(LimitError):
    """Work that was refused only because other heavy work was running."""


class _Pace:
    """Light work runs freely. Heavy work runs one at a time, rests while others work, and is stopped in the end."""

    def __init__(self, seconds: float) -> None:
        self.seconds, self.heavy = seconds, False
        self._started = self._rested = time.thread_time()
        self._next_look = 0.0

    def __call__(self) -> None:
        if time.monotonic() < self._next_look:  # the thread's own clock is too slow to read at every checkpoint
            return
        self._pace(time.thread_time())
        self._next_look = time.monotonic() + 0.02

    def _pace(self, now: float) -> None:
        if now - self._started < _LIGHT_SECONDS:
            self._rested = now
            return
        if get_script_run_ctx(suppress_warning=True):
            st.session_state.get("language")  # reading the session stops a run that a newer click has replaced
        if now - self._started > self.seconds:
            raise LimitError(_("this was stopped after {n} seconds of work. Make the task smaller", n=self.seconds))
        if not self.heavy:
            _working.discard(threading.get_ident())
            self.heavy = _heavy_turn.acquire(timeout=_PATIENCE)
            if not self.heavy:
                raise BusyError(_("the computer is busy with another large task. Try again in a minute"))
        if _working:
            time.sleep(min(3 * (now - self._rested), 0.5))
        self._rested = now


_paces = threading.local()


@contextmanager
def paced(seconds: float = MAX_SECONDS) -> Iterator[None]:
    """Supervise the work inside. It needs no session, so deferred downloads use it too. The outermost one counts."""
    if getattr(_paces, "inside", False):
        yield
        return
    pace, _paces.inside = _Pace(seconds), True
    _working.add(threading.get_ident())
    try:
        with supervised(pace):
            yield
    finally:
        _paces.inside = False
        _working.discard(threading.get_ident())
        if pace.heavy:
            _heavy_turn.release()


@contextmanager
def guarded(seconds: float = MAX_SECONDS) -> Iterator[None]:
    """`paced`, and an `InputError` skips the rest of the block and is shown in its place."""
    try:
        with paced(seconds):
            yield
    except InputError as error:
        show_error(error.text)


def show_error(text: Text) -> None:
    st.error(md("{text:cap}", text=text), icon=":material/error:")


def show_warning(text: Text) -> None:
    st.warning(md("{text:cap}", text=text), icon=":material/warning:")
