"""The server's start, its address, and a connection that fails."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import psutil
import pytest

from benchmarks.driver import ROOT, serving
from solvers.cli import app, loop, main
from solvers.cli.gathering import Gathering
from solvers.core import network

# Every other connection is lost while it is being accepted: each kind of loop learns of it in one of these calls.
FLAKY = """
import itertools, socket, sys
from solvers.cli import main

name, turns = "getpeername" if sys.platform == "win32" else "accept", itertools.count()
usual = getattr(socket.socket, name)

def flaky(self):
    result = usual(self)
    if sys._getframe(1).f_code.co_name in ("finish_accept", "_accept_connection") and next(turns) % 2 == 0:
        print("lost one", flush=True)
        (self if sys.platform == "win32" else result[0]).close()
        raise ConnectionAbortedError
    return result

setattr(socket.socket, name, flaky)
main()
"""


def test_the_server_outlives_a_failed_accept():
    with serving(command=(sys.executable, "-c", FLAKY)) as server:  # it waits for a page to be served
        assert "lost one" in server.output() and "Traceback" not in server.output()


def test_accepting_is_tried_again_until_the_listener_is_closed():
    listener, outcomes = socket.socket(), [OSError(), ConnectionResetError(), "a visitor", OSError()]

    async def accept(_listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    def accepted():
        with ThreadPoolExecutor() as thread:  # the browser tests leave a loop running in this one
            return thread.submit(asyncio.run, loop.accept_patiently(accept, listener)).result()

    assert accepted() == "a visitor"
    listener.close()
    with pytest.raises(OSError):
        accepted()


def test_only_lost_visitors_go_unreported():
    reported = []
    contexts = [{"exception": ConnectionResetError()}, {"exception": PermissionError()}, {"message": "other"}]
    for context in contexts:
        loop.report(SimpleNamespace(default_exception_handler=reported.append), context)
    assert reported == contexts[1:]


def test_writes_leave_together_in_order_and_before_the_connection_closes():
    done = []
    transport = SimpleNamespace(write=done.append, close=lambda: done.append(None), is_closing=lambda: None in done)

    async def talk():
        gathering = Gathering(transport)
        gathering.write(b"a")
        gathering.write(b"b")
        await asyncio.sleep(0)
        gathering.write(b"c")
        gathering.close()
        gathering.write(b"too late")
        await asyncio.sleep(0)
        return gathering.is_closing()

    with ThreadPoolExecutor() as thread:
        assert thread.submit(asyncio.run, talk()).result()
    assert done == [b"ab", b"c", None]


@pytest.fixture
def ctrl_c():
    """A shell starts a background job with it ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


# Ctrl+C comes while a module is being imported.
INTERRUPTED = """
import runpy, signal, sys

module = sys.argv.pop(1)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, args: event == "import" and args[0] == module and signal.raise_signal(signal.SIGINT))
runpy.run_module("solvers.cli", run_name="__main__")
"""


@pytest.mark.parametrize("module", ["argparse", "solvers.core.network", "streamlit", "uvicorn", "pages.shell.menu"])
def test_ctrl_c_during_the_start_prints_no_traceback(module):
    command = [sys.executable, "-c", INTERRUPTED, module, "--no-browser"]
    done = subprocess.run(command, cwd=ROOT, input=b"", capture_output=True, timeout=120)
    assert done.returncode in (0, 130) and b"Traceback" not in done.stderr, done.stderr.decode()


def test_an_import_that_hides_ctrl_c_in_another_error(monkeypatch, ctrl_c):
    def cut_short(_args):
        with suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
        raise ImportError

    monkeypatch.setattr(app, "run", cut_short)
    assert main([]) == 130
    monkeypatch.setattr(app, "run", lambda _args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        main([])


CARDS = {
    "Ethernet 2": ("192.168.56.1", "0A-00-27-00-00-0B"),
    "vEthernet (WSL)": ("172.20.0.1", "00-15-5D-01-02-03"),
    "Подключение по локальной сети": ("10.8.0.6", "00-FF-11-22-33-44"),
    "работа": ("10.66.0.2", None),
    "Radmin VPN": ("26.1.2.3", "02-50-11-22-33-44"),
    "Ethernet": ("169.254.3.4", "3C-52-82-11-22-33"),
    "Ethernet 3": ("192.168.7.7", "3C-52-82-11-22-34"),
    "Беспроводная сеть": ("192.168.1.5", "A4-C3-F0-11-22-33"),
    "lo": ("127.0.0.1", "00:00:00:00:00:00"),
}


@pytest.fixture
def started(monkeypatch, capsys):
    """Runs `kamni app` on a computer with `CARDS`, up to the serving. Returns what it prints and would listen on."""
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        + ([SimpleNamespace(family=psutil.AF_LINK, address=hardware)] if hardware else [])
        for name, (address, hardware) in CARDS.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "Ethernet 3") for n in CARDS})
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(app, "_free_port", lambda _host, _port: 8501)
    monkeypatch.setattr(app, "_serve", lambda host, _port: print("listening on", host))
    return lambda *words: (main(["--no-browser", *words]), "".join(capsys.readouterr()))


def test_the_real_network_comes_before_vpns_and_virtual_cards(started):
    _code, printed = started("--lan")
    assert "Join at http://192.168.1.5:8501\n" in printed and "http://10.66.0.2:8501  работа" in printed
    *usable, last = network.join_urls().values()
    assert last == "Ethernet" and set(CARDS) - {*usable, last} == {"Ethernet 3", "lo"}


@pytest.mark.parametrize(("address", "is_doubted"), [("10.8.0.6", False), ("kab-21.local", False), ("10.9.9.9", True)])
def test_the_address_can_be_given(started, address, is_doubted):
    code, printed = started("--address", address)
    assert code == 0 and f"Join at http://{address}:8501\n" in printed and "listening on 0.0.0.0" in printed
    assert list(network.join_urls()) == [f"http://{address}:8501"] and ("No network card" in printed) == is_doubted


@pytest.mark.parametrize("address", ["", "192.168.1", "192.168.1.256", "10.0.0.1:80", "http://pc", "a b", "0.0.0.0"])
def test_a_malformed_address_is_refused(started, address):
    code, printed = started("--address", address)
    assert code == 2 and "such as 192.168.1.5" in printed and not network.is_shared()


@pytest.mark.parametrize(("first", "second"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_an_app_for_the_class_and_one_for_this_computer_never_share_a_port(first, second, monkeypatch):
    with socket.create_server((first, 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(app, "_USUAL_PORTS", range(port, port + 20))
        assert app._free_port(second, None) != port
