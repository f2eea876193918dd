"""One store, bounded in bytes, for solved games and other results that visitors may share."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec, TypeVar

MAX_BYTES = 80_000_000
MAX_ENTRIES = 400

A = ParamSpec("A")
R = TypeVar("R")


@dataclass(eq=False)
class _Entry:
    key: Hashable
    result: Any


_lock = threading.Lock()
_entries: dict[Hashable, _Entry] = {}
_sizes: OrderedDict[_Entry, int] = OrderedDict()  # the latest last. A task is slow to hash, and an entry is not
_lent: ContextVar[set[_Entry]] = ContextVar("lent")


def cached(function: Callable[A, R]) -> Callable[A, R]:
    """Keep a pure function's results by its hashable arguments. A large result must tell its size in `nbytes`."""

    @wraps(function)
    def lookup(*args: A.args, **settings: A.kwargs) -> R:
        key = (function.__module__, function.__qualname__, args, tuple(settings.items()))
        try:
            entry = _entries[key]
        except KeyError:
            entry = _entries[key] = _Entry(key, function(*args, **settings))
        if entry not in (lent := _lent.get(set())):
            lent.add(entry)
            with _lock:
                _sizes.setdefault(entry, 0)
                _sizes.move_to_end(entry)
                _weigh([entry])
        result: R = entry.result
        return result

    return lookup


@contextmanager
def lending() -> Iterator[None]:
    """A game grows as it is explored: whatever is handed out inside is weighed again at the end."""
    lent: set[_Entry] = set()
    token = _lent.set(lent)
    try:
        yield
    finally:
        _lent.reset(token)
        with _lock:
            _weigh(entry for entry in lent if entry in _sizes)


def _weigh(entries: Iterable[_Entry]) -> None:
    _sizes.update([(entry, getattr(entry.result, "nbytes", 50_000)) for entry in entries])
    total = sum(dict.values(_sizes))  # in any order, which is ten times quicker
    while len(_sizes) > MAX_ENTRIES or (len(_sizes) > 1 and total > MAX_BYTES):
        oldest, size = _sizes.popitem(last=False)
        _entries.pop(oldest.key, None)
        total -= size
