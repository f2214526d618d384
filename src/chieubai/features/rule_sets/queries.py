"""A player's saved sets, which are few and so are stored as one document."""

from typing import Final

from msgspec import Struct, json
from sqlalchemy import Connection, delete, insert, select

from chieubai.protocol.refusals import RefusedError
from chieubai.store.players import lock
from chieubai.store.schema import rule_sets
from chieubai.table.quick_play import USUAL_TURN_SECONDS
from chieubai.text import clean_line, comparable

MAX_SETS: Final = 20


class RuleSet(Struct, frozen=True, forbid_unknown_fields=True):
    """`rules` are those that differ from standard at this `stake`. `seats` may be left open."""

    game: str
    name: str
    stake: int
    rules: dict[str, bool | int | str | None]
    seats: int | None = None
    turn_seconds: int = USUAL_TURN_SECONDS


def sets_of(connection: Connection, player: int) -> list[RuleSet]:
    """The latest saved comes first."""
    stored = connection.scalar(select(rule_sets.c.sets).where(rule_sets.c.player == player))
    return json.decode(stored or "[]", type=list[RuleSet])


def save_set(connection: Connection, player: int, new: RuleSet) -> list[RuleSet]:
    others = _lock_others(connection, player, new.game, new.name)
    if len(others) >= MAX_SETS:
        raise RefusedError("too_many_rule_sets", f"you may keep {MAX_SETS} sets; delete one first")
    return _store(connection, player, [new, *others])


def delete_set(connection: Connection, player: int, game: str, name: str) -> list[RuleSet]:
    return _store(connection, player, _lock_others(connection, player, game, name))


def _lock_others(connection: Connection, player: int, game: str, name: str) -> list[RuleSet]:
    lock(connection, player)
    key = game, comparable(clean_line(name))
    return [
        each for each in sets_of(connection, player) if (each.game, comparable(each.name)) != key
    ]


def _store(connection: Connection, player: int, sets: list[RuleSet]) -> list[RuleSet]:
    connection.execute(delete(rule_sets).where(rule_sets.c.player == player))
    connection.execute(insert(rule_sets).values(player=player, sets=json.encode(sets).decode()))
    return sets
