"""What befell a seat in a finished game, for the rates on a player's profile."""

from chieubai.games.samloc.game import SamLoc
from chieubai.games.samloc.rules import HAND_SIZE


def marks_of(game: SamLoc, seat: int) -> list[str]:
    """Of `frozen`, `twos` (left with a 2, or out on 2s), `sam` (declared) and `sam_won`."""
    ending = game.ending
    assert ending is not None
    is_own = ending.seat == seat
    left = ending.leftovers[seat] if ending.kind == "out" else None
    facts = {
        "frozen": left and left.cards == HAND_SIZE,
        "twos": (left and left.twos) or (is_own and ending.kind in ("out_on_twos", "sam_on_twos")),
        "sam": is_own and ending.kind in ("sam_won", "sam_blocked", "sam_on_twos"),
        "sam_won": is_own and ending.kind == "sam_won",
    }
    return [mark for mark, is_so in facts.items() if is_so]
