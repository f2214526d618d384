"""A cash table: people come and go with chips from their wallets, and the first is the host."""

from collections.abc import Sequence
from functools import partial

from chieubai.contract.payments import Result
from chieubai.protocol.refusals import RefusedError
from chieubai.table import hosting, waiting
from chieubai.table.economy import MAX_SEATS_A_PLAYER, buy_in_range, check_buy_in, chips_needed
from chieubai.table.formats.base import Format
from chieubai.table.state import BuyIn, Seat
from chieubai.table.table import Action, Table
from chieubai.table.transfers import Posting, Reason, Transfer, wallet_to_seat


class Cash(Format):
    def buy_in(self, table: Table) -> BuyIn:
        return buy_in_range(table.state.settings)

    def admit(self, table: Table, player: int, chips: int | None) -> int:
        if player in table.wallets.out_of_seats:
            message = f"one player can sit at {MAX_SEATS_A_PLAYER} tables at most"
            raise RefusedError("too_many_tables", message)
        if chips is None:
            limits = self.buy_in(table)
            wallet = table.wallets.known.get(player, limits.usual)
            chips = max(min(limits.usual, wallet), limits.least)
        self._take_from_wallet(table, "buy_in", player, 0, chips)
        state = table.state
        state.host, state.opener = state.host or player, state.opener or player
        return chips

    def rebuy(self, table: Table, seat: Seat, target: int) -> None:
        assert seat.player is not None
        if seat.chips >= target:
            return
        if table.is_dealt(seat):
            raise RefusedError("in_game", "chips can be added only between games")
        self._take_from_wallet(table, "rebuy", seat.player, seat.chips, target)
        seat.chips = target

    def release(self, table: Table, seat: Seat) -> None:
        if seat.player is not None:
            table.effects.append(wallet_to_seat("cash_out", table.id, seat.player, -seat.chips))
            if table.state.host == seat.player and not table.find_queued(seat.player):
                hosting.pass_on(table)

    def line_up(self, table: Table) -> list[Seat]:
        """A bigger game can need a bigger stack, so short seats drop out until the rest can pay."""
        seats = [seat for seat in table.state.seats if _is_present(table, seat)]
        seats.sort(key=lambda seat: -seat.chips)
        while seats and seats[-1].chips < chips_needed(table.state.settings, len(seats)):
            seats.pop()
        return sorted(seats, key=lambda seat: seat.position)

    def plan(self, table: Table) -> None:
        if table.clocks.is_waiting and not table.state.pause and waiting.is_anybody_there(table):
            table.clocks.note_return()
        if table.clocks.set_pace(is_solo=False, times_turns=True):
            table.presence.forget_absences()
        self._plan_seats(table, kept_for=table.env.pace.idle_seat)
        if not table.is_playing:
            self._plan_deal(table)

    def _plan_deal(self, table: Table) -> None:
        now, pace, clocks, presence = table.env.now(), table.env.pace, table.clocks, table.presence
        if presence.adjusting and clocks.hold_deal():
            return
        seats = self.line_up(table)
        if len(seats) < table.kind.min_players or all(seat.bot for seat in seats):
            if len(table.people) <= 1:
                clocks.allow_hurry()
            if not table.state.coming:
                clocks.cancel_deal()
            elif clocks.deal_at is None:
                # The host's changes come at its end, and may be what the deal needs.
                clocks.count_down(pace.between_games)
            return
        # Someone who is reloading the page or buying in again is still waited for.
        needed = chips_needed(table.state.settings, len(seats))
        returning = [p for p, at in presence.offline_since.items() if now < at + pace.reconnect]
        expected = (
            seat
            for seat in table.people
            if seat.presence == "here"
            and (
                seat.player in presence.online
                or (seat.player in returning and seat.chips >= needed)
            )
        )
        state = table.state
        has_played = table.game or state.void or state.split_from or state.moved
        if all(seat.player in presence.ready for seat in expected):
            clocks.deal_by(now)
        elif clocks.deal_at is None and (
            has_played or presence.ready or len(seats) == table.state.settings.seats
        ):
            clocks.count_down(pace.between_games if has_played else pace.before_first_game)
        if not has_played:
            clocks.hurry_deal(is_gathered=_is_gathered(table, seats))

    def settle(self, table: Table, game_id: str, seats: Sequence[Seat], result: Result) -> None:
        postings = [Posting("fees", None, result.fee)] if result.fee else []
        for seat, net in zip(seats, result.net, strict=True):
            seat.chips += net
            postings.append(Posting("bots" if seat.bot else "seat", seat.player, net))
        table.effects.append(Transfer("game", tuple(postings), table.id, game_id))

    def follow_up(self, table: Table) -> Action | None:
        state, least = table.state, self.buy_in(table).least
        for seat in state.seats:
            if not seat.player or table.is_dealt(seat) or not table.has_accepted(seat):
                continue
            if seat.tops_up and seat.stake == state.settings.stake:
                return partial(self._top_up, seat.player)
            is_wanted = seat.auto_rebuy and seat.chips < least and seat.presence == "here"
            if is_wanted and seat.player not in table.wallets.too_short:
                return partial(self._rebuy_automatically, seat.player)
        return hosting.follow_up(table)

    def _plan_seats(self, table: Table, kept_for: float) -> None:
        """Plan who hosts, and when each of those who are not playing is stood up."""
        hosting.plan(table)
        pace, presence = table.env.pace, table.presence
        idle = {s.player: s for s in table.people if s.player and not _is_present(table, s)}
        queued = [each.player for each in table.state.queue if each.player not in presence.online]
        presence.time_absences(idle=[*idle, *queued], seated=[*idle, *queued])
        times = {
            player: presence.idle_since[player] + kept_for
            for player, seat in idle.items()
            if not table.is_dealt(seat)
        }
        if presence.offline_since and self._needs_a_free_seat(table):
            for player in presence.offline_since.keys() & times.keys():
                wanted_at = presence.offline_since[player] + pace.wanted_seat
                times[player] = min(times[player], wanted_at)
        times |= {player: presence.idle_since[player] + pace.idle_seat for player in queued}
        table.clocks.plan_standing_up(times)

    def _needs_a_free_seat(self, table: Table) -> bool:
        """A full public table, where somebody waits for a seat or for somebody to play with."""
        state, seated = table.state, {seat.player for seat in table.people}
        if state.settings.private or len(seated) < state.settings.seats:
            return False
        is_watched = bool(table.presence.online - seated - set(state.barred))
        return is_watched or 0 < len(self.line_up(table)) < table.kind.min_players

    def _top_up(self, player: int, table: Table) -> None:
        """The player has accepted a higher stake, for which their stack may be too small."""
        seat = table.seat_of(player)
        if seat.chips < self.buy_in(table).least:
            self._rebuy_automatically(player, table)
        seat.tops_up = False

    def _rebuy_automatically(self, player: int, table: Table) -> None:
        """Go back to the first buy-in, or as near to it as the wallet allows."""
        seat = table.seat_of(player)
        target = min(seat.buy_in, seat.chips + table.wallets.known.get(player, seat.buy_in))
        if target >= self.buy_in(table).least and target > seat.chips:
            self.rebuy(table, seat, target)
        else:
            table.wallets.note_short(player)

    def _take_from_wallet(
        self, table: Table, reason: Reason, player: int, held: int, target: int
    ) -> None:
        """Where the wallet is not known yet, the store has the last word."""
        check_buy_in(self.buy_in(table), target)
        chips = target - held
        if (wallet := table.wallets.known.get(player, chips)) < chips:
            raise RefusedError(
                "not_enough_chips", f"that takes {chips:,} chips; you have {wallet:,}"
            )
        table.effects.append(wallet_to_seat(reason, table.id, player, chips))


def _is_gathered(table: Table, lined_up: Sequence[Seat]) -> bool:
    """Whether a deal now would surprise nobody, and leave out nobody who is about to play."""
    presence, dealt_in = table.presence, {seat.player for seat in lined_up}
    for player in (seat.player for seat in table.people if seat.presence == "here"):
        if player not in dealt_in or not (
            player in presence.ready or presence.is_attentive(player)
        ):
            return False
    is_full = len(table.people) == table.state.settings.seats
    return is_full or not presence.is_anybody_at_the_door(table.seated)


def _is_present(table: Table, seat: Seat) -> bool:
    is_willing = seat.player in table.presence.online and table.has_accepted(seat)
    return seat.presence == "here" and (seat.player is None or is_willing)
