"""Other players, who have a socket and no page. A page takes about half a second of CPU to open."""

import asyncio
from contextlib import AsyncExitStack, contextmanager
from threading import Thread

from tests.support.client import Player, move_text

PLAIN_VERBS = ("decline", "show", "play", "pass", "check", "call", "bet")
"""They are in order of preference, and none of them gives up the game."""


class Friend:
    """A guest who stands in for a `TablePage` where the test does not look at their screen."""

    def __init__(self, run, player, name):
        self._run, self._player, self._tab = run, player, None
        self.server, self.name = player.server, name
        self.id = player.id = self.post("guests", name=name)["id"]

    def _wait(self, coroutine):
        return self._run(coroutine).result()

    def post(self, path, **body):
        return self._wait(self._player.call("POST", f"api/{path}", body))

    def cookies(self):
        """With these, a browser is the same person."""
        return [{"name": it.key, "value": it.value} for it in self._player.http.cookie_jar]

    def open_table(self, game, **settings):
        self.visit(self.post("tables", game=game, stake=10, **settings)["id"])

    def visit(self, code):
        self.code, self._tab = code, self._wait(self._player.watch(code))

    def visit_event_table(self, event):
        self.visit(self._wait(self._player.call("GET", f"api/events/{event}"))["my_table"])

    def disconnect(self):
        self._wait(self._tab.close())

    def do(self, command, **fields):
        self._wait(self._tab.do(command, **fields))

    def sit(self):
        self.do("sit")

    def ask_for_deal(self, _label=None):
        self.do("ready")

    def last_deal(self):
        return self._tab.game_number

    def see_deal(self, number):
        self._wait(self._tab.until(lambda: self.last_deal() == number))

    def decline_sam(self):
        self.move("decline")

    def latest(self):
        """The server's update as of now."""
        self._wait(self._tab.sync())
        return self._tab.update

    def move(self, text):
        """Wait for the turn and make this move, such as "pass" or "bet 11"."""
        self._wait(self._tab.move(text))

    def play(self, cards):
        self.move(f"play {cards}")

    def take_any_turn(self):
        """Make a plain move in either game, and say whether one was wanted."""
        return self._wait(self._take_any_turn())

    async def _take_any_turn(self):
        tab = self._tab
        if not tab.view["moves"]:
            return False
        move = next(it for verb in PLAIN_VERBS for it in tab.view["moves"] if it["verb"] == verb)
        answer = await tab.ask("move", turn=tab.update["turn"], move=move_text(move))
        assert answer["type"] == "update" or answer["code"] == "too_late", answer
        return True

    @contextmanager
    def playing_out(self):
        """Makes plain moves meanwhile, and then waits for the end of the game."""

        async def play(tab):
            while await tab.until(lambda: tab.view["moves"] or tab.view["result"], seconds=None):
                if not await self._take_any_turn():
                    return

        playing = self._run(play(self._tab))
        try:
            yield
            playing.result()
        finally:
            playing.cancel()


@contextmanager
def making_friends():
    """Playwright holds this thread's event loop, so the friends have one on another thread."""
    loop, players = asyncio.new_event_loop(), AsyncExitStack()
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()

    def run(coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, loop)

    async def connect(server):
        player = Player(server)
        players.push_async_callback(player.close)
        return player

    try:
        yield lambda server, name: Friend(run, run(connect(server)).result(), name)
    finally:
        run(players.aclose()).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
