"""The kamni command. This module imports almost nothing, so that Ctrl+C is caught from the first moment."""

from collections.abc import Sequence

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit code: 0, or 2 for bad input."""
    try:
        from solvers.cli.commands import dispatch

        return dispatch(argv)
    except BaseException as error:
        if _is_interruption(error):
            return 130
        raise


def _is_interruption(error: BaseException | None) -> bool:
    """An import that Ctrl+C cuts short may raise an error of its own instead."""
    return error is not None and (isinstance(error, KeyboardInterrupt) or _is_interruption(error.__context__))
