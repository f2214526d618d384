"""Those who run a room from its owner's page."""

import asyncio


async def ask(player, verb, **body):
    return await player.call("POST", f"api/admin/{verb}", body)


async def refusal_of(player, verb, **body):
    status, answer = await player.request("POST", f"api/admin/{verb}", body)
    assert status >= 400, answer
    return answer["code"]


def owner_code(server):
    return server.admin("owner-link").stdout.strip().rsplit("/", 1)[1]


async def become_owner(server, visit, name="Chủ"):
    owner = await visit(server)
    owner.id = (await ask(owner, "claim", code=owner_code(server), name=name))["id"]
    return owner


async def overview(player):
    return await player.call("GET", "api/admin/overview")


async def eventually(look, seconds=20):
    """The first true answer of the coroutine function."""
    async with asyncio.timeout(seconds):
        while not (found := await look()):
            await asyncio.sleep(0.05)
    return found
