"""Solves puzzles, and makes mistakes that become puzzles, over HTTP."""

from chieubai.bots.puzzles import shipped_puzzles
from tests.support.client import next_deal
from tests.support.owner import eventually


async def answer(player, game, puzzle, *, is_right=True):
    move = shipped_puzzles(game)[puzzle].solution.answers[0 if is_right else -1].move
    return await player.call("POST", f"api/puzzles/{game}/{puzzle}", {"move": str(move)})


async def next_puzzle(player, game, query=""):
    return (await player.call("GET", f"api/puzzles/{game}?{query}"))["next"]


async def fold_at_once(player):
    """A game of Xì tố in which the player folds when they first may. Returns its id."""
    tab = await player.open_table("xito", seats=2, bots=1, level="easy", stake=10)
    await next_deal(tab)
    await tab.until(lambda: tab.view["moves"])
    await tab.move("fold")
    await tab.until(lambda: tab.view["result"])
    game = tab.table["deal"]["id"]
    await tab.do("leave")
    return game


async def lose_a_sam(player, other):
    """With `SAMLOC_DEAL` the player declares, and is blocked at once. Returns the game's id."""
    first = await player.open_table("samloc", seats=2)
    second = await other.join(first.code)
    await next_deal(first, second)
    await first.move("declare")
    await first.move("play 3s")
    await second.move("play Kc")
    return second.table["deal"]["id"]


async def reviewed_progress(player):
    """By game, once nothing is left to review. The coach's process may have to compile first."""

    async def look():
        games = (await player.call("GET", "api/me/progress"))["games"]
        return not any(each["unreviewed"] for each in games) and games

    return {each["game"]: each["played"] for each in await eventually(look, 200)}
