"""The deck, the players' seeds, and the deal."""

from typing import Final

from chieubai.protocol.commands import Seed
from chieubai.records.fairness import Deck, PlayerSeed, SealedDeck
from chieubai.records.record import Record
from chieubai.table.ids import new_game_id
from chieubai.table.state import Deal, Seat
from chieubai.table.table import Table

MAX_SEEDS_A_PLAYER: Final = 8


def add_seed(player: int, message: Seed, table: Table) -> None:
    """Each of a player's tabs has its own seed, and each checks that its own was used."""
    if message.root == table.next_deck.root and table.find_seat(player):
        seeds = table.seeds.setdefault(player, [])
        if message.seed not in seeds and len(seeds) < MAX_SEEDS_A_PLAYER:
            seeds.append(message.seed)


def has_all_seeds(table: Table) -> bool:
    return all(
        seat.player in table.seeds
        for seat in table.state.seats
        if seat.player in table.online and seat.presence == "here"
    )


def shuffle(table: Table) -> None:
    """Seeds are drawn for one deck, so a new deck needs new ones."""
    cards = table.kind.deck_for(table.state.settings.rules)
    table.state.next_deck = Deck.shuffled(cards, table.env.rng)
    table.next_deck, table.seeds = SealedDeck(table.state.next_deck), {}


def deal(table: Table, seats: list[Seat]) -> None:
    kind, state, env = table.kind, table.state, table.env
    seeds = tuple(
        PlayerSeed(number, seed)
        for number, seat in enumerate(seats)
        for seed in table.seeds.get(seat.player or 0, ())
    )
    table.open_deck(table.next_deck, seeds, len(seats))
    hands, first = kind.cut_into_hands(list(table.openings), len(seats)), None
    if kind.has_first_lead:
        first = kind.first_lead(hands, state.settings.rules, _last_winner(table, seats))
        first = env.rng.randrange(len(seats)) if first is None else first
    setup = Record(
        game=kind.name,
        stake=state.settings.stake,
        rules=dict(state.settings.rules),
        hands=[" ".join(hand) for hand in hands],
        stacks=[seat.chips for seat in seats],
        first=first,
    )
    state.deal = Deal(
        id=new_game_id(env.rng, env.unix_time()),
        number=state.deal.number + 1 if state.deal else 1,
        players=tuple(seat.as_dealt() for seat in seats),
        setup=setup,
        deck=state.next_deck,
        seeds=seeds,
        first_turn=table.turn + 1,
        turn_seconds=state.settings.turn_seconds,
    )
    shuffle(table)
    table.start_game(state.deal)
    table.turn_started = env.now() + env.pace.dealing
    table.ready = table.cannot_rebuy = frozenset()


def _last_winner(table: Table, seats: list[Seat]) -> int | None:
    last, result = table.state.deal, table.game.result if table.game else None
    if not (last and result) or result.winner is None:
        return None
    return next((n for n, seat in enumerate(seats) if seat.is_(last.players[result.winner])), None)
