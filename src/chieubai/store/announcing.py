"""Lets a transaction name the topics that it changes. Their followers hear after the commit."""

from collections.abc import Iterable

from msgspec import Struct, json
from sqlalchemy import ColumnElement, Connection, select

from chieubai.store.schema import attempts, entries, events, members


def announce(connection: Connection, *topics: str) -> None:
    connection.info["changed"].update(topics)


def announce_to(connection: Connection, topic: str, players: Iterable[int | None]) -> None:
    """Announce a topic such as `me`, of which each player has their own."""
    connection.info["changed"].update(own_topic(topic, each) for each in players if each)


def announce_with(connection: Connection, topic: str, player: int, message: Struct) -> None:
    """Send a message that says all that this transaction has done to the player's own topic."""
    announce(connection, f"{own_topic(topic, player)} {json.encode(message).decode()}")


def messages_in(announced: Iterable[str]) -> dict[str, str]:
    return dict(each.split(" ", 1) for each in announced if " " in each)


def without_messages(announced: Iterable[str]) -> set[str]:
    return {each.partition(" ")[0] for each in announced}


def announce_person(connection: Connection, player: int) -> None:
    """Announce a new name or a ban wherever the player is listed."""
    clubs = connection.scalars(select(members.c.club).filter_by(player=player))
    announce(connection, own_topic("me", player), *(f"club/{club}" for club in clubs))
    games = connection.scalars(select(attempts.c.game).filter_by(player=player).distinct())
    announce(connection, *(f"daily/{game}" for game in games))
    announce_events(connection, is_entered_by([player]) | (events.c.organiser == player))


def announce_events(connection: Connection, which: ColumnElement[bool]) -> None:
    """Announce those of the chosen events that have not ended."""
    unfinished = select(events.c.id).where(events.c.state.in_(("open", "running")), which)
    announce(connection, *(f"event/{event}" for event in connection.scalars(unfinished)))


def is_entered_by(players: Iterable[int | None]) -> ColumnElement[bool]:
    return events.c.id.in_(select(entries.c.event).where(entries.c.player.in_(players)))


def own_topic(topic: str, player: int | None) -> str:
    return f"{topic}@{player}"
