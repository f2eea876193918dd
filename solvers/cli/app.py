"""kamni app: serve the app and open it in the browser."""

import argparse
import ctypes
import os
import platform
import re
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

from solvers.cli import loop
from solvers.cli.console import Parser
from solvers.core import network
from solvers.core.errors import InputError
from solvers.locale import Language, _

_USUAL_PORTS = range(8501, 8521)
_M_ARENA_MAX = -8  # from glibc's malloc.h


def configure(parser: Parser) -> None:
    parser.option("--port", type=int, metavar="N", help=_("the port (default: the first free one from 8501)"))
    parser.option("--no-browser", action="store_true", help=_("do not open the browser"))
    parser.option("--lan", action="store_true", help=_("let anyone on the local network open the app"))
    parser.option("--address", help=_("the same, with this address or name of the computer in the QR code"))


def run(args: argparse.Namespace) -> int:
    address = None if args.address is None else _checked(args.address, args.lang)
    is_shared = args.lan or address is not None
    host = "0.0.0.0" if is_shared else "127.0.0.1"
    port = _free_port(host, args.port)
    url = f"http://127.0.0.1:{port}"
    print(_("Kamni is at {url}. To stop it, press Ctrl+C or close this window.", url=url).to(args.lang), flush=True)
    if is_shared:
        network.share(port, address)
        _invite(network.join_urls(), args.lang)
    _share_one_heap()
    if not args.no_browser:
        threading.Thread(target=_open_when_ready, args=(port, url), daemon=True).start()
    _serve(host, port)
    return 0


def _share_one_heap() -> None:
    """Each visitor has a thread, and glibc would keep the memory that one has freed from the others."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _serve(host: str, port: int) -> None:
    from click import Abort
    from streamlit.web import cli

    from solvers.cli import gathering

    checkout = Path(__file__).parents[2]
    folder = checkout / "solvers" / "_app"
    folder = folder if folder.is_dir() else checkout
    os.chdir(folder)
    sys.path.insert(0, str(folder))
    options = {"server.address": host, "server.port": port, "server.headless": True, "logger.hideWelcomeMessage": True}
    words = ["run", str(folder / "app.py"), *(f"--{name}={value}" for name, value in options.items())]
    loop.install()
    gathering.install()
    with suppress(Abort):  # Ctrl+C
        cli.main([*words, "--logger.level=warning"], standalone_mode=False)


def _free_port(host: str, wanted: int | None) -> int:
    if wanted is not None and not 1 <= wanted <= 65535:
        raise InputError(_("--port takes a number from 1 to 65535"))
    for port in _USUAL_PORTS if wanted is None else [wanted]:
        with suppress(OSError):
            socket.create_server((host, port)).close()
            if os.name == "nt":  # it lets one program have a port on loopback, and another on all addresses
                for other in ("127.0.0.1", "0.0.0.0"):
                    with socket.socket() as probe:
                        probe.bind((other, port))
            return port
    raise InputError(_("port {port} is taken or not allowed: choose another with --port", port=port))


def _checked(address: str, language: Language) -> str:
    """An address that no card has is allowed, since a router may pass it on to this computer."""
    malformed = InputError(_("--address takes an address such as 192.168.1.5, or a computer's name, with no port"))
    if re.fullmatch(r"[\w-]+(\.[\w-]+)*", address) and re.search(r"[^\d.]", address) and len(address) < 254:
        return address
    try:
        number = IPv4Address(address)
    except ValueError:
        raise malformed from None
    if number.is_unspecified:
        raise malformed
    if number not in [card.address for card in network.local_cards()]:
        doubt = _("no network card of this computer has the address {address}", address=address)
        print(_("Warning. {text:cap}", text=doubt).to(language))
    return address


def _invite(urls: dict[str, str], language: Language) -> None:
    import segno

    print(_("Anyone on this network can open it: there is no password.").to(language))
    if urls:
        first, *others = urls
        print(_("Join at {url}", url=first).to(language))
        segno.make_qr(first).terminal(compact=True)
        if others:
            print(_("If students cannot open it, choose another on the first page or with --address:").to(language))
            print(*(f"    {url}  {urls[url]}" for url in others), sep="\n")
    else:
        print(_("This computer does not seem to be on a network.").to(language))
    sys.stdout.flush()


def _open_when_ready(port: int, url: str) -> None:
    for _attempt in range(600):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
            webbrowser.open(url)
            return
        time.sleep(0.1)
