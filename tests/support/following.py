"""A page's socket for the room, on a real server."""

import asyncio
import json

import aiohttp


class RoomSocket:
    def __init__(self, socket):
        self.socket = socket

    @classmethod
    async def open(cls, player, *topics):
        """It must be allowed all the topics, and has read the answers to following them."""
        opened = cls(await player.http.ws_connect(f"{player.server.url}api/socket"))
        player.tabs.append(opened)
        if topics:
            assert await opened.follow(*topics) == dict.fromkeys(topics, "changed")
        return opened

    async def follow(self, *topics):
        """The answer for each new topic: "changed", or the code of its refusal."""
        await self.socket.send_json({"type": "follow", "topics": topics})
        return await self.unread()

    async def next(self):
        """None once the socket has closed."""
        frame = await self.socket.receive(20)
        return json.loads(frame.data) if frame.type == aiohttp.WSMsgType.TEXT else None

    async def unread(self):
        await self.socket.send_json({"type": "ping"})
        heard = {}
        while (message := await self.next())["type"] != "pong":
            heard[message["topic"]] = message.get("code", message["type"])
        return heard

    async def hears(self, *topics):
        awaited = set(topics)
        while awaited:
            message = await self.next()
            assert message["type"] == "changed", message
            awaited.discard(message["topic"])

    async def settled(self):
        """All that it has been told, once what the server still holds back has come too."""
        await asyncio.sleep(0.6)
        return await self.unread()

    async def close(self):
        await self.socket.close()
