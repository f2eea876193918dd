"""Sends a page's messages together. A page is about ninety small ones, and each would be a packet of its own."""

import asyncio
from typing import Any, cast

from uvicorn.config import WS_PROTOCOLS
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class Gathering:
    """A transport that joins what is written in one turn of the event loop."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._parts = transport, list[bytes]()

    def write(self, data: bytes) -> None:
        if not self._parts:
            asyncio.get_running_loop().call_soon(self._flush)
        self._parts.append(data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        data, self._parts = b"".join(self._parts), []
        if data and not self._transport.is_closing():
            self._transport.write(data)

    def __getattr__(self, name: str) -> Any:
        value = vars(self)[name] = getattr(self._transport, name)
        return value


class GatheringProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(cast(asyncio.Transport, Gathering(transport)))


def install() -> None:
    """Streamlit passes no choice of protocol to uvicorn, so this changes what uvicorn's default means."""
    WS_PROTOCOLS["auto"] = f"{__name__}:GatheringProtocol"
