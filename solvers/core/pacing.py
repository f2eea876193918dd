"""Lets whoever starts long work slow it down or stop it, with no argument threaded through the solvers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_supervisor: ContextVar[Callable[[], None] | None] = ContextVar("supervisor", default=None)
_admitter: ContextVar[Callable[[], None] | None] = ContextVar("admitter", default=None)


def checkpoint() -> None:
    """Call from every long loop, some tens of milliseconds apart at most. It may wait, or raise `LimitError`."""
    if supervisor := _supervisor.get():
        supervisor()


def before_heavy_work() -> None:
    """Call before taking hundreds of megabytes. It may wait for others' heavy work to end, or raise `LimitError`."""
    if admitter := _admitter.get():
        admitter()


@contextmanager
def supervised(supervisor: Callable[[], None], admitter: Callable[[], None] | None = None) -> Iterator[None]:
    """Have `supervisor` called at each checkpoint that this thread passes, and `admitter` before heavy work."""
    supervising, admitting = _supervisor.set(supervisor), _admitter.set(admitter)
    try:
        yield
    finally:
        _supervisor.reset(supervising)
        _admitter.reset(admitting)
