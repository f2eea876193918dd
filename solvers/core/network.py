"""Where a class can reach this computer. Nothing here sends a packet."""

import ipaddress
import os
import socket

JOIN_VARIABLE = "KAMNI_JOIN"  # how the launcher tells the home page the addresses to show


def local_addresses() -> list[str]:
    """The IPv4 addresses of the network cards that are up, likeliest for a classroom first."""
    import psutil

    up = {name for name, card in psutil.net_if_stats().items() if card.isup}
    found = [
        (name.lower().startswith(("docker", "br-", "veth", "virbr", "vmware", "virtualbox", "tun")), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    usable = [(virtual, ipaddress.ip_address(address)) for virtual, address in found]
    ranked = sorted(usable, key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _virtual, address in ranked if not address.is_loopback]


def join_urls() -> list[str] | None:
    """The addresses that the app is served at for a class; None if it serves this computer only."""
    urls = os.environ.get(JOIN_VARIABLE)
    return None if urls is None else [url for url in urls.split() if url != "-"]
