"""Where a class can reach this computer. Nothing here sends a packet."""

import os
import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address

JOIN_VARIABLE = "KAMNI_JOIN"  # how the launcher tells the pages: "ADDRESS:PORT", or ":PORT" for any address
_VIRTUAL_NAME = re.compile(
    r"^(br-|veth|virbr|vboxnet|lx[cd]br|u?tun|tap|wg|zt|ppp|bridge\d)"
    r"|docker|vmnet|virtual|vpn|wireguard|tailscale|zerotier|hamachi|outline|amnezia|warp|bluetooth|loopback",
    re.IGNORECASE,
)
# Windows names many virtual cards "Ethernet 2", so their makers tell: VirtualBox, VMware, TAP, Cisco's VPN.
_VIRTUAL_HARDWARE = ("0a0027", "005056c0", "00ff", "00059a")


@dataclass(frozen=True)
class Card:
    """A network card with one of its addresses."""

    name: str
    address: IPv4Address
    hardware: str = ""  # its MAC address in bare hex digits; a tunnel has none

    @property
    def is_virtual(self) -> bool:
        is_tunnel = not self.hardware.strip("0")
        return is_tunnel or self.hardware.startswith(_VIRTUAL_HARDWARE) or bool(_VIRTUAL_NAME.search(self.name))


def local_cards() -> list[Card]:
    """The cards that are up, likeliest for a classroom first."""
    import psutil

    up = {name for name, card in psutil.net_if_stats().items() if card.isup}
    cards: list[Card] = []
    for name, entries in psutil.net_if_addrs().items():
        hardware = next((entry.address for entry in entries if entry.family == psutil.AF_LINK), "")
        cards += [
            Card(name, IPv4Address(entry.address), re.sub("[:-]", "", hardware).lower())
            for entry in entries
            if name in up and entry.family == socket.AF_INET
        ]
    usable = [card for card in cards if not card.address.is_loopback]
    return sorted(usable, key=lambda card: (card.address.is_link_local, card.is_virtual, not card.address.is_private))


def share(port: int, address: str | None) -> None:
    """Declare that the app is served to the network, at this address or else at those of the cards."""
    os.environ[JOIN_VARIABLE] = f"{address or ''}:{port}"


def is_shared() -> bool:
    return JOIN_VARIABLE in os.environ


def join_urls() -> dict[str, str]:
    """The addresses that a class may be given just now, the likeliest first, each with the name of its card."""
    if not is_shared():
        return {}
    address, _colon, port = os.environ[JOIN_VARIABLE].rpartition(":")
    if address:
        return {f"http://{address}:{port}": ""}
    return {f"http://{card.address}:{port}": card.name for card in local_cards()}
