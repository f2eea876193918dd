"""One store, bounded in bytes, for solved games and other results that visitors may share."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from itertools import islice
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


def cached(function: Callable[A, R]) -> Callable[A, R]:
    """Keep a pure function's results by its hashable arguments. A large result must tell its size in `nbytes`."""

    @wraps(function)
    def lookup(*args: A.args, **settings: A.kwargs) -> R:
        key = (function.__module__, function.__qualname__, args, tuple(settings.items()))
        try:
            entry = _entries[key]
        except KeyError:
            entry = _entries[key] = _Entry(key, function(*args, **settings))
        _keep(entry)
        result: R = entry.result
        return result

    return lookup


def _keep(entry: _Entry) -> None:
    with _lock:
        _sizes[entry] = 0
        _sizes.move_to_end(entry)
        # A game grows as it is explored, after it was handed out: weigh the latest ones again.
        for recent in list(islice(reversed(_sizes), 20)):
            _sizes[recent] = getattr(recent.result, "nbytes", 50_000)
        while len(_sizes) > MAX_ENTRIES or (len(_sizes) > 1 and sum(_sizes.values()) > MAX_BYTES):
            _entries.pop(_sizes.popitem(last=False)[0].key, None)
