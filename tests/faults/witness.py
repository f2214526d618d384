"""Holds the server to what it has told its clients."""

import json

import msgspec

from chieubai import read_records, replay
from tests.support.client import fill_in_log


class Witness:
    """Watches one socket. `told` is shared: for each deal, the longest log that anybody was sent.

    An acknowledgement is an update, so its move is in that log too.
    """

    def __init__(self, told):
        self.told, self._seq, self._view = told, None, None

    def saw(self, update, table, player):
        assert self._seq is None or 0 <= update["seq"] - self._seq <= 1, "an update was skipped"
        fill_in_log(update, self._view)
        self._seq, self._view = update["seq"], update["view"]
        if view := update["view"]:
            shorter, longer = sorted([self.told.get(table["deal"]["id"], []), view["log"]], key=len)
            assert longer[: len(shorter)] == shorter, "two clients were told different games"
            self.told[table["deal"]["id"]] = longer
            seats = [dealt["player"] for dealt in table["deal"]["players"]]
            assert view["seat"] == (seats.index(player) if player in seats else None)

    def check_against(self, books):
        """Every game that anybody saw is stored, begins as they saw it, and was paid once."""
        paid = {}
        for game_id, player, chips in books.query(
            "SELECT game_id, player, chips FROM ledger WHERE player IS NOT NULL "
            "AND (reason, account) IN (VALUES ('game', 'seat'), ('event_game', 'points'))"
        ):
            paid.setdefault(game_id, []).append((player, chips))
        unchecked = dict(self.told)
        for game_id, dealt, text in books.query("SELECT id, players, record FROM games"):
            game = replay(*read_records(text))
            owed = zip((each["player"] for each in json.loads(dealt)), game.result.net, strict=True)
            assert sorted(paid.pop(game_id)) == sorted(entry for entry in owed if entry[0])
            self._check_log(unchecked.pop(game_id, []), game)
        for state, moves in books.query("SELECT state, moves FROM tables JOIN heads USING (id)"):
            deal = json.loads(state)["deal"]
            if deal and deal["id"] in unchecked:
                record = json.dumps({**deal["setup"], "moves": moves.splitlines()})
                self._check_log(unchecked.pop(deal["id"]), replay(*read_records(record)))
        assert (unchecked, paid) == ({}, {})

    @staticmethod
    def _check_log(told, game):
        stored = json.loads(msgspec.json.encode(game.log))
        assert stored[: len(told)] == told, "a move that was acknowledged is missing"
