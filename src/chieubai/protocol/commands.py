"""What a client sends on a table's socket.

The answer to a command is an `Update` whose `ack` is the command's `id`, or a `Refused` with
that `id`. Sending any command twice does no more than sending it once.
"""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, Struct

CommandId = Annotated[int, Meta(ge=1, le=2**53)]
Position = Annotated[int, Meta(ge=0, le=63)]
Chips = Annotated[int, Meta(ge=1, le=10**15)]
BotLevel: TypeAlias = Literal["easy", "normal", "expert"]
RuleValue: TypeAlias = bool | int | str | None
Reaction: TypeAlias = Literal["laugh", "cry", "wow", "angry", "clap", "heart"]
Phrase: TypeAlias = Literal[
    "hello",
    "good_luck",
    "well_played",
    "so_close",
    "hurry",
    "one_moment",
    "thanks",
    "one_more",
    "happy_new_year",
    Reaction,
]
"""Each reader sees a phrase in their own language, and a reaction as a drawing.

A released `chieubai bot` stops at a phrase that it does not know, so a new one is a break.
"""

MAX_CHAT_LENGTH: Final = 200


class BaseCommand(Struct, frozen=True, gc=False, tag_field="type"):
    id: CommandId


class Play(BaseCommand, frozen=True, tag="move"):
    """A move in record notation, such as `play 3s 3h`, that answers the update's `turn`."""

    turn: int
    move: Annotated[str, Meta(max_length=100)]


class Sit(BaseCommand, frozen=True, tag="sit"):
    """Buy in and sit down: at a free seat, or else at a bot's once its game is over.

    With the `stake` that the player saw, it is refused if the table's is higher by now.
    """

    position: Position | None = None
    chips: Chips | None = None
    auto_rebuy: bool = False
    stake: Chips | None = None


class Queue(BaseCommand, frozen=True, tag="queue"):
    """Take the next free seat, with the usual buy-in or with `chips`. The rest is as in `sit`.

    No chips move until there is a seat. Somebody who is in the queue already keeps their place.
    """

    chips: Chips | None = None
    auto_rebuy: bool = False
    stake: Chips | None = None


class AcceptStake(BaseCommand, frozen=True, tag="accept_stake"):
    """Agree to the table's `stake`, or to the one that is `coming`, from a seat or the queue.

    A stack that is too small for it is brought up to the usual buy-in, as far as the wallet allows.
    """

    stake: Chips


class Leave(BaseCommand, frozen=True, tag="leave"):
    """Stand up, or leave the queue. In a game, the seat is timed out, and given up at the end."""


class Rebuy(BaseCommand, frozen=True, tag="rebuy"):
    """Bring the seat's chips up to `to`, while it is in no game."""

    to: Chips


class SetAutoRebuy(BaseCommand, frozen=True, tag="auto_rebuy"):
    """Whether a short seat goes back to its buy-in by itself."""

    on: bool


class SetOwnPace(BaseCommand, frozen=True, tag="own_pace"):
    """Whether your turns have a `clock` while the table is `solo`. They have none until you ask.

    With one, send `ping` every 3 seconds on your turn: after 7 seconds of silence, a turn that runs
    out pauses the game instead. An event's table refuses this.
    """

    clock: bool = False


class SitOut(BaseCommand, frozen=True, tag="sit_out"):
    """Keep the seat, but miss the coming games."""


class Back(BaseCommand, frozen=True, tag="back"):
    """Return from being away, sitting out or leaving."""


class PlayOn(BaseCommand, frozen=True, tag="play_on"):
    """End the table's `wait`, so that the turns of those who are not back time out."""


class MoreTime(BaseCommand, frozen=True, tag="more_time"):
    """Add 60 seconds to your present `turn`, once a game."""

    turn: int


class StandIn(BaseCommand, frozen=True, tag="stand_in"):
    """Have the `normal` bot play your hand in deal number `deal`, which makes the game unrated.

    You are then away, until you send `back` or make a move. An event's table refuses this.
    """

    deal: int


class ShowCards(BaseCommand, frozen=True, tag="show_cards"):
    """Show everybody what you kept secret in deal number `deal`, while your view `may_show`.

    That is from the end of the game until the next deal. It cannot be taken back.
    """

    deal: int


class AskForPause(BaseCommand, frozen=True, tag="ask_for_pause"):
    """Show the host that you would like a pause, until the next pause or deal."""


class Ready(BaseCommand, frozen=True, tag="ready"):
    """Ask for the next deal. It starts the countdown, and ends it once everybody has asked.

    The first game's countdown is cut to 0.3 seconds once every other player's page `pings` and is
    in sight, and the table is full or nobody else is watching or on their way.

    With `after`, it counts only if that is the number of the last deal, or 0 before the first.
    """

    after: int | None = None


class AddBot(BaseCommand, frozen=True, tag="add_bot"):
    """Seat a bot, or change the level of the one there from the next deal on."""

    position: Position
    level: BotLevel = "normal"


class RemoveBot(BaseCommand, frozen=True, tag="remove_bot"):
    """A bot that is in a game finishes it first."""

    position: Position


class Configure(BaseCommand, frozen=True, tag="configure"):
    """The host replaces these settings, from the next deal on. One that is left out stays.

    `rules` are those of the new `game`, and without `seats` it keeps as many as it can take. During
    a game, a new game, stake or number of seats waits in the table's `coming`. Whoever then has no
    seat joins the queue. After a change of game, programs are stood up.
    """

    rules: dict[str, RuleValue]
    turn_seconds: int
    private: bool
    name: str | None = None
    game: Annotated[str, Meta(max_length=64)] | None = None
    stake: int | None = None
    seats: int | None = None
    loser_gives_way: bool | None = None


class Adjusting(BaseCommand, frozen=True, tag="adjusting"):
    """While the host has the settings open, nothing is dealt, for up to 3 minutes a deal.

    It ends when the host's sockets close, or when they open another.
    """

    on: bool


class Place(BaseCommand, frozen=True, tag="place"):
    """The host puts a `player` from a seat or the queue at `position`, between games.

    Whoever sits there takes that player's place.
    """

    player: int
    position: Position


class Split(BaseCommand, frozen=True, tag="split"):
    """The host shares out everybody present among even tables with these terms.

    It waits in `coming` if it would move somebody who holds cards, or if other changes wait there.
    """


class CancelComing(BaseCommand, frozen=True, tag="cancel_coming"):
    """The host takes back the changes that wait in the table's `coming`."""


class Pause(BaseCommand, frozen=True, tag="pause"):
    """The host stops the table at once. Nothing is dealt, and a person's move is refused."""


class Resume(BaseCommand, frozen=True, tag="resume"):
    """The host ends the pause. The present turn has its full time."""


class SetUnhurried(BaseCommand, frozen=True, tag="unhurried"):
    """The host gives one seated `player` no clock, or nobody. Such a turn lasts up to 15 minutes.

    A public table of an open room refuses this.
    """

    player: int | None


class RemovePlayer(BaseCommand, frozen=True, tag="remove_player"):
    """The host removes a player or a spectator for good: they cannot sit or chat here again.

    One who is in a game finishes it first.
    """

    player: int


class Say(BaseCommand, frozen=True, tag="say"):
    """A line of `text`, or a `phrase`. A random `key` keeps a repeat from being said twice.

    A reaction can go `to` the position of another player or a bot. The reactions are `laugh`,
    `cry`, `wow`, `angry`, `clap` and `heart`.
    """

    key: Annotated[str, Meta(pattern=r"^[0-9a-z]{1,32}$")]
    text: str | None = None
    phrase: Phrase | None = None
    to: Position | None = None


class Target(Struct, frozen=True, gc=False):
    """Who was at the position that a reaction went to. A built-in bot has no `player`."""

    position: Position
    player: Annotated[int, Meta(ge=1, le=2**53)] | None
    name: str


class Quote(Struct, frozen=True):
    """A line of chat as it was received. Its `seal` shows that it was said so at this table."""

    at: Annotated[int, Meta(ge=0, le=2**53)]
    player: Annotated[int, Meta(ge=1, le=2**53)]
    text: str | None
    phrase: Phrase | None
    seal: Annotated[str, Meta(max_length=64)]
    to: Target | None = None


class Report(BaseCommand, frozen=True, tag="report"):
    """Show the operator a line of chat, with the few before it.

    A table forgets old lines, and all of them at a restart. It then takes the `quote`, alone.
    """

    line: Annotated[str, Meta(max_length=64)]
    quote: Quote | None = None


class Advise(BaseCommand, frozen=True, tag="advise"):
    """Ask the coach about your present turn, at a table with no other people. Gets `Advice`."""

    turn: int


class CommitSeed(Struct, frozen=True, tag_field="type", tag="commit_seed"):
    """The SHA-256 of a fresh seed for the deck `next_root`. It has no answer.

    Send the `seed` once the table's `line_up` lists this hash. A socket has one hash at a time,
    which goes when it closes. Null takes it back, and asks the deal not to wait for one.
    """

    root: Annotated[str, Meta(max_length=64)]
    hash: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$", max_length=64)] | None


class Seed(Struct, frozen=True, tag_field="type", tag="seed"):
    """Randomness for the deck `next_root`. It has no answer: the next deal's promise is.

    It counts only if its hash came first, in a `commit_seed`. Any other seed is left out, and only
    tells the deal not to wait for this socket.
    """

    root: Annotated[str, Meta(max_length=64)]
    seed: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}$", max_length=32)]


class Visibility(Struct, frozen=True, tag_field="type", tag="visibility"):
    """Whether this socket's page is out of sight. It has no answer, and a new socket is in sight.

    A `solo` game pauses while every socket of its player is hidden. With `pings`, the socket
    promises a message every 3 seconds or so. When a turn runs out or a deal is due, and every
    seated player is hidden or has broken that promise for 7 seconds, they all count as offline.
    """

    is_hidden: bool
    pings: bool = False


class Sync(Struct, frozen=True, tag_field="type", tag="sync"):
    """Ask for a whole `Update`, like the first."""


class Ping(Struct, frozen=True, tag_field="type", tag="ping"):
    """Ask for a `Pong`, to learn that the connection is alive."""


SeatedCommand: TypeAlias = (
    Ready
    | Rebuy
    | SetAutoRebuy
    | SetOwnPace
    | SitOut
    | Back
    | PlayOn
    | AddBot
    | RemoveBot
    | MoreTime
    | StandIn
)
HostCommand: TypeAlias = (
    Configure
    | Adjusting
    | Place
    | Split
    | CancelComing
    | Pause
    | Resume
    | SetUnhurried
    | RemovePlayer
)
OpenCommand: TypeAlias = (
    Play | ShowCards | Sit | Queue | AcceptStake | Leave | AskForPause | Say | Report
)
Command: TypeAlias = OpenCommand | SeatedCommand | HostCommand
ClientMessage: TypeAlias = Command | Advise | CommitSeed | Seed | Visibility | Sync | Ping
