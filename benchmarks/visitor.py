"""A visitor to the heap page who speaks the browser's protocol, so that a whole class fits on one machine."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.driver import Server
from solvers.core.links import pack
from solvers.heaps import Task, dump_task


class Visitor:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self.html, self.alerts, self.crashes = "", list[str](), 0

    async def show(self, task: Task) -> float:
        """Have the whole page drawn for a task, and return the seconds that took."""
        request = BackMsg()
        request.rerun_script.page_name = "heaps"
        request.rerun_script.query_string = f"lang=ru&task={pack(dump_task(task))}"
        self.html, self.alerts = "", []
        start = time.perf_counter()
        await self._socket.send(request.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(await self._socket.recv(decode=False))
            if reply.WhichOneof("type") == "script_finished":
                return time.perf_counter() - start
            element = reply.delta.new_element
            self.html += element.html.body
            if element.HasField("alert"):
                self.alerts.append(element.alert.body)
            self.crashes += element.HasField("exception")


@asynccontextmanager
async def visiting(server: Server) -> AsyncIterator[Visitor]:
    address = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    async with connect(address, max_size=None, proxy=None, ping_interval=None, open_timeout=60) as socket:
        yield Visitor(socket)
