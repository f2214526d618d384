"""Who is dealt in, and with which cards."""

from typing import Final

from chieubai.records.fairness import Deck, PlayerSeed, SealedDeck
from chieubai.records.record import Record
from chieubai.room.commands import Seed
from chieubai.room.ids import new_game_id
from chieubai.room.state import Deal, Seat
from chieubai.room.table import Table
from chieubai.room.updates import Participant

MAX_SEEDS_A_PLAYER: Final = 8


def line_up(table: Table) -> tuple[list[Seat], int]:
    """The seats that a deal now would include, in playing order, and the stack that it needs.

    A bigger game can need a bigger stack, so the shortest seats drop out until the rest can pay.
    """
    seats = [
        seat
        for seat in table.state.seats
        if seat.presence == "here" and (seat.player is None or seat.player in table.online)
    ]
    seats.sort(key=lambda seat: -seat.chips)
    while True:
        players = max(len(seats), table.kind.min_players)
        needed = table.chips_needed(players)
        if not seats or seats[-1].chips >= needed:
            return sorted(seats, key=lambda seat: seat.position), needed
        seats.pop()


def short_of(table: Table) -> tuple[list[Seat], int]:
    """The seats that are too short for the next deal, and the stack that would get them in."""
    seats, needed = line_up(table)
    left_out = [seat for seat in table.people if all(seat is not other for other in seats)]
    if not left_out:
        return [], needed
    players = max(len(seats) + 1, table.kind.min_players)
    needed = table.chips_needed(players)
    return [seat for seat in left_out if seat.chips < needed], needed


def can_deal(table: Table, seats: list[Seat]) -> bool:
    return len(seats) >= table.kind.min_players and any(seat.bot is None for seat in seats)


def add_seed(table: Table, player: int, message: Seed) -> None:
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


def deal(table: Table, seats: list[Seat]) -> None:
    kind, state, rng = table.kind, table.state, table.env.rng
    seeds = tuple(
        PlayerSeed(number, seed)
        for number, seat in enumerate(seats)
        for seed in table.seeds.get(seat.player or 0, ())
    )
    table.open_deck(table.next_deck, seeds, len(seats))
    cards = list(table.openings)
    setup = Record(
        game=kind.name,
        stake=state.settings.stake,
        rules=dict(state.settings.rules),
        hands=[" ".join(hand) for hand in kind.cut_into_hands(cards, len(seats))],
        stacks=[seat.chips for seat in seats],
        first=_first_lead(table, seats) if kind.has_first_lead else None,
    )
    state.deal = Deal(
        id=new_game_id(rng, table.env.unix_time()),
        number=state.deal.number + 1 if state.deal else 1,
        players=tuple(
            Participant(s.position, s.name, s.player, s.bot, s.is_program) for s in seats
        ),
        setup=setup,
        deck=state.next_deck,
        seeds=seeds,
        first_turn=table.turn + 1,
        turn_seconds=state.settings.turn_seconds,
    )
    state.next_deck = Deck.shuffled(kind.deck, rng)
    table.next_deck = SealedDeck(state.next_deck)
    table.seeds = {}
    table.start_game()
    table.turn_started = table.env.now() + table.env.pace.dealing
    table.deal_at = None
    table.ready.clear()
    table.cannot_rebuy.clear()
    table.has_new_state = True


def _first_lead(table: Table, seats: list[Seat]) -> int:
    last, result = table.state.deal, table.game.result if table.game else None
    if last and result and result.winner is not None:
        for number, seat in enumerate(seats):
            if seat.is_(last.players[result.winner]):
                return number
    return table.env.rng.randrange(len(seats))
