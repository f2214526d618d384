"""Judges every card that a socket gets by where it was dealt, without the games' code."""

import json
from collections import defaultdict

from tests.server.test_play import cards_in

HAND_SIZES = {"samloc": 10, "xito": 5}


class Secrets:
    def __init__(self, world):
        self.world, self.asked = world, set()
        """A table, a deal's number and a player, for each `show_cards` that was sent."""
        self.shown, self.deals = defaultdict(set), {}

    def check_history(self):
        for game, players in self.world.query("SELECT id, players FROM games"):
            dealt = json.loads(players)
            stored = {seat for seat, each in enumerate(dealt) if each.get("has_shown")}
            assert self.shown[game] <= stored, "a shown card is missing from the history"
            for seat in stored:
                assert (*self.deals[game], dealt[seat]["player"]) in self.asked, "shown unasked"


class Eyes:
    """Those of one socket."""

    def __init__(self, secrets, player):
        self.secrets, self.player = secrets, player
        self.table, self.slots, self.public = None, {}, set()

    def saw(self, message):
        self.table = message.get("table", self.table)
        if not (view := message.get("view")):
            assert not cards_in(message), "a card came outside a view"
            return
        deal, is_whole = self.table["deal"], "promise" in message
        self.secrets.deals[deal["id"]] = self.table["id"], deal["number"]
        if is_whole:
            self.slots, self.public = {}, set()
        self.slots |= {each["card"]: each["slot"] for each in message.get("openings", ())}
        self.public |= cards_in(view["log"])
        for card in cards_in(message) - self.public:
            assert card in self.slots, f"{card} has no opening"
            assert self._may_see(view, self.slots[card]), f"got {card}, which it may not see"
        for seat in view.get("shown_by", ()):
            self.secrets.shown[deal["id"]].add(seat)
            self.secrets.world.count(
                "shown card told to a new socket" if is_whole else "card shown"
            )

    def _may_see(self, view, slot):
        """For a card that no event has turned up."""
        deal, (seat, place) = self.table["deal"], divmod(slot, HAND_SIZES[view["game"]])
        holder = deal["players"][seat]["player"]
        if view["game"] == "samloc":
            return holder == self.player or view["result"]
        has_asked = (self.table["id"], deal["number"], holder) in self.secrets.asked
        return place < 2 and (holder == self.player or (has_asked and view["result"]))
