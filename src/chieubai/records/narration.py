"""A replayed record in words for people, and as a summary for programs."""

from collections.abc import Iterator, Sequence

import msgspec
from rich.cells import cell_len, set_cell_size

from chieubai.cards import show_cards
from chieubai.contract.game import AnyGame
from chieubai.contract.payments import Payment
from chieubai.records.record import Record
from chieubai.records.replaying import Playback, written_hands


def summarise(playback: Playback) -> dict[str, object]:
    game, error = playback.game, playback.error
    if error:
        return {"error": {"move": error.move, "message": error.message}}
    assert game is not None
    result = game.result
    if result is None:
        return {"over": False, "to_act": game.to_act}
    return {
        "over": True,
        "winner": result.winner,
        "net": result.net,
        "fee": result.fee,
        "payments": msgspec.to_builtins(result.payments),
    }


def tell(number: int, record: Record | None, playback: Playback) -> Iterator[str]:
    """The lines that tell the file's `number`th record."""
    game, error = playback.game, playback.error
    if record is None or game is None:
        yield f"Record {number}: refused: {error}"
        return
    names = _seat_names(record)
    yield f"Record {number}: {game.title}, stake {game.stake:,}"
    yield from _tell_deal(record, names)
    yield from _section("Play", [game.tell(event, names) for event in game.log])
    yield from _section("Payments", [_tell_payment(game, each, names) for each in game.payments])
    yield ""
    if error and error.move is not None:
        yield f"Refused at move {error.move}: {error.message}"
    elif game.result is None:
        yield f"Unfinished: waiting for {', '.join(names[seat] for seat in game.to_act)}"
    else:
        winner, fee = game.result.winner, game.result.fee
        yield "Result: nobody wins" if winner is None else f"Result: {names[winner]} wins"
        rows = [*zip(names, game.result.net, strict=True), *([("Fee", fee)] if fee else [])]
        yield from _align([(name, f"{net:+,}" if net else "0") for name, net in rows])


def _seat_names(record: Record) -> list[str]:
    if record.names is None:
        return [f"Seat {seat}" for seat in range(len(record.hands))]
    names = record.names
    return [
        name if names.count(name) == 1 else f"{name} (seat {seat})"
        for seat, name in enumerate(names)
    ]


def _tell_deal(record: Record, names: Sequence[str]) -> Iterator[str]:
    if record.rules:
        rules = (f"{key} {msgspec.json.encode(v).decode()}" for key, v in record.rules.items())
        yield f"  House rules: {', '.join(rules)}"
    hands = list(map(show_cards, written_hands(record)))
    for seat, (name, hand) in enumerate(zip(_padded(names), _padded(hands), strict=True)):
        chips = f"{record.stacks[seat]:,} chips" if record.stacks else ""
        yield f"  {name}  {hand}  {chips}".rstrip()


def _tell_payment(game: AnyGame, payment: Payment, names: Sequence[str]) -> str:
    payee = "the house" if payment.payee is None else names[payment.payee]
    short = f" of {payment.owed:,} owed (out of chips)" if payment.chips < payment.owed else ""
    reason = game.tell_reason(payment, names)
    return f"{names[payment.payer]} pays {payee} {payment.chips:,}{short}: {reason}"


def _section(title: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield from ("", title, *(f"  {line}" for line in lines))


def _align(rows: Sequence[tuple[str, str]]) -> Iterator[str]:
    labels, amounts = zip(*rows, strict=True)
    for label, amount in zip(_padded(labels), amounts, strict=True):
        yield f"  {label}  {amount:>{max(map(len, amounts))}}"


def _padded(column: Sequence[str]) -> list[str]:
    """Make the texts equally wide on a terminal, where a separate accent takes no room."""
    width = max(map(cell_len, column))
    return [set_cell_size(text, width) for text in column]
