"""Starts the real app and drives it with Chromium. The browser tests and the benchmarks both use it."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).parents[1]
KAMNI = (sys.executable, "-m", "solvers.cli")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# A request for a run is a message that begins with the byte 0x5a. It is owed an answer until a drawing arrives.
_IDLE = """() => {
    if (!window.kamniAsked) {
        window.kamniAsked = { after: null };
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (message) {
            if (message[0] === 0x5a) window.kamniAsked.after = window.kamniTab?.drawings;
            send.call(this, message);
        };
    }
    return window.kamniTab?.drawings && window.kamniTab.drawings !== window.kamniAsked.after
        && document.querySelector('[data-testid="stApp"]').dataset.testScriptState === 'notRunning'
        && !document.querySelector('[data-stale="true"], [data-testid="stSkeleton"]');
}"""


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    _log: IO[bytes]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def output(self) -> str:
        self._log.seek(0)
        return self._log.read().decode("utf-8", "replace")


@contextmanager
def serving(
    *options: str, port: int = 0, command: Sequence[str] = KAMNI, folder: Path = ROOT, data: Path | None = None
) -> Iterator[Server]:
    """`kamni app` on a loopback port, answering by the time this yields. It keeps class tests only in `data`."""
    if not port:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
    with TemporaryFile("a+b") as log, TemporaryDirectory() as scratch:
        words = [*command, "app", "--no-browser", "--port", str(port), *options]
        env = os.environ | {"KAMNI_DATA": str(data or scratch)}
        process = subprocess.Popen(words, cwd=folder, env=env, stdout=log, stderr=log, stdin=subprocess.DEVNULL)
        server = Server(port, process.pid, log)
        try:
            _wait_for(server, process)
            yield server
        finally:
            process.kill()
            process.wait()


def _wait_for(server: Server, process: "subprocess.Popen[bytes]") -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), direct.open(f"{server.url}/_stcore/health", timeout=5):
            return
        time.sleep(0.05)
    raise RuntimeError(f"the app did not start:\n{server.output()}")


@contextmanager
def browsing(chromium: str, *flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=[*_QUIET, *flags])
        try:
            yield browser
        finally:
            browser.close()


def settle(page: Page) -> None:
    """Wait until the app has drawn what the last action asked for."""
    for pause in (200, 100):  # a chart waits 150 ms before it reports a click
        page.wait_for_timeout(pause)
        page.wait_for_function(_IDLE, timeout=60_000)
