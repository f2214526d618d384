"""Who is at a table, as far as its sockets can tell."""

import math
from collections.abc import Collection, Iterable
from typing import Final, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from chieubai.table.environment import Environment
from chieubai.table.person import Person

_NOBODY: Final[frozenset[int]] = frozenset()
_MOST_AWAITED: Final = 100

Turnout: TypeAlias = Literal["expected", "there", "gone", "missed"]
"""A player who is not there is "expected" until the first deal, and "gone" after it.

One who is "missed" is not waited for, since the table has already gone on without them.
"""


class Roll(Struct, frozen=True):
    """Who is at an event's table. The event waits when nobody is at any of its tables."""

    event: str
    round: int
    players: dict[int, Turnout]


class _Tab(NamedTuple):
    player: int | None
    is_hidden: bool
    pings: bool


class Presence:
    """None of this is stored, so a table that has just been loaded has nobody at it."""

    def __init__(self, env: Environment) -> None:
        self._env = env
        self._tabs: dict[object, _Tab] = {}
        self._connected = self._pinging = self._hidden = _NOBODY
        self._heard_at: dict[int, float] = {}
        self.online = _NOBODY
        """Those with a socket, except any who have missed a roll call and not been heard since."""
        self.ready = _NOBODY
        """Those who have asked for the next deal."""
        self.people: dict[int, Person] = {}
        """Those with a socket, in the order in which they came."""
        self.asking_for_pause = _NOBODY
        self.adjusting: int | None = None
        """The host, while they have the settings open."""
        self.arriving: dict[int, float] = {}
        """Until when each player whom Quick play has sent is expected to connect."""
        self._awaited: dict[int | str, float] = {}
        self.offline_since: dict[int, float] = {}
        self.idle_since: dict[int, float] = {}
        self.reported: Roll | None = None
        """The last roll that was given to the store."""

    @property
    def sockets(self) -> int:
        return len(self._tabs)

    def news(self) -> object:
        """A value that changes whenever the players must be told of something here."""
        if self.arriving:
            now, online = self._env.now(), self.online
            self.arriving = {p: t for p, t in self.arriving.items() if t > now and p not in online}
        wishes = self.ready, self.asking_for_pause, self.adjusting
        comers = len(self.arriving), len(self._awaited)
        return self.online, self._hidden, self._pinging, wishes, len(self._tabs), comers

    def introduce(self, person: Person) -> None:
        """The person has a new socket, which says for itself whether the settings are open."""
        self.people[person.id] = person
        self._awaited.pop(person.id, None)
        if self.adjusting == person.id:
            self.adjusting = None

    def forget_name(self, player: int) -> None:
        self.people.pop(player, None)

    def connect(
        self, socket: object, player: int | None, *, is_hidden: bool = False, pings: bool = False
    ) -> None:
        """A visitor with no name has no `player`. A page `pings` every few seconds."""
        self._tabs[socket] = _Tab(player, is_hidden, pings)
        self._count()

    def disconnect(self, socket: object) -> None:
        if self._tabs.pop(socket, None):
            self._count()

    def _count(self) -> None:
        tabs = self._tabs.values()
        connected = frozenset(tab.player for tab in tabs if tab.player)
        self.online = connected - (self._connected - self.online)
        self._connected = self.online if self.online == connected else connected
        self._hidden = connected - {tab.player for tab in tabs if not tab.is_hidden} or _NOBODY
        self._pinging = connected - {tab.player for tab in tabs if not tab.pings} or _NOBODY
        self._heard_at = {p: at for p, at in self._heard_at.items() if p in connected}
        self.people = {p: person for p, person in self.people.items() if p in connected}
        self.adjusting = self.adjusting if self.adjusting in connected else None

    def player_at(self, socket: object) -> int | None:
        return tab.player if (tab := self._tabs.get(socket)) else None

    def count_spectators(self, seated: Iterable[int]) -> int:
        nameless = [tab for tab in self._tabs.values() if tab.player is None]
        return len(nameless) + len(self.online.difference(seated))

    def mark_ready(self, player: int) -> None:
        self.ready |= {player}

    def forget_ready(self, player: int | None = None) -> None:
        """Without a `player`, everybody has to ask again."""
        self.ready = _NOBODY if player is None else self.ready - {player}

    def ask_for_pause(self, player: int) -> None:
        self.asking_for_pause |= {player}

    def forget_asking(self) -> None:
        self.asking_for_pause = _NOBODY

    def set_adjusting(self, player: int | None) -> None:
        self.adjusting = player

    def report(self, roll: Roll | None) -> None:
        self.reported = roll

    def is_looking(self, player: int | None) -> bool:
        return player in self.online and player not in self._hidden

    def is_attentive(self, player: int | None) -> bool:
        """Their page has said that it is in sight, and has not fallen silent since."""
        return player in self._pinging and self.is_looking(player) and not self._is_silent(player)

    def _is_silent(self, player: int) -> bool:
        return self._heard_at.get(player, -math.inf) < self._env.now() - self._env.pace.silence

    def hear(self, player: int) -> bool:
        """Note a sign of life. True if it comes from somebody who was taken to have gone."""
        self._heard_at[player] = self._env.now()
        return player not in self.online and player in self._connected - self._hidden

    def welcome(self, player: int) -> None:
        if self.hear(player):
            self.online |= {player}

    def call_roll(self, seated: Collection[int], *, all_ping: bool) -> bool:
        """If every seated player is hidden or silent, they count as offline. True if so.

        A dead socket takes longer to notice than a turn lasts, and a locked phone keeps its own.
        """
        here = self.online.intersection(seated)
        for player in here - self._hidden:
            if not (self._is_silent(player) and (all_ping or player in self._pinging)):
                return False
        self.online -= here
        return bool(here)

    def doubt_pages(self) -> None:
        """The machine has slept, so a page counts as there only once it is heard again."""
        self.online -= self._pinging

    def expect(self, player: int, seconds: float) -> None:
        self.arriving[player] = self._env.now() + seconds

    def await_visitor(self, who: int | str, seconds: float) -> None:
        """A player or a nameless visit may come within so long. The newest are remembered."""
        until = self._env.now() + seconds
        if isinstance(who, str):
            # A page's last look at its invitation may be heard of after its visit has ended.
            self._awaited[who] = min(self._awaited.get(who, until), until)
        elif seconds and who not in self.online:
            self._awaited[who] = until
        else:
            self._awaited.pop(who, None)
        if len(self._awaited) > _MOST_AWAITED:
            del self._awaited[next(iter(self._awaited))]

    def is_anybody_at_the_door(self, seated: Iterable[int]) -> bool:
        """Somebody without a seat has the table's page open, or is on their way to it."""
        now = self._env.now()
        is_awaited = any(now < until for until in self._awaited.values())
        return is_awaited or self.count_spectators(seated) > 0

    def time_absences(self, *, idle: Iterable[int], seated: Iterable[int]) -> None:
        """Keep the time from which each has been `idle`, and each of the `seated` offline."""
        now, online = self._env.now(), self.online
        self.idle_since = {player: self.idle_since.get(player, now) for player in idle}
        self.offline_since = {p: self.offline_since.get(p, now) for p in seated if p not in online}

    def forget_absences(self) -> None:
        self.idle_since, self.offline_since = {}, {}

    def backdate_absences(self, seconds: float) -> None:
        self.idle_since = {player: at - seconds for player, at in self.idle_since.items()}
