"""The fields of the room's answers that a bot reads. The room's own types would load its store."""

from msgspec import Struct


class Me(Struct, frozen=True):
    id: int
    name: str
    chips: int
    can_top_up: bool


class Session(Struct, frozen=True):
    me: Me | None


class Terms(Struct, frozen=True):
    game: str
    stake: int


class Standing(Struct, frozen=True):
    place: int | None


class Entry(Struct, frozen=True):
    status: str
    standing: Standing | None


class EventView(Struct, frozen=True):
    state: str
    my_table: str | None
    placed: int
    settings: Terms
    me: Entry | None
