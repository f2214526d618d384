"""What a ban, a deletion or leaving a club does to a player's events, and what undoes it."""

from collections.abc import Iterator

from sqlalchemy import Connection, select, update

from chieubai.features.events import access, entering, rounds
from chieubai.features.events.event import UNFINISHED, Event, changing
from chieubai.store.announcing import announce_to
from chieubai.store.schema import entries, events
from chieubai.table.environment import Environment


def review(connection: Connection, env: Environment, player: int, club: str | None = None) -> None:
    """After a ban, its lifting, or joining a club. The entries stay, so none of this is lost."""
    for event in _change_each(connection, env, player, club):
        _review(connection, event, player)


def leave_club(connection: Connection, env: Environment, player: int, club: str) -> None:
    """They withdraw too, so that leaving the club and joining it again skips no round."""
    for event in _change_each(connection, env, player, club):
        entering.withdraw(connection, event, player)
        _review(connection, event, player)


def leave_for_good(connection: Connection, env: Environment, player: int) -> list[str]:
    """For a player who is deleted. Returns the codes of the tables where their seat plays on."""
    codes = []
    for event in _change_each(connection, env, player, None):
        codes.append(entering.table_of(connection, event, player))
        entering.withdraw(connection, event, player)
        _review(connection, event, player)
        _give_up_organising(connection, event, player, env.unix_time())
    return [code for code in codes if code]


def _change_each(
    connection: Connection, env: Environment, player: int, club: str | None
) -> Iterator[Event]:
    found = select(events.c.id).where(events.c.state.in_(UNFINISHED), entering.concerns(player))
    found = found.filter_by(club=club) if club else found
    for event_id in connection.scalars(found.order_by(events.c.id)).all():
        with changing(connection, event_id) as event:
            # It may have ended while this waited for its lock.
            if event.state in UNFINISHED:
                yield event
                rounds.advance(connection, event, env)


def _review(connection: Connection, event: Event, player: int) -> None:
    is_out = access.is_out(connection, event, player)
    entry = update(entries).filter_by(event=event.id, player=player, is_out=not is_out)
    if connection.execute(entry.values(is_out=is_out)).rowcount:
        announce_to(connection, "me/events", [player])
        event.has_news = event.state == "running"
        if not is_out and len(rounds.playing(connection, event)) > event.settings.max_players:
            entering.withdraw(connection, event, player)


def _give_up_organising(connection: Connection, event: Event, player: int, now: float) -> None:
    """Nobody may be left waiting for an organiser who is gone."""
    if player in event.organisers and event.deputy:
        event.organiser = event.deputy if event.organiser == player else event.organiser
        event.deputy = None
    elif event.organiser != player or access.organisers_of(connection, event):
        return
    elif event.state == "open":
        event.state, event.next_at, event.ended_at = "cancelled", None, int(now)
    elif event.is_paused:
        event.is_paused, event.has_news = False, True
