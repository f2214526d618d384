"""`chieubai serve`"""

import io
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

EVERY_INTERFACE = "0.0.0.0"


def serve(
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="CHIEUBAI_DATA",
            metavar="DIR",
            show_default="your user data folder",
            help="Where players, chips and tables are kept.",
        ),
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(envvar="CHIEUBAI_HOST", show_default="127.0.0.1", help="Listen here."),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="CHIEUBAI_PORT", min=0, max=65535, help="0 takes a free one.")
    ] = 8000,
    lan: Annotated[
        bool,
        typer.Option("--lan", envvar="CHIEUBAI_LAN", help="Open the room to phones on the Wi-Fi."),
    ] = False,
) -> None:
    """Run the card room and print its link."""
    from chieubai.server.context import Config
    from chieubai.server.lan import lan_addresses
    from chieubai.server.run import StartupError, run

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    folder = data.expanduser() if data else user_data_path("chieubai", appauthor=False)
    host = host or (EVERY_INTERFACE if lan else "127.0.0.1")
    addresses = [] if not lan else lan_addresses() if host == EVERY_INTERFACE else [host]

    def announce(bound_port: int) -> None:
        local = {EVERY_INTERFACE: "127.0.0.1", "::": "::1"}.get(host, host)
        print(f"Chiếu Bài is ready at {_link(local, bound_port)}")
        if lan:
            _announce_lan([_link(address, bound_port) for address in addresses])
        elif host == "127.0.0.1":
            print("Only this computer can join; start with --lan to let phones on the Wi-Fi in.")
        print(f"Data is kept in {folder}. Press Ctrl+C to stop.")

    config = Config(data=folder, host=host, port=port, lan_address=next(iter(addresses), None))
    try:
        run(config, announce)
    except StartupError as error:
        typer.echo(f"chieubai: {error}", err=True)
        raise typer.Exit(1) from None


def _link(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _announce_lan(links: list[str]) -> None:
    import segno

    if not links:
        print("This computer has no network address yet; connect it to the Wi-Fi and start again.")
        return
    print(f"On the same Wi-Fi, open {links[0]} or scan this:")
    segno.make_qr(links[0]).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
    if links[1:]:
        print(f"If that does not open, try {' or '.join(links[1:])}")
