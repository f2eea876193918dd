"""Lets whoever starts long work slow it down or stop it, with no argument threaded through the solvers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_supervisor: ContextVar[Callable[[], None] | None] = ContextVar("supervisor", default=None)


def checkpoint() -> None:
    """Call from every long loop, some tens of milliseconds apart at most. It may wait, or raise `LimitError`."""
    if supervisor := _supervisor.get():
        supervisor()


@contextmanager
def supervised(supervisor: Callable[[], None]) -> Iterator[None]:
    """Have `supervisor` called at each checkpoint that this thread passes."""
    token = _supervisor.set(supervisor)
    try:
        yield
    finally:
        _supervisor.reset(token)
