"""Finds this machine's addresses on the local network, without sending anything."""

from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import Final

import ifaddr

_VIRTUAL: Final = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vethernet", "tun", "utun")


def lan_addresses() -> list[str]:
    return rank_addresses(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def rank_addresses(found: Iterable[tuple[str, str]]) -> list[str]:
    """Of (interface, IPv4 address) pairs, those that a phone might reach, likeliest first."""
    ranked = []
    for interface, text in found:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local):
            is_virtual = interface.lower().startswith(_VIRTUAL)
            is_home = text.startswith("192.168.")
            ranked.append((is_virtual, not address.is_private, not is_home, text))
    return [entry[-1] for entry in sorted(ranked)]
