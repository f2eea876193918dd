"""One store, bounded in bytes, for solved games and other results that visitors may share."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

MAX_BYTES = 80_000_000
MAX_ENTRIES = 400

A = ParamSpec("A")
R = TypeVar("R")

_lock = threading.Lock()
_entries: OrderedDict[Hashable, Any] = OrderedDict()
_sizes: dict[Hashable, int] = {}


def cached(function: Callable[A, R]) -> Callable[A, R]:
    """Keep a pure function's results by its hashable arguments. A large result must tell its size in `nbytes`."""

    @wraps(function)
    def lookup(*args: A.args, **settings: A.kwargs) -> R:
        key = (function.__module__, function.__qualname__, args, tuple(settings.items()))
        try:
            result: R = _entries[key]
        except KeyError:
            result = function(*args, **settings)
        _keep(key, result)
        return result

    return lookup


def _keep(key: Hashable, result: object) -> None:
    with _lock:
        _entries[key] = result
        _entries.move_to_end(key)
        # A game grows as it is explored, after it was handed out: weigh the latest ones again.
        for recent, _count in zip(reversed(_entries), range(20), strict=False):
            _sizes[recent] = getattr(_entries[recent], "nbytes", 50_000)
        while len(_entries) > MAX_ENTRIES or (len(_entries) > 1 and sum(_sizes.values()) > MAX_BYTES):
            del _sizes[_entries.popitem(last=False)[0]]
