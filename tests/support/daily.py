"""Plays the daily challenge over HTTP."""

import asyncio

from tests.support.client import move_text

_MEEK = ("decline", "fold", "pass")


def view_of(answer):
    return answer["steps"][-1]["view"]


def meek_move(view):
    """The same view always gets the same move, and it keeps a deal short."""
    return move_text(next((it for it in view["moves"] if it["verb"] in _MEEK), view["moves"][0]))


def bold_move(view):
    """It stays in, and never declares."""
    return move_text(next(it for it in view["moves"] if it["verb"] not in ("declare", "fold")))


def moving(answer, choose=meek_move):
    """The body that makes a move on the answer's last step."""
    step = len(answer["steps"]) - 1
    return {"deal": answer["deal"], "step": step, "move": choose(view_of(answer))}


async def today_of(player, game="xito"):
    return (await player.call("GET", f"api/daily/{game}"))["today"]["day"]


async def ask(player, game, day, body=None):
    """The answer once it is the player's turn, or the deal is over. Experts may have to compile."""
    answer = await player.call("POST", f"api/daily/{game}/{day}", body or {})
    async with asyncio.timeout(200):
        while not (view_of(answer)["moves"] or view_of(answer)["result"]):
            await asyncio.sleep(0.1)
            answer = await player.call("POST", f"api/daily/{game}/{day}", {"deal": answer["deal"]})
    return answer


async def play_deal(player, game, day, choose=meek_move):
    answer = await ask(player, game, day)
    while view_of(answer)["moves"]:
        answer = await ask(player, game, day, moving(answer, choose))
    return answer


async def finish_challenge(player, game, choose=meek_move, day=None):
    """Returns the day."""
    day = day or await today_of(player, game)
    while len((answer := await play_deal(player, game, day, choose))["nets"]) < answer["deals"]:
        pass
    return day
