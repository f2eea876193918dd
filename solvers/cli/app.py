"""kamni app: serve the app and open it in the browser."""

import argparse
import os
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from solvers.cli.console import Parser
from solvers.core.errors import InputError
from solvers.core.network import JOIN_VARIABLE, local_addresses
from solvers.locale import Language, _

_USUAL_PORTS = range(8501, 8521)


def configure(parser: Parser) -> None:
    parser.option("--port", type=int, metavar="N", help=_("the port (default: the first free one from 8501)"))
    parser.option("--no-browser", action="store_true", help=_("do not open the browser"))
    parser.option("--lan", action="store_true", help=_("let anyone on the local network open the app"))


def run(args: argparse.Namespace) -> int:
    host = "0.0.0.0" if args.lan else "127.0.0.1"
    port = _free_port(host, args.port)
    url = f"http://127.0.0.1:{port}"
    print(_("Kamni is at {url}. To stop it, press Ctrl+C or close this window.", url=url).to(args.lang), flush=True)
    if args.lan:
        _invite([f"http://{address}:{port}" for address in local_addresses()], args.lang)
    if not args.no_browser:
        threading.Thread(target=_open_when_ready, args=(port, url), daemon=True).start()
    _serve(host, port)
    return 0


def _serve(host: str, port: int) -> None:
    from click import Abort
    from streamlit.web import cli

    checkout = Path(__file__).parents[2]
    folder = checkout / "solvers" / "_app"
    folder = folder if folder.is_dir() else checkout
    os.chdir(folder)
    sys.path.insert(0, str(folder))
    options = {"server.address": host, "server.port": port, "server.headless": True, "logger.hideWelcomeMessage": True}
    words = ["run", str(folder / "app.py"), *(f"--{name}={value}" for name, value in options.items())]
    with suppress(Abort):  # Ctrl+C
        cli.main([*words, "--logger.level=warning"], standalone_mode=False)


def _free_port(host: str, wanted: int | None) -> int:
    if wanted is not None and not 1 <= wanted <= 65535:
        raise InputError(_("--port takes a number from 1 to 65535"))
    for port in _USUAL_PORTS if wanted is None else [wanted]:
        with suppress(OSError), socket.create_server((host, port)):
            return port
    raise InputError(_("port {port} is taken or not allowed: choose another with --port", port=port))


def _invite(urls: list[str], language: Language) -> None:
    import segno

    print(_("Anyone on this network can open it: there is no password.").to(language))
    if not urls:
        print(_("This computer does not seem to be on a network.").to(language))
    for url in urls:
        print(_("Join at {url}", url=url).to(language))
    if urls:
        segno.make_qr(urls[0]).terminal(compact=True)
    sys.stdout.flush()
    os.environ[JOIN_VARIABLE] = " ".join(urls) or "-"


def _open_when_ready(port: int, url: str) -> None:
    for _attempt in range(600):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
            webbrowser.open(url)
            return
        time.sleep(0.1)
