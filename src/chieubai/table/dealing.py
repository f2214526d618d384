"""The deck, the players' seeds, and the deal."""

from msgspec.structs import replace

from chieubai.protocol.commands import CommitSeed, Seed
from chieubai.records.fairness import Deck, SealedDeck
from chieubai.records.record import Record
from chieubai.table.formats import format_of
from chieubai.table.ids import new_game_id
from chieubai.table.seeds import ClosedList, SeedPool
from chieubai.table.state import Deal, Seat
from chieubai.table.table import Table


def take_randomness(socket: object, player: int, message: CommitSeed | Seed, table: Table) -> None:
    if message.root != table.next_deck.root or not table.find_seat(player):
        return
    if isinstance(message, Seed):
        _pool(table).add_seed(socket, player, message.seed)
    else:
        _pool(table).add_hash(socket, player, message.hash)


def has_heard_from_all(table: Table, seats: list[Seat]) -> bool:
    pool = table.seed_pool
    return all(
        pool.root == table.next_deck.root and pool.has_heard_from(seat.player)
        for seat in seats
        if seat.player is not None and seat.player in table.presence.online
    )


def close_list(table: Table, seats: list[Seat]) -> ClosedList:
    return _pool(table).close([seat.as_dealt() for seat in seats], table.env.now())


def shuffle(table: Table) -> None:
    cards = table.kind.deck_for(table.state.settings.rules)
    table.state.next_deck = Deck.shuffled(cards, table.env.rng)
    table.next_deck = SealedDeck(table.state.next_deck)


def deal(table: Table, closed: ClosedList) -> None:
    kind, state, env, seeds = table.kind, table.state, table.env, closed.seeds
    seats = [seat for dealt in closed.players for seat in state.seats if seat.is_(dealt)]
    table.open_deck(table.next_deck, seeds, closed.hashes, len(seats))
    hands, first = kind.cut_into_hands(list(table.openings), len(seats)), None
    if kind.has_first_lead:
        first = kind.first_lead(hands, state.settings.rules, _last_winner(table, seats))
        first = env.rng.randrange(len(seats)) if first is None else first
    setup = Record(
        game=kind.name,
        stake=state.settings.stake,
        rules=dict(state.settings.rules),
        hands=[" ".join(hand) for hand in hands],
        stacks=format_of(table).stacks(table, seats),
        first=first,
    )
    state.deal = Deal(
        id=new_game_id(env.rng, env.unix_time()),
        number=state.deals + 1,
        players=tuple(replace(s.as_dealt(), is_absent=_is_absent(table, s)) for s in seats),
        setup=setup,
        deck=state.next_deck,
        seeds=seeds,
        first_turn=table.turn + 1,
        turn_seconds=state.settings.turn_seconds,
        seed_hashes=closed.hashes,
    )
    state.void = None
    for seat in seats:
        seat.timed_out = 0
    shuffle(table)
    table.start_game(state.deal)
    table.clocks.start_turn(env.pace.dealing)
    table.ready = table.cannot_rebuy = frozenset()


def _is_absent(table: Table, seat: Seat) -> bool:
    return seat.presence != "here" or format_of(table).missed_from(table, seat) <= table.env.now()


def _pool(table: Table) -> SeedPool:
    """Seeds are drawn for one deck, so a new deck needs new ones."""
    if table.seed_pool.root != table.next_deck.root:
        table.seed_pool = SeedPool(table.next_deck.root)
    return table.seed_pool


def _last_winner(table: Table, seats: list[Seat]) -> int | None:
    last, result = table.state.deal, table.game.result if table.game else None
    if not (last and result) or result.winner is None:
        return None
    return next((n for n, seat in enumerate(seats) if seat.is_(last.players[result.winner])), None)
