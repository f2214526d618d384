"""What a table takes from outside: time, chance and its pace."""

import secrets
from collections.abc import Callable
from random import Random

from msgspec import Struct, field


class Pace(Struct, frozen=True):
    """In seconds. `turn_scale` multiplies every table's turn time."""

    turn_scale: float = 1.0
    dealing: float = 2.0
    """Added to the first turn, while the cards fly."""
    before_first_game: float = 5.0
    once_gathered: float = 0.3
    """What is left of that once everybody is looking, and nobody else is about to sit down."""
    arriving: float = 30.0
    """The longest that an event's new table waits for its players."""
    between_games: float = 15.0
    seed_wait: float = 2.0
    """The longest that a deal waits for the hash of a player's seed, and then for the seed."""
    absent_move: float = 0.7
    """Before the move made for someone who is away, so that the others can follow the game."""
    bot_move: tuple[float, float] = (0.9, 2.0)
    bot_answer: float = 0.35
    """Between the bots' answers to a question that all seats are asked."""
    reconnect: float = 15.0
    """So long, an offline player stays the host, and the others wait for them to be ready."""
    wanted_seat: float = 60.0
    """A player who is offline for this long gives up a public seat that others need.

    In the queue, they are passed over after so long.
    """
    idle_seat: float = 20 * 60.0
    """A player who is offline or not playing for this long is stood up, with their chips."""
    paused_seat: float = 7 * 86_400.0
    """A game or an event that waits is given up after so long, and a running game is void."""
    wait_before_choice: float = 60.0
    """From when the first is back until those who are there may play on without the others."""
    wait_for_others: float = 10 * 60.0
    """From when the first is back until a game is void, or an event goes on."""
    more_time: float = 60.0
    """What a player may add to one turn a game. `turn_scale` multiplies it too."""
    unhurried_turn: float = 15 * 60.0
    """The longest turn of the seat that has no clock."""
    pause: float = 12 * 3600.0
    """The longest that the host may pause one game."""
    public_pause: float = 5 * 60.0
    """The same among strangers, where it also bounds each interval between games."""
    adjusting: float = 3 * 60.0
    """The longest that a deal waits for a host who has the settings open."""
    on_event_page: float = 12.0
    """So long, a look at an event's page counts as being there. It is less than `reconnect`."""
    silence: float = 7.0
    """A page that has sent nothing for so long misses a roll call. It pings every 3 seconds."""
    unwatched_table: float = 60.0
    """A table with no socket and no game moving for this long is unloaded from memory."""
    storage_retry: float = 1.0


class Environment(Struct, frozen=True):
    """Time and chance are passed in, so that a seed reproduces an evening."""

    rng: Random
    pace: Pace
    now: Callable[[], float]
    unix_time: Callable[[], float]
    chat_key: bytes = field(default_factory=secrets.token_bytes)
    """Seals lines of chat, so that one can be reported when its table has forgotten it."""
