"""Runs a visitor's work: shows its errors as messages, and keeps heavy work from holding up the class."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import streamlit as st

from pages.visitor import wire
from pages.visitor.language import md
from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import supervised
from solvers.locale import Text, _

MAX_SECONDS = 30  # of processor time
_NOTICED_SECONDS, _QUICK_SECONDS, _HEAVY_SECONDS = 0.05, 0.2, 0.5
_TURN_SECONDS = 0.15  # after which the next drawing starts beside this one
_PATIENCE = 20  # seconds that heavy work waits for its turn
_REST = 6  # times as long as it has just worked

_heavy_turn = threading.Lock()
_quick: set[int] = set()  # the threads drawing a page that has needed no long work so far


class _Own(threading.local):
    pace: "_Pace | None" = None
    is_heavy = False  # it holds the heavy turn
    is_drawing = False


_own = _Own()


class _Turn:
    """Quick drawings go one by one: side by side they only take the interpreter from each other, and all end late."""

    def __init__(self) -> None:
        self._free, self._holder, self._until = threading.Condition(), 0, 0.0
        self._queue: deque[int] = deque()

    def take(self) -> None:
        """In the order of arrival."""
        own = threading.get_ident()
        with self._free:
            self._queue.append(own)
            while self._queue[0] != own or self._until > time.monotonic():
                self._free.wait(self._until - time.monotonic() if self._queue[0] == own else None)
            self._holder, self._until = self._queue.popleft(), time.monotonic() + _TURN_SECONDS
            self._free.notify_all()

    def leave(self) -> None:
        with self._free:
            if self._holder == threading.get_ident():
                self._until = 0
                self._free.notify_all()


_turn = _Turn()


class BusyError(LimitError):
    """Work that was refused only because other heavy work was running."""


class _Pace:
    """Long work rests while quick pages are drawn. Heavy work also runs one at a time, and is stopped in the end."""

    def __init__(self, seconds: float, interruptible: bool) -> None:
        self.seconds, self.interruptible = seconds, interruptible
        self.on_slow: list[Callable[[], object]] = []  # each is called once
        self._started, self._worked, self._next_look = time.thread_time(), 0.0, 0.0

    def __call__(self) -> None:
        if time.monotonic() < self._next_look:  # the thread's own clock is too slow to read at every checkpoint
            return
        before, self._worked = self._worked, time.thread_time() - self._started
        while self.on_slow and self._worked > _NOTICED_SECONDS:
            self.on_slow.pop()()
        if self._worked > _HEAVY_SECONDS:
            self.restrain()
        if self._worked > _QUICK_SECONDS:
            _quick.discard(threading.get_ident())
            until = time.monotonic() + min(_REST * (self._worked - before), 1)
            while _quick and time.monotonic() < until:
                time.sleep(0.02)
        self._next_look = time.monotonic() + 0.02

    def restrain(self) -> None:
        if self.interruptible:
            wire.give_way()
        if self._worked > self.seconds:
            raise LimitError(_("this was stopped after {n} seconds of work. Make the task smaller", n=self.seconds))
        if not _own.is_heavy:
            _quick.discard(threading.get_ident())
            _own.is_heavy = _heavy_turn.acquire(timeout=_PATIENCE)
            if not _own.is_heavy:
                raise BusyError(_("the computer is busy with another large task. Try again in a minute"))


@contextmanager
def waited_for() -> Iterator[None]:
    """Give a page's run its turn, and have others' long work give way to it."""
    _quick.add(threading.get_ident())
    _turn.take()
    _own.is_drawing = True
    try:
        yield
    finally:
        _own.is_drawing = False
        _end_heavy_turn()
        _turn.leave()
        _quick.discard(threading.get_ident())


@contextmanager
def paced(seconds: float = MAX_SECONDS, interruptible: bool = True) -> Iterator[_Pace]:
    """Supervise the work inside; the outermost one counts. A newer click ends heavy work that is `interruptible`."""
    if _own.pace:
        yield _own.pace
        return
    pace = _own.pace = _Pace(seconds, interruptible)
    try:
        with supervised(pace, pace.restrain):
            yield pace
    finally:
        _own.pace = None
        _end_heavy_turn()


def _end_heavy_turn() -> None:
    """A drawing keeps it to its end: waiting for a second turn, it would hold its results in memory."""
    if _own.is_heavy and not _own.is_drawing:
        _own.is_heavy = False
        _heavy_turn.release()


@contextmanager
def waiting(notice: Text) -> Iterator[None]:
    """`paced`, with a spinner if the work proves slow. A spinner costs a thread, which quick work is spared."""
    with paced() as pace, ExitStack() as stack:
        pace.on_slow.append(lambda: stack.enter_context(st.spinner(md(notice))))
        stack.callback(pace.on_slow.clear)
        yield


@contextmanager
def guarded(seconds: float = MAX_SECONDS) -> Iterator[None]:
    """`paced`, and an `InputError` skips the rest of the block and is shown in its place."""
    try:
        with paced(seconds):
            yield
    except InputError as error:
        show_error(error.text)


def attempt(act: Callable[[], object]) -> Text | None:
    """Run an act to its end, and return why it failed, if it did. A fault of ours is logged, and costs no later act."""
    try:
        with paced(interruptible=False):
            act()
    except InputError as error:
        return error.text
    except Exception:
        logging.getLogger("kamni").exception("An act failed")
        return _("Kamni failed at this. That is a fault in the program, not in what you entered")
    return None


def show_error(text: Text) -> None:
    st.error(md("{text:cap}", text=text), icon=":material/error:")


def show_warning(text: Text) -> None:
    st.warning(md("{text:cap}", text=text), icon=":material/warning:")
