"""What a running server prints for its host."""

import io
import sys
from typing import TYPE_CHECKING, Final

from chieubai.bot_kit.availability import NEEDS_NUMBA
from chieubai.bots.coaching import games_without_reviews
from chieubai.cli.terminal import allow_colours
from chieubai.games import find_game

if TYPE_CHECKING:
    from chieubai.api.room_state import TunnelStatus
    from chieubai.server.run import Started

# Themes change the first 16 colours, but not these.
_BLACK: Final = 16
_WHITE: Final = 231
_QR_BORDER: Final = 2


def print_qr(link: str) -> None:
    """Print a QR code in black and white of its own, since many cameras refuse an inverted one."""
    import segno

    code = segno.make_qr(link)
    if sys.stdout.encoding.lower() == "utf-8":
        code.terminal(blocks := io.StringIO(), compact=True, border=_QR_BORDER)
        lines = [
            f"\x1b[38;5;{_WHITE};48;5;{_BLACK}m{row}" for row in blocks.getvalue().splitlines()
        ]
    else:
        lines = [
            "".join(f"\x1b[48;5;{_BLACK if is_dark else _WHITE}m  " for is_dark in row)
            for row in code.matrix_iter(border=_QR_BORDER)
        ]
    allow_colours()
    print("\n".join(f"{line}\x1b[0m" for line in lines))


def tell_of_lacks() -> None:
    for game in map(find_game, games_without_reviews()):
        print(f"The coach's reviews of {game.title} {NEEDS_NUMBA}. Everything else works.")


def tell_of_loss(started: "Started") -> None:
    vietnamese = "bị hỏng" if started.loss == "damaged" else "không còn"
    print(f"Dữ liệu của chiếu {vietnamese}. Hãy mở đường dẫn dưới đây để khôi phục từ bản sao lưu.")
    print(f"The room's data is {started.loss}. To restore a backup, open {started.owner_link}")


def tell_of_tunnel(tunnel: "TunnelStatus", players_link: str) -> None:
    from chieubai.server.cloudflared import DOWNLOADS

    if tunnel.state == "missing":
        source = tunnel.installer or DOWNLOADS
        print("Muốn chơi qua Internet, hãy cài cloudflared từ địa chỉ dưới đây.")
        print(f"The tunnel needs cloudflared. Install it from {source} while the room runs.")
    elif tunnel.state == "starting" and not tunnel.problem:
        print("Đang lấy đường dẫn Internet… Getting an internet link…")
    elif tunnel.state == "reconnecting":
        print("Mất kết nối Internet, đang nối lại… The internet link is down. Reconnecting…")
    elif tunnel.state == "on":
        print("Ở đâu cũng vào được bằng đường dẫn hoặc mã này. Mỗi lần mở lại chiếu, nó sẽ đổi.")
        print(f"From anywhere, open {players_link} or scan this. It changes at each start.")
        print_qr(players_link)
