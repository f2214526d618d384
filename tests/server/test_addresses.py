"""Whose request it is, which address phones are given, and accepting connections on Windows."""

import asyncio
import socket
import sys
from contextlib import AsyncExitStack
from ipaddress import ip_network
from types import SimpleNamespace

import ifaddr
import pytest
from aiohttp import ClientSession, web
from aiohttp.test_utils import make_mocked_request

from chieubai.api import peer
from chieubai.api.context import CONTEXT
from chieubai.api.room_state import RoomState
from chieubai.config import Config
from chieubai.server import listening
from chieubai.server.lan import follow_address, lan_addresses
from chieubai.server.startup import StartupError


def request_from(remote, proxy="10.0.0.0/8", **headers):
    config = Config(data=None, proxies=(ip_network(proxy),))
    app = {CONTEXT: SimpleNamespace(config=config, room=RoomState(config))}
    headers = {f"X-Forwarded-{name.title()}": value for name, value in headers.items()}
    mocked = make_mocked_request("GET", "/", headers)
    return SimpleNamespace(app=app, headers=mocked.headers, remote=remote, secure=False)


@pytest.mark.parametrize(
    ("key", "forms"),
    [
        ("192.0.2.7", "192.0.2.7 192.0.2.7:51234 ::ffff:192.0.2.7 ::FFFF:c000:207"),
        ("192.0.2.7", "[::ffff:192.0.2.7] [::ffff:192.0.2.7]:80 ::ffff:192.0.2.7:51234"),
        ("2001:db8::/64", "2001:db8::1 [2001:db8::2] [2001:db8::3]:443 2001:db8::4:51234"),
        ("fe80::/64", "fe80::1%eth0 [fe80::1%eth0]:80"),
        ("unknown", "unknown"),
    ],
)
def test_every_way_of_writing_an_address_counts_as_one(key, forms):
    for form in forms.split():
        assert peer.client_address(request_from(form)) == key
        for proxy in ("10.0.0.1", "::ffff:10.0.0.1"):
            hops = f"198.51.100.1, {form}, 10.0.0.2:8080, [::ffff:10.0.0.3]"
            assert peer.client_address(request_from(proxy, For=hops)) == key


@pytest.mark.parametrize(
    ("proxy", "is_believed"),
    [("10.0.0.0/8", True), ("::ffff:10.0.0.1", True), ("10.0.0.2", False), ("::/0", False)],
)
def test_a_proxy_is_known_in_either_form(proxy, is_believed):
    for remote in ("10.0.0.1", "::ffff:10.0.0.1"):
        request = request_from(remote, proxy, For="192.0.2.7", Proto="https")
        assert peer.is_secure(request) == is_believed
        assert peer.client_address(request) == ("192.0.2.7" if is_believed else "10.0.0.1")


WINDOWS_EXTRAS = [
    ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
    ("Hyper-V Virtual Ethernet Adapter #2", "vEthernet (Default Switch)", "192.168.0.17"),
    ("VMware Virtual Ethernet Adapter for VMnet8", "Ethernet 3", "192.168.10.1"),
    ("TAP-Windows Adapter V9", "Local Area Connection", "10.0.0.6"),
    ("Software Loopback Interface 1", "Loopback Pseudo-Interface 1", "127.0.0.1"),
    ("Some Other Maker's Host Adapter", "Ethernet 4", "192.168.2.1"),
]
UNIX_EXTRAS = [
    (name, name, address)
    for name, address in {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.3",
        "bridge100": "192.168.64.1",
        "wg0": "10.0.0.2",
    }.items()
]


@pytest.mark.parametrize(
    "adapters",
    [
        [*WINDOWS_EXTRAS, ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "192.168.100.20")],
        [*WINDOWS_EXTRAS, ("Realtek PCIe GbE Family Controller", "Ethernet", "10.1.1.5")],
        [WINDOWS_EXTRAS[0], ("Hyper-V Virtual Ethernet Adapter", "vEthernet (LAN)", "10.1.1.5")],
        [*UNIX_EXTRAS, ("eth0", "eth0", "10.1.1.5")],
        [*UNIX_EXTRAS, ("eth0", "eth0", "10.1.1.5"), ("wlan0", "wlan0", "192.168.1.20")],
    ],
)
def test_the_real_network_comes_before_virtual_ones(adapters, monkeypatch):
    found = [
        ifaddr.Adapter("id", description, [ifaddr.IP(address, 24, name)])
        for description, name, address in adapters
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    addresses = lan_addresses()
    assert addresses[0] == adapters[-1][2]
    assert not {"127.0.0.1", "169.254.3.3"} & set(addresses)


async def test_the_link_follows_a_computer_that_joins_changes_and_leaves_wifi(monkeypatch):
    room, adapters = RoomState(Config(data=None, follows_lan=True)), []
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    following = asyncio.create_task(follow_address(room, every=0.001))
    for address in ("192.168.1.20", "10.1.1.5", None):
        joined = ifaddr.IP(address or "127.0.0.1", 24, "wlan0")
        adapters[:] = [ifaddr.Adapter("id", "wlan0", [joined])]
        async with asyncio.timeout(10):
            while room.lan_url != (address and f"http://{address}:8000/"):
                await asyncio.sleep(0.001)
        assert room.awaits_network == (address is None)
    following.cancel()


async def test_on_windows_a_reset_connection_does_not_close_the_listener(monkeypatch):
    loop, failures = asyncio.get_running_loop(), [OSError(22, "WinError 64")] * 2
    real_accept = loop.sock_accept

    async def accept(listener):
        if failures:
            raise failures.pop()
        return await real_accept(listener)

    async def echo(request):
        await (websocket := web.WebSocketResponse()).prepare(request)
        await websocket.send_str(await websocket.receive_str() + request.remote)
        return websocket

    monkeypatch.setattr(loop, "sock_accept", accept)
    monkeypatch.setattr(listening, "sys", SimpleNamespace(**{**vars(sys), "platform": "win32"}))
    (app := web.Application()).router.add_get("/", echo)
    async with AsyncExitStack() as running, ClientSession() as http:
        listener = await listening.Listener.start(running, app)
        port = await listener.listen("127.0.0.1", 0, "--port")
        async with http.ws_connect(f"http://127.0.0.1:{port}/") as websocket:
            await websocket.send_str("from ")
            assert await websocket.receive_str() == "from 127.0.0.1" and not failures
        with pytest.raises(StartupError, match="already in use"):
            await listener.listen("127.0.0.1", port, "--port")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
