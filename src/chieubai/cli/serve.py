"""`chieubai serve`"""

import sys
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated

import typer

from chieubai.cli.options import DatabaseUrl, DataFolder, data_folder, fail
from chieubai.errors import quote

if TYPE_CHECKING:
    from chieubai.config import Rates

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"


def serve(
    data: DataFolder = None,
    host: Annotated[
        str | None, typer.Option(envvar="CHIEUBAI_HOST", show_default=LOOPBACK, help="Listen here.")
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="CHIEUBAI_PORT", min=0, max=65535, help="0 takes a free one.")
    ] = 8000,
    lan: Annotated[
        bool,
        typer.Option("--lan", envvar="CHIEUBAI_LAN", help="Open the room to phones on the Wi-Fi."),
    ] = False,
    database: DatabaseUrl = None,
    redis: Annotated[
        str | None,
        typer.Option(
            envvar="CHIEUBAI_REDIS", metavar="URL", help="A redis:// address, to join other nodes."
        ),
    ] = None,
    metrics: Annotated[
        str | None,
        typer.Option(
            envvar="CHIEUBAI_METRICS",
            metavar="[HOST:]PORT",
            help="Serve /metrics on a port of its own, on loopback unless a host is given.",
        ),
    ] = None,
    invite_only: Annotated[
        bool,
        typer.Option(
            "--invite-only",
            envvar="CHIEUBAI_INVITE_ONLY",
            help="New players need a link from `chieubai admin invite`.",
        ),
    ] = False,
    rate: Annotated[
        list[str] | None,
        typer.Option(
            envvar="CHIEUBAI_RATE",
            metavar="NAME=N",
            help="Allow N a minute, as in chat=40. Repeat it for several.",
        ),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="CHIEUBAI_PROXY",
            metavar="NETWORK",
            show_default="loopback",
            help="Believe the X-Forwarded headers of proxies at this address or network.",
        ),
    ] = None,
) -> None:
    """Run the card room and print its link."""
    from chieubai.config import LOOPBACK_NETWORKS, Config
    from chieubai.server.address_file import link
    from chieubai.server.lan import lan_addresses
    from chieubai.server.logs import set_up_logs
    from chieubai.server.run import StartupError, run

    set_up_logs()
    host = host or (EVERY_INTERFACE if lan else LOOPBACK)
    addresses = [] if not lan else lan_addresses() if host == EVERY_INTERFACE else [host]
    try:
        proxies = tuple(ip_network(network, strict=False) for network in proxy or ())
    except ValueError as error:
        fail(f"--proxy: {error}")
    config = Config(
        data=data_folder(data),
        host=host,
        port=port,
        lan_address=next(iter(addresses), None),
        database=database,
        redis=redis,
        metrics=_read_address(metrics) if metrics else None,
        invite_only=invite_only,
        rates=_read_rates(rate or []),
        proxies=proxies or LOOPBACK_NETWORKS,
    )

    def announce(bound_port: int) -> None:
        print(f"Chiếu Bài is ready at {link(host, bound_port)}")
        if lan:
            _announce_lan([link(address, bound_port) for address in addresses])
        elif host == LOOPBACK:
            print("Only this computer can join; start with --lan to let phones on the Wi-Fi in.")
        if invite_only:
            print("New players need an invitation: run `chieubai admin invite`.")
        print(f"Data is kept in {'PostgreSQL' if database else config.data}. Press Ctrl+C to stop.")

    try:
        run(config, announce)
    except StartupError as error:
        fail(str(error))


def _read_address(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not (port.isdecimal() and len(port) <= 5 and 0 < int(port) < 65_536):
        fail(f"--metrics takes a port, or host:port, not {quote(text)}")
    return host.strip("[]") or LOOPBACK, int(port)


def _read_rates(settings: list[str]) -> "Rates":
    from chieubai.config import Rates

    rates = {}
    for setting in settings:
        name, _, count = setting.partition("=")
        if name not in Rates.__struct_fields__:
            fail(
                f"--rate: no rate is called {quote(name)}; try {', '.join(Rates.__struct_fields__)}"
            )
        if not (count.isdecimal() and len(count) <= 10 and int(count)):
            fail(f"--rate: {name} needs a count a minute of 1 or more, not {quote(count)}")
        rates[name] = int(count)
    return Rates(**rates)


def _announce_lan(links: list[str]) -> None:
    import segno

    if not links:
        print("This computer has no network address yet; connect it to the Wi-Fi and start again.")
        return
    print(f"On the same Wi-Fi, open {links[0]} or scan this:")
    segno.make_qr(links[0]).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
    if links[1:]:
        print(f"If that does not open, try {' or '.join(links[1:])}")
