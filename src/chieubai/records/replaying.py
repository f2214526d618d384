"""Playing a record's moves again, hidden cards included."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from random import Random
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from chieubai.cards import HIDDEN, Card
from chieubai.contract.game import AnyGame
from chieubai.contract.moves import Move, parse_move
from chieubai.contract.payments import Result
from chieubai.errors import IllegalMoveError, NotationError, SetupError, quote
from chieubai.games import find_game
from chieubai.records.record import Record, RecordError

_SEAT_AND_MOVE: Final = re.compile(r"\s*([0-9]{1,9})\s+(\S.*)", re.DOTALL)


class Playback(Struct, frozen=True):
    """The game as far as it could be played, if it could start, and what stopped it."""

    game: AnyGame | None
    error: RecordError | None = None


def replay(record: Record) -> AnyGame:
    """The game after the record's moves. Raises `RecordError` if the record is refused."""
    playback = play_back(record)
    if playback.error:
        raise playback.error
    assert playback.game is not None
    return playback.game


def result_of(record: Record) -> Result:
    """Return how a finished game came out. Raises `RecordError` for any other record."""
    if (result := replay(record).result) is None:
        raise RecordError("its moves stop before the end")
    return result


def continue_with(game: AnyGame, lines: Iterable[str], *, is_recorded: bool = False) -> None:
    """Make moves that are written as a record's. New ones must keep to the length limit."""
    for text in lines:
        try:
            game.apply(*_read_line(game, text), is_recorded=is_recorded)
        except (NotationError, IllegalMoveError) as error:
            raise RecordError(str(error), len(game.moves)) from None


def as_seen_by(record: Record, seat: int | None, *, shown_by: Iterable[int] = ()) -> Record:
    """A finished game's record with `??` for each card that the seat, or a spectator, never saw.

    `shown_by` are the seats that showed their secret cards after the game.
    """
    game = replay(record)
    # In a running game even a move can be a secret, such as the choice of an up card.
    if not game.is_over:
        raise RecordError("the game is not over, so its record cannot be shared yet")
    for each in shown_by:
        game.show(each)
    # A proof's openings name cards too.
    return replace(record, hands=hide_unseen(written_hands(record), game.seen_by(seat)), proof=None)


def written_hands(record: Record) -> tuple[tuple[Card, ...], ...]:
    """The record's hands with their `??`, where a replayed game holds stand-ins."""
    return find_game(record.game).read_hands(record.hands, rules=record.rules, allow_hidden=True)


def hide_unseen(hands: Iterable[Iterable[Card]], seen: set[Card]) -> list[str]:
    """The hands as a record has them, with `??` for every card but those that were seen."""
    return [" ".join(card if card in seen else HIDDEN for card in hand) for hand in hands]


def fill_hidden(record: Record, rng: Random) -> Record:
    """The record with each `??` replaced by a card that it names nowhere, drawn by `rng`."""
    written = written_hands(record)
    unused = _unnamed_cards(record, written)
    rng.shuffle(unused)
    hands = [
        " ".join(unused.pop() if card == HIDDEN else card for card in hand) for hand in written
    ]
    return replace(record, hands=hands)


def play_back(record: Record) -> Playback:
    try:
        deal = _Deal(record)
        playback = deal.play(len(record.moves))
    except SetupError as error:
        return Playback(None, RecordError(str(error)))
    assert playback.game is not None
    if not deal.shows_stand_in(playback):
        return playback
    # Asking after every move would take quadratic time, and a shown card stays shown.
    count = bisect_left(
        range(len(playback.game.moves)), True, key=lambda n: deal.shows_stand_in(deal.play(n))
    )
    message = f"the game shows a card that the record hides as {HIDDEN}"
    if count == 0:
        return Playback(None, RecordError(f"at the deal, {message}"))
    return Playback(deal.play(count - 1).game, RecordError(message, count - 1))


def _unnamed_cards(record: Record, written: Iterable[Iterable[Card]]) -> list[Card]:
    named = {card for hand in written for card in hand}
    return [card for card in find_game(record.game).deck_for(record.rules) if card not in named]


def _read_line(game: AnyGame, text: str) -> tuple[int, Move]:
    parts = _SEAT_AND_MOVE.fullmatch(text)
    if not parts:
        raise NotationError(f'{quote(text)} is not a move; write "SEAT VERB ARGUMENTS" as text')
    return int(parts[1]), parse_move(parts[2], game.verbs)


class _Deal:
    """A record whose hidden cards are replaced by unused ones, which must never be shown."""

    def __init__(self, record: Record) -> None:
        self._record, self._written = record, written_hands(record)
        self._stand_ins: set[Card] = set()
        if any(HIDDEN in hand for hand in self._written):
            self._stand_ins.update(_unnamed_cards(record, self._written))
            # In deck order the stand-ins would make fours of a kind, which can win at the deal.
            self._record = fill_hidden(record, Random(0))

    def shows_stand_in(self, playback: Playback) -> bool:
        game = playback.game
        return bool(self._stand_ins and game and self._stand_ins & game.seen_by(None))

    def play(self, count: int) -> Playback:
        game = self._record.start()
        for index, text in enumerate(self._record.moves[:count]):
            try:
                self._apply(game, text)
            except (NotationError, IllegalMoveError) as error:
                return Playback(game, RecordError(str(error), index))
        return Playback(game)

    def _apply(self, game: AnyGame, text: str) -> None:
        seat, move = _read_line(game, text)
        unknown = [card for card in move.cards if card in self._stand_ins]
        if unknown and seat in game.to_act and HIDDEN in self._written[seat]:
            raise NotationError(
                f"the record does not show {unknown[0]} in the hand of seat {seat}; "
                f"a move cannot name a card that is hidden as {HIDDEN}"
            )
        game.apply(seat, move, is_recorded=True)
