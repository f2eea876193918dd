"""The teacher chooses the address in the QR code."""

import sys

from playwright.sync_api import expect

from benchmarks.driver import serving, settle
from solvers.teaching.variants import dump_set
from tests.browser.actions import choose, press
from tests.teaching.classroom.samples import SET

TWO_NETWORKS = """
from ipaddress import IPv4Address
from solvers.cli import main
from solvers.core import network

network.local_cards = lambda: [
    network.Card("Wi-Fi", IPv4Address("192.0.2.5")), network.Card("Ethernet", IPv4Address("198.51.100.7"))
]
main()
"""
CHOICE = "Если у учеников не открывается, выберите другой адрес"


def test_the_chosen_address_is_in_every_code(visit):
    with serving("--lan", command=(sys.executable, "-c", TWO_NETWORKS)) as server:
        first, second = f"192.0.2.5:{server.port}", f"198.51.100.7:{server.port}"
        page = visit(at=server)
        expect(page.get_by_alt_text(f"http://{first}")).to_be_visible()
        choose(page, CHOICE, f"{second} · Ethernet")
        expect(page.get_by_alt_text(f"http://{second}")).to_be_visible()

        page.goto(f"{server.url}/variants?source=open")
        settle(page)
        saved = {"name": "set.json", "mimeType": "text/json", "buffer": dump_set(SET).encode()}
        page.locator("input[type=file]").set_input_files(saved)
        press(page, "Начать тест на устройствах")
        expect(page.locator(".k-join-site")).to_have_text(f"http://{second}/exam")
        choose(page, CHOICE, f"{first} · Wi-Fi")
        expect(page.get_by_alt_text(f"http://{first}/exam?code=")).to_be_visible()
