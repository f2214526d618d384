"""What the server sends on a table's socket."""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from chieubai.contract.coaching import Hint
from chieubai.contract.game import View
from chieubai.protocol.commands import BotLevel, Phrase, RuleValue, Target
from chieubai.protocol.refusals import RefusalCode
from chieubai.records.fairness import DealCommitment, Opening, SeedHash

Presence: TypeAlias = Literal["here", "sitting_out", "away", "leaving"]


class Settings(Struct, frozen=True):
    """`rules` holds only the house rules that differ from standard. `name` may be empty.

    With `loser_gives_way`, a game's biggest loser joins the queue if somebody there needs a seat.
    """

    game: str
    seats: int
    stake: int
    rules: dict[str, RuleValue]
    private: bool
    turn_seconds: int
    name: str = ""
    loser_gives_way: bool = False


class BuyInRange(Struct, frozen=True, gc=False):
    least: int
    usual: int
    most: int


class SeatInfo(Struct, frozen=True, gc=False):
    """A built-in `bot`, or a `player`: a person or, if `is_program`, somebody's own bot.

    `position` counts counter-clockwise from 0. A person who waits for a bot to finish its game
    shares its position until then. During a game, `chips` is the stack at the deal. `is_short`
    seats have too few chips to be dealt in, and `is_removed` ones go when their game ends.
    No two names at a table read the same: a second Minh is "Minh 2", here and everywhere else.
    At an event's table, `points` is the player's score in the event, and `chips` the stack that
    every game starts with, or 0 where nobody can run short. One who has withdrawn is `leaving`.
    Somebody whose `stake` is below the table's is not dealt in until they send `accept_stake`.
    While a seat `has_stand_in`, the `normal` bot plays its hand.
    """

    position: int
    name: str
    player: int | None
    bot: BotLevel | None
    is_program: bool
    chips: int
    presence: Presence
    is_online: bool
    is_short: bool
    is_ready: bool
    is_removed: bool
    auto_rebuy: bool
    avatar: str | None = None
    points: int | None = None
    stake: int | None = None
    has_stand_in: bool = False
    has_used_more_time: bool = False


class Watcher(Struct, frozen=True, gc=False):
    player: int
    name: str
    avatar: str | None


class QueuedInfo(Struct, frozen=True, gc=False):
    """Somebody who waits for a seat. They keep their place while they are passed over.

    That is while their `stake` is below the table's, once they have been offline for a minute, or
    if they were `refused` a seat. Sending `queue` again clears a refusal.
    """

    player: int
    name: str
    avatar: str | None
    is_program: bool
    is_online: bool
    stake: int
    refused: RefusalCode | None


class Participant(Struct, frozen=True, gc=False):
    """Who was dealt in. It stays when they leave; the name of a deleted account is empty."""

    position: int
    name: str
    player: int | None
    bot: BotLevel | None
    is_program: bool
    avatar: str | None = None
    had_stand_in: bool = False


class DealInfo(Struct, frozen=True):
    """The running game, or the last one. The view's seat numbers index `players`.

    It is played under these `settings`, while the table's own are those of the next deal.
    """

    id: str
    number: int
    players: tuple[Participant, ...]
    settings: Settings


class LineUp(Struct, frozen=True):
    """Who is about to be dealt in, in order, and the closed list of their seeds' hashes.

    The deal follows once the seeds are revealed, or after 2 seconds. Commands wait until then.
    """

    players: tuple[Participant, ...]
    seed_hashes: tuple[SeedHash, ...]


class Total(Struct, gc=False):
    """What someone has won or lost at this table, whether they still sit here or not."""

    name: str
    player: int | None
    games: int
    wins: int
    net: int


class MatchInfo(Struct, frozen=True):
    """This is table `number` in a round of an event, and has `played` so many of its `games`.

    It closes soon after the last. The event then says where each player goes next.
    """

    event: str
    round: int
    rounds: int
    number: int
    games: int
    played: int
    is_paused: bool


class SoloInfo(Struct, frozen=True):
    """The table waits for its only `player`, a person who is alone with the room's bots.

    It deals only on `ready`, and `is_paused` while that player is offline or hidden: no bot moves
    and no turn runs out. When a second player sits down, the game goes on and the present turn has
    its full time. A table never waits like this for a program that connects with a bot's token.
    """

    player: int
    has_clock: bool
    is_paused: bool


class WaitInfo(Struct, frozen=True):
    """Everybody had gone, so no turn runs out, no bot moves and nothing is dealt.

    The game goes on when the `awaited` players are back. Once somebody is, anybody seated may send
    `play_on` after `ms_to_choice`, and the game is void after `ms_to_void`. At an event's table
    both are null, since the whole event waits and goes on together.
    """

    awaited: tuple[int, ...]
    ms_to_choice: int | None
    ms_to_void: int | None


class PauseInfo(Struct, frozen=True):
    """The host has paused the table. It goes on by itself after `ms_left`."""

    ms_left: int


class Placing(Struct, frozen=True):
    player: int
    position: int


class ComingInfo(Struct, frozen=True):
    """What the host has asked for during a game. It is carried out before the next deal.

    `buy_in` goes with the `settings`.
    """

    settings: Settings | None
    placings: tuple[Placing, ...]
    is_split: bool
    buy_in: BuyInRange | None


class Moved(Struct, frozen=True):
    """A split has given the `player` a place at this other `table`."""

    player: int
    table: str


class TableInfo(Struct, frozen=True):
    """`chips_needed` is the stack that the next deal takes, and `next_root` commits to its deck.

    `removed` holds the people whom the host has sent away. `sockets` counts everybody's tabs.
    `void_deal` is the number of the last deal if it was void. There is then no `deal`, and every
    stack is as it was before that game. A change of game, or to fewer seats, also clears `deal`.

    The `opener` may send the host's commands too, from a seat or the queue, while somebody else
    stands in as `host`. `watchers` names up to 30 of the `spectators` who are not in the `queue`.
    A table `is_among_strangers` if it is, or was, a public one of an open room. `more_time_for` is
    the player who has added time to the present turn. `split_sizes` are the people that a split
    would leave at each table, this one first, and `deals` is the number of the last deal, or 0.
    `last_game` is the id of the latest game that was played to its end, for the history's routes.
    """

    id: str
    settings: Settings
    buy_in: BuyInRange
    chips_needed: int
    host: int | None
    removed: list[int]
    seats: tuple[SeatInfo, ...]
    spectators: int
    totals: list[Total]
    deal: DealInfo | None
    next_root: str
    line_up: LineUp | None
    sockets: int
    club: str | None = None
    match: MatchInfo | None = None
    solo: SoloInfo | None = None
    wait: WaitInfo | None = None
    void_deal: int | None = None
    opener: int | None = None
    watchers: tuple[Watcher, ...] = ()
    queue: tuple[QueuedInfo, ...] = ()
    pause: PauseInfo | None = None
    asking_for_pause: tuple[int, ...] = ()
    is_adjusting: bool = False
    is_among_strangers: bool = False
    unhurried: int | None = None
    more_time_for: int | None = None
    coming: ComingInfo | None = None
    moved: tuple[Moved, ...] = ()
    split_from: str | None = None
    split_sizes: tuple[int, ...] = ()
    deals: int = 0
    last_game: str | None = None


class Countdown(Struct, frozen=True, gc=False):
    """`ms_left` starts above `ms_total` when time is added for dealing the cards."""

    ms_left: int
    ms_total: int


class Update(Struct, frozen=True, gc=False, tag_field="type", tag="update"):
    """The table as this socket may see it. Each one replaces the last, except for the log.

    `view.log` holds the game's events from number `log_start` on: keep that many from before.
    `table` comes first and whenever it changes. If `seq` skips a number, send `sync`. `clock`
    runs for the turn during a game, and to the next deal between games; a game that waits has
    none. `promise` comes first and with each deal; `openings` add up over a deal, and cover
    every card in the view.
    """

    seq: int
    turn: int
    clock: Countdown | None
    log_start: int
    view: View | None
    table: TableInfo | UnsetType = UNSET
    ack: int | UnsetType = UNSET
    promise: DealCommitment | UnsetType = UNSET
    openings: list[Opening] | UnsetType = UNSET


class ChatLine(Struct, frozen=True, gc=False):
    """`at` is in Unix seconds. It has `text` or a `phrase`. The `seal` is for a `Quote`."""

    id: str
    at: int
    player: int
    name: str
    text: str | None
    phrase: Phrase | None
    seal: str = ""
    to: Target | None = None


class Chat(Struct, frozen=True, tag_field="type", tag="chat"):
    """New lines or, with `is_history`, the recent ones that a new socket has missed."""

    lines: tuple[ChatLine, ...]
    is_history: bool


class Advice(Struct, frozen=True, tag_field="type", tag="advice"):
    id: int
    turn: int
    hint: Hint


class Refused(Struct, frozen=True, tag_field="type", tag="refused"):
    """A command changed nothing. `id` is null when the message could not be read."""

    id: int | None
    code: RefusalCode
    message: str


class Pong(Struct, frozen=True, tag_field="type", tag="pong"):
    """`seq` is that of the last update sent."""

    seq: int


class Paused(Struct, frozen=True, tag_field="type", tag="paused"):
    """The room cannot store, or cannot reach a player, so clocks stop until the next `Update`."""


class Closed(Struct, frozen=True, tag_field="type", tag="closed"):
    """The table is gone, or this socket may not join it. Do not reconnect."""

    code: RefusalCode


ServerMessage: TypeAlias = Update | Chat | Advice | Refused | Pong | Paused | Closed


class TableSummary(Struct, frozen=True):
    """A table in the lobby. `people` are names; `games` counts the deals so far.

    `programs` are the indexes in `people` of those that are somebody's own bot. A table
    `is_attended` if it is public or a club's, and somebody seated is there to play now. One that
    `has_solo_game` is in the middle of a game, which waits for its only player. One that
    `is_waiting` has a game that is paused until its people are back, and one that `is_paused` was
    stopped by its host. `queued` counts those who wait for a seat.
    """

    id: str
    settings: Settings
    buy_in: BuyInRange
    people: tuple[str, ...]
    programs: tuple[int, ...]
    bots: int
    games: int
    is_attended: bool = False
    club: str | None = None
    event: str | None = None
    has_solo_game: bool = False
    is_waiting: bool = False
    is_paused: bool = False
    queued: int = 0
