"""A tab that speaks the browser's protocol, and can type and press buttons with no browser."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.driver import Server
from pages.visitor.identity import COOKIE


class Tab:
    def __init__(self, socket: ClientConnection, page: str, query: str) -> None:
        self._socket, self._page, self._query = socket, page, query
        self.cells: list[str] = []
        self.buttons: dict[str, str] = {}
        self.heard = b""  # all that the last drawing sent

    async def act(self, typed: dict[str, str] | None = None, button: str = "") -> float:
        """Type, press a button, and return the seconds until the page is drawn again."""
        request = BackMsg()
        request.rerun_script.page_name, request.rerun_script.query_string = self._page, self._query
        for cell, text in (typed or {}).items():
            request.rerun_script.widget_states.widgets.add(id=cell, string_value=text)
        if button:
            request.rerun_script.widget_states.widgets.add(id=self.buttons[button], trigger_value=True)
        self.cells, self.buttons, self.heard = [], {}, b""
        start = time.perf_counter()
        await self._socket.send(request.SerializeToString())
        while True:
            self.heard += (frame := await self._socket.recv(decode=False))
            reply = ForwardMsg.FromString(frame)
            element = reply.delta.new_element
            if reply.WhichOneof("type") == "script_finished":
                return time.perf_counter() - start
            if element.HasField("text_input"):
                self.cells.append(element.text_input.id)
            elif element.HasField("button"):
                self.buttons[element.button.id.split("-", 2)[-1]] = element.button.id

    def shows(self, text: str) -> bool:
        return text.encode() in self.heard


@asynccontextmanager
async def opened(server: Server, browser: str, page: str, query: str) -> AsyncIterator[Tab]:
    address, cookie = f"ws://127.0.0.1:{server.port}/_stcore/stream", {"Cookie": f"{COOKIE}={browser}"}
    async with connect(
        address, additional_headers=cookie, max_size=None, proxy=None, ping_interval=None, open_timeout=120
    ) as socket:
        yield Tab(socket, page, query)


async def pulse(server: Server, browser: str, path: str) -> str:
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(f"GET /pulse/{path} HTTP/1.0\r\nHost: 127.0.0.1\r\nCookie: {COOKIE}={browser}\r\n\r\n".encode())
    reply = await reader.read()
    writer.close()
    return str(json.loads(reply.partition(b"\r\n\r\n")[2])["stamp"])
