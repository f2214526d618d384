"""What a running server prints for its host."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chieubai.api.room_state import TunnelStatus


def print_qr(link: str) -> None:
    import segno

    segno.make_qr(link).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)


def tell_of_lacks() -> None:
    from chieubai.bots.availability import NEEDS_NUMBA, has_numba

    if not has_numba():
        print(f"The games and the other bots work, but {NEEDS_NUMBA}.")


def tell_of_tunnel(tunnel: "TunnelStatus", players_link: str) -> None:
    from chieubai.server.tunnel import DOWNLOADS

    if tunnel.state == "missing":
        print(f"The tunnel needs cloudflared. Install it from {DOWNLOADS}; no restart is needed.")
    elif tunnel.state == "on":
        print(f"From anywhere, open {players_link} or scan this. It changes at each start.")
        print_qr(players_link)
