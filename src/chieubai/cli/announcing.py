"""What a running server prints for its host."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chieubai.api.room_state import TunnelStatus


def print_qr(link: str) -> None:
    import segno

    segno.make_qr(link).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)


def tell_of_lacks() -> None:
    from chieubai.bots.availability import NEEDS_NUMBA
    from chieubai.bots.coaching import games_without_reviews
    from chieubai.games import find_game

    for game in map(find_game, games_without_reviews()):
        print(f"The coach's reviews of {game.title} {NEEDS_NUMBA}. Everything else works.")


def tell_of_tunnel(tunnel: "TunnelStatus", players_link: str) -> None:
    from chieubai.server.tunnel import DOWNLOADS

    if tunnel.state == "missing":
        print(f"The tunnel needs cloudflared. Install it from {DOWNLOADS}; no restart is needed.")
    elif tunnel.state == "on":
        print(f"From anywhere, open {players_link} or scan this. It changes at each start.")
        print_qr(players_link)
