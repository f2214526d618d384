"""Who is asking."""

from msgspec import Struct


class Person(Struct, frozen=True, gc=False):
    """A player who `is_program` is somebody's own bot. `avatar` names the picture they chose."""

    id: int
    name: str
    is_program: bool = False
    avatar: str | None = None
