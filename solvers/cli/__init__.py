"""The kamni command. This module imports almost nothing, so that Ctrl+C is caught from the first moment."""

import atexit
import gc
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit code: 0, or 2 for bad input."""
    if argv is None:  # the process is ours. The grammar is many objects, slow to walk while it grows and at the exit
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)
    try:
        with _plain_interruption():
            from solvers.cli.commands import dispatch

            return dispatch(argv)
    except KeyboardInterrupt:
        return 130


@contextmanager
def _plain_interruption() -> Iterator[None]:
    """Ctrl+C ends this with `KeyboardInterrupt`, though an import that it cuts short may raise something else."""
    was_pressed = False

    def interrupt(_number: int, _frame: object) -> None:
        nonlocal was_pressed
        was_pressed = True
        raise KeyboardInterrupt

    with ExitStack() as stack:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            with suppress(ValueError):  # not in the main thread
                stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, interrupt))
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])  # run.py holds it back while Python starts
        try:
            yield
        except Exception:
            if was_pressed:
                raise KeyboardInterrupt from None
            raise
