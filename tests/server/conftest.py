import pytest

from tests.support.client import Player


@pytest.fixture
async def visit():
    """`await visit(server, "An")` is a new guest; without a name, a visitor who has none."""
    players = []

    async def arrive(server, name=None):
        player = Player(server)
        players.append(player)
        if name:
            player.id = (await player.call("POST", "api/guests", {"name": name}))["id"]
        return player

    yield arrive
    for player in players:
        await player.close()


@pytest.fixture
def pair(visit):
    """`await pair(server)` seats two people at a new table, and returns their tabs."""

    async def seat(server, game="samloc", **settings):
        an, binh = await visit(server, "An"), await visit(server, "Bình")
        first = await an.open_table(game, **{"seats": 2, **settings})
        return first, await binh.join(first.code)

    return seat
