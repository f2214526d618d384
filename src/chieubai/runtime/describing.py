"""What everybody may know of a table, apart from its game: for its sockets, and for the lobby."""

import math
from typing import Final

from msgspec import convert
from msgspec.structs import replace

from chieubai.protocol import messages
from chieubai.table import names, pausing, queueing, quick_play, splitting, turn_time, waiting
from chieubai.table.circles import is_among_strangers
from chieubai.table.economy import buy_in_range, chips_needed
from chieubai.table.formats import format_of
from chieubai.table.state import Coming, Deal, DealtPlayer, Listing
from chieubai.table.table import Table

MAX_NAMED_WATCHERS: Final = 30


def describe(table: Table) -> messages.TableInfo:
    state, table_format, presence = table.state, format_of(table), table.presence
    lined_up = table_format.line_up(table)
    left_out = [seat.player for seat in table.people if seat not in lined_up]
    needed = chips_needed(state.settings, len(lined_up) + bool(left_out))
    seats = tuple(
        messages.SeatInfo(
            position=seat.position,
            name=seat.name,
            player=seat.player,
            bot=seat.bot,
            is_program=seat.is_program,
            chips=seat.chips,
            presence=seat.presence,
            is_online=seat.player is None or seat.player in presence.online,
            is_short=seat.player in left_out and seat.chips < needed and not table.is_dealt(seat),
            is_ready=seat.player in presence.ready,
            is_removed=seat.must_leave or seat.player in state.barred,
            auto_rebuy=seat.auto_rebuy,
            avatar=seat.avatar,
            points=seat.points,
            stake=seat.stake if seat.player else None,
            has_stand_in=seat.has_stand_in,
            has_used_more_time=seat.longer_turn is not None,
        )
        for seat in state.seats
    )
    settings = convert(state.settings, messages.Settings, from_attributes=True)
    closed, solo = table.seeds.closed, table_format.describe_solo(table)
    queue, watchers = _describe_bystanders(table)
    return messages.TableInfo(
        id=table.id,
        settings=settings,
        buy_in=convert(table_format.buy_in(table), messages.BuyInRange, from_attributes=True),
        chips_needed=needed,
        host=state.host,
        removed=state.barred,
        seats=seats,
        spectators=presence.count_spectators(table.seated),
        totals=[messages.Total(t.name, t.player, t.games, t.wins, t.net) for t in state.totals],
        deal=_describe_deal(state.deal, settings) if state.deal else None,
        next_root=table.seeds.deck.root,
        line_up=messages.LineUp(_participants(closed.players), closed.hashes) if closed else None,
        sockets=presence.sockets,
        club=state.club,
        match=convert(state.match, messages.MatchInfo, from_attributes=True)
        if state.match
        else None,
        solo=solo,
        wait=_describe_wait(table)
        if table.clocks.is_waiting and not (solo or state.pause)
        else None,
        void_deal=state.void.number if state.void and not state.void.has_ended else None,
        opener=state.opener,
        watchers=watchers,
        queue=queue,
        pause=messages.PauseInfo(_ms_until(table, pausing.ends_at(table))) if state.pause else None,
        asking_for_pause=tuple(sorted(presence.asking_for_pause & presence.online)),
        is_adjusting=presence.adjusting is not None,
        is_among_strangers=is_among_strangers(table),
        unhurried=turn_time.unhurried_player(table),
        more_time_for=turn_time.lengthened_by(table),
        coming=_describe_coming(state.coming) if state.coming else None,
        moved=tuple(messages.Moved(*each) for each in state.moved),
        split_from=state.split_from,
        split_sizes=() if state.match else tuple(map(len, splitting.groups(table))),
        deals=state.deals,
        last_game=state.last_game,
    )


def _describe_bystanders(
    table: Table,
) -> tuple[tuple[messages.QueuedInfo, ...], tuple[messages.Watcher, ...]]:
    state, online = table.state, table.presence.online
    watching = [each for each in table.watchers if each.id not in state.barred][:MAX_NAMED_WATCHERS]
    if not (people := [*map(queueing.person_of, state.queue), *watching]):
        return (), ()
    given = iter(names.free_names(people, state, table.chat.lines))
    queue = tuple(
        messages.QueuedInfo(
            it.player,
            next(given),
            it.avatar,
            it.is_program,
            it.player in online,
            it.stake,
            it.refused,
        )
        for it in state.queue
    )
    return queue, tuple(messages.Watcher(it.id, next(given), it.avatar) for it in watching)


def _describe_coming(coming: Coming) -> messages.ComingInfo:
    settings = convert(coming.settings, messages.Settings | None, from_attributes=True)
    placings = tuple(messages.Placing(*each) for each in coming.placings)
    limits = buy_in_range(coming.settings) if coming.settings else None
    buy_in = convert(limits, messages.BuyInRange | None, from_attributes=True)
    return messages.ComingInfo(settings, placings, coming.is_split, buy_in)


def _describe_wait(table: Table) -> messages.WaitInfo:
    awaited = tuple(seat.player for seat in waiting.awaited(table) if seat.player)
    if table.clocks.first_back_at == math.inf:
        return messages.WaitInfo(awaited, None, None)
    choice_at, void_at = waiting.choice_at(table), waiting.void_at(table)
    return messages.WaitInfo(awaited, _ms_until(table, choice_at), _ms_until(table, void_at))


def _ms_until(table: Table, time: float) -> int:
    return max(round((time - table.env.now()) * 1000), 0)


def _participants(players: tuple[DealtPlayer, ...]) -> tuple[messages.Participant, ...]:
    return tuple(convert(each, messages.Participant, from_attributes=True) for each in players)


def _describe_deal(deal: Deal, settings: messages.Settings) -> messages.DealInfo:
    in_force = replace(
        settings, stake=deal.setup.stake, rules=deal.setup.rules, turn_seconds=deal.turn_seconds
    )
    return messages.DealInfo(deal.id, deal.number, _participants(deal.players), in_force)


def listing(table: Table) -> Listing:
    state, people, table_format = table.state, table.people, format_of(table)
    is_attended = quick_play.is_attended(table)
    return Listing(
        id=table.id,
        settings=state.settings,
        buy_in=table_format.buy_in(table),
        people=tuple(seat.name for seat in people),
        programs=tuple(index for index, seat in enumerate(people) if seat.is_program),
        bots=sum(seat.bot is not None and seat.presence == "here" for seat in state.seats),
        games=state.deals,
        club=state.club,
        event=state.match.event if state.match else None,
        seated=tuple(seat.player for seat in people if seat.player) if state.club else (),
        has_solo_game=table.is_playing and table_format.describe_solo(table) is not None,
        is_attended=is_attended,
        is_waiting=table.is_playing and table.clocks.is_waiting,
        is_paused=state.pause is not None,
        queue=tuple(entry.player for entry in state.queue),
        # A table may wait for days, and a stranger who sat down could set its clock going.
        is_listed=not state.settings.private and (is_attended or not table.clocks.is_waiting),
    )


def _waits_for_unhurried(table: Table) -> bool:
    to_act = (table.dealt[number] for number in (table.game.to_act if table.game else ()))
    return {seat.player for seat in to_act if not seat.bot} == {turn_time.unhurried_player(table)}


def countdown(table: Table) -> messages.Countdown | None:
    clocks = table.clocks
    if clocks.pauses:
        return None
    if table.is_playing:
        if not clocks.times_turns or (table.state.unhurried and _waits_for_unhurried(table)):
            return None
        total = turn_time.seconds(table)
        ends = clocks.turn_started + total
    elif clocks.deal_at is not None:
        total, ends = clocks.deal_wait, clocks.deal_at
    else:
        return None
    return messages.Countdown(_ms_until(table, ends), round(total * 1000))
