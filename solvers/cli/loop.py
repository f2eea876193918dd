"""The server's event loop on Windows.

Python's proactor loop closes the listening socket for good when one accept fails, as it does if a phone drops off the
network while connecting. The selector loop does not, but on Windows it fails at 512 connections.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

Accepted = tuple[socket.socket, Any]
_PAUSE = 0.02  # seconds; a lasting fault, such as having no sockets left, must not take the whole processor


async def accept_patiently(accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket) -> Accepted:
    """The next connection that succeeds. It fails only when the listener is closed."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_PAUSE)


def report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A visitor who vanished is no fault, and must not fill the teacher's window with tracebacks."""
    error = context.get("exception")
    is_gone = isinstance(error, ConnectionError) or getattr(error, "winerror", None) in (64, 121)  # lost; timed out
    if not is_gone:
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> "asyncio.Future[Accepted]":
            return asyncio.ensure_future(accept_patiently(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(report)
        return loop

    def loop_factory(use_subprocess: bool = False) -> Callable[[], asyncio.AbstractEventLoop]:
        """In the form that uvicorn asks for."""
        return new_loop


def install() -> None:
    """Streamlit passes no choice of loop to uvicorn, so this changes what uvicorn's default means."""
    if sys.platform == "win32":
        from uvicorn.config import LOOP_FACTORIES

        LOOP_FACTORIES["auto"] = f"{__name__}:loop_factory"
