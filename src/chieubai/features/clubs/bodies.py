"""The JSON bodies of the clubs' routes."""

from typing import Annotated

from msgspec import Meta, Struct

from chieubai.features.rule_sets.queries import RuleSet
from chieubai.protocol.messages import TableSummary
from chieubai.store.settings import USUAL_TIME_ZONE
from chieubai.table.standings import Mark


class NewClub(Struct, frozen=True, forbid_unknown_fields=True):
    """`time_zone` is a name from the tz database. Months turn at its midnight."""

    name: str
    time_zone: str = USUAL_TIME_ZONE


class OwnClub(Struct, frozen=True):
    id: str
    name: str
    members: int
    is_owner: bool
    joined_at: int


class OwnClubs(Struct, frozen=True):
    """The latest joined comes first."""

    clubs: list[OwnClub]


class ClubMember(Struct, frozen=True):
    player: int
    name: str
    avatar: str | None
    is_owner: bool


class Club(Struct, frozen=True):
    """`invitation` is the token of its link. `members` come in the order in which they joined."""

    id: str
    name: str
    time_zone: str
    invitation: str
    is_owner: bool
    members: list[ClubMember]
    rule_sets: list[RuleSet]


class ClubTables(Struct, frozen=True):
    """The newest first. An event's tables are not among them."""

    tables: list[TableSummary]


class ClubInvitation(Struct, frozen=True, forbid_unknown_fields=True):
    token: Annotated[str, Meta(max_length=100)]


class InvitingClub(Struct, frozen=True):
    id: str
    name: str
    members: int
    is_member: bool


class ClubRole(Struct, frozen=True, forbid_unknown_fields=True):
    is_owner: bool


class ClubPlace(Struct, frozen=True, gc=False):
    """A place with a `mark` is no medal."""

    event: str
    place: int
    mark: Mark | None


class ClubStanding(Struct, frozen=True):
    """`net` is in stakes. Somebody who played only in events has no `place` at the tables."""

    player: int
    name: str
    avatar: str | None
    place: int | None
    net: float
    games: int
    wins: int
    places: list[ClubPlace]


class CountedEvent(Struct, frozen=True):
    id: str
    name: str


class ClubStandings(Struct, frozen=True):
    """`period` is a month, as 2027-02, or `all`.

    `months` are those that there is something to show for, the present one first.
    """

    period: str
    months: list[str]
    standings: list[ClubStanding]
    events: list[CountedEvent]


class ClubMonth(Struct, frozen=True):
    """A player's results at a club's tables. `net` is in stakes."""

    club: str
    month: str
    game: str
    games: int
    wins: int
    net: float
