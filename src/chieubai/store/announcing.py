"""Lets a transaction name the topics that it changes. Their followers hear after the commit."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from chieubai.store.schema import entries, events, members


def announce(connection: Connection, *topics: str) -> None:
    connection.info["changed"].update(topics)


def announce_to(connection: Connection, topic: str, players: Iterable[int | None]) -> None:
    """Announce a topic such as `me`, of which each player has their own."""
    connection.info["changed"].update(own_topic(topic, each) for each in players if each)


def announce_person(connection: Connection, player: int) -> None:
    """Announce a new name or a ban wherever the player is listed."""
    clubs = connection.scalars(select(members.c.club).filter_by(player=player))
    announce(connection, own_topic("me", player), *(f"club/{club}" for club in clubs))
    entered = select(entries.c.event).filter_by(player=player).join(events)
    unfinished = connection.scalars(entered.where(events.c.ended_at.is_(None)))
    announce(connection, *(f"event/{event}" for event in unfinished))


def own_topic(topic: str, player: int | None) -> str:
    return f"{topic}@{player}"
