"""An event's table: its players are seated for it, and play so many games for points."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from chieubai.games import GAMES
from chieubai.games.payments import Result
from chieubai.protocol import commands
from chieubai.table.formats.base import Format
from chieubai.table.state import BuyIn, Match, Seat
from chieubai.table.table import Table
from chieubai.table.transfers import Posting, Transfer


class EventTable(Format):
    refused_commands = (
        commands.AddBot,
        commands.RemoveBot,
        commands.Configure,
        commands.RemovePlayer,
        commands.SetOwnPace,
    )

    def buy_in(self, table: Table) -> BuyIn:
        stack = (GAMES[table.kind.name].event_stack or 0) * table.state.settings.stake
        return BuyIn(stack, stack, stack)

    def admit(self, table: Table, player: int | None, chips: int | None) -> int:
        return self.buy_in(table).usual

    def release(self, table: Table, seat: Seat) -> None:
        """A seat holds no chips."""

    def binds_players(self, table: Table) -> bool:
        return not _match(table).is_over

    def missed_from(self, table: Table, seat: Seat) -> float:
        """Reloading the page costs no turn."""
        return table.offline_since.get(seat.player or 0, math.inf) + table.env.pace.reconnect

    def stacks(self, table: Table, seats: Sequence[Seat]) -> list[int] | None:
        stack = self.buy_in(table).usual
        return [stack] * len(seats) if stack else None

    def line_up(self, table: Table) -> list[Seat]:
        return sorted(table.state.seats, key=lambda seat: seat.position)

    def plan(self, table: Table) -> None:
        now, pace, match = table.env.now(), table.env.pace, _match(table)
        people = [seat.player for seat in table.people if seat.player]
        table.offline_since = {
            player: table.offline_since.get(player, now)
            for player in people
            if player not in table.online
        }
        if match.is_over:
            # The last result stays on show for as long as any other.
            table.idle_since = {player: table.idle_since.get(player, now) for player in people}
            table.stand_up_at = {p: at + pace.between_games for p, at in table.idle_since.items()}
        else:
            table.idle_since, table.stand_up_at = {}, {}
        if match.is_over or match.is_paused:
            table.deal_at = None
        elif not table.is_playing:
            self._plan_deal(table)

    def settle(self, table: Table, game_id: str, seats: Sequence[Seat], result: Result) -> None:
        match = _match(table)
        table.state.match = replace(match, played=match.played + 1)
        postings = [Posting("points", None, result.fee)] if result.fee else []
        for seat, net in zip(seats, result.net, strict=True):
            seat.points = (seat.points or 0) + net
            postings.append(Posting("points", seat.player, net))
        table.effects.append(Transfer("event_game", tuple(postings), table.id, game_id))

    def _plan_deal(self, table: Table) -> None:
        now, pace, is_first = table.env.now(), table.env.pace, table.game is None
        expected = {seat.player for seat in table.people if seat.presence == "here"}
        offline = [since for player, since in table.offline_since.items() if player in expected]
        wait = pace.arriving if is_first else pace.between_games
        if is_first and not offline:
            wait = pace.before_first_game
        if table.deal_at is None or now + wait < table.deal_at:
            table.deal_at, table.deal_wait = now + wait, wait
        if expected & table.online <= table.ready:
            grace = pace.arriving if is_first else pace.reconnect
            table.deal_at = min(table.deal_at, max([now, *(since + grace for since in offline)]))


def _match(table: Table) -> Match:
    assert table.state.match is not None
    return table.state.match
