"""Finds this machine's addresses on the local network, without sending anything."""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address
from typing import Final

import ifaddr

from chieubai.api.room_state import RoomState

_LOOK_SECONDS: Final = 5.0

# Unix names an interface; Windows has a name, and a description of its driver.
_VIRTUAL: Final = re.compile(
    r"""
    ^(docker|br-|veth|virbr|vbox|vmnet|vnic|bridge|lx[cd]br|podman|cni|u?tun|tap|wg|zt|ppp)
    | virtual | vethernet | vmware | hyper-v | loopback | bluetooth
    | vpn | tunnel | \btap- | wireguard | tailscale | zerotier | hamachi | anyconnect
    """,
    re.VERBOSE | re.IGNORECASE,
)


def lan_addresses() -> list[str]:
    return rank_addresses(
        (f"{address.nice_name} {adapter.nice_name}", address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


async def follow_address(room: RoomState, every: float = _LOOK_SECONDS) -> None:
    while True:
        await asyncio.sleep(every)
        with suppress(OSError):
            room.lan_address = next(iter(await asyncio.to_thread(lan_addresses)), None)


def rank_addresses(found: Iterable[tuple[str, str]]) -> list[str]:
    """Of (interface, IPv4 address) pairs, those that a phone might reach, likeliest first."""
    ranked = []
    for interface, text in found:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local):
            is_virtual = bool(_VIRTUAL.search(interface))
            # On a real network the first address is the router's; a host takes it on its own ones.
            is_first = text.endswith(".1")
            is_home = text.startswith("192.168.")
            ranked.append((is_virtual, is_first, not address.is_private, not is_home, text))
    return [entry[-1] for entry in sorted(ranked)]
