"""Checks on the settings chosen for a table."""

from collections.abc import Mapping
from typing import Final

import msgspec

from chieubai.errors import SetupError
from chieubai.games import find_game
from chieubai.games.setup import check_number
from chieubai.protocol.refusals import RefusedError
from chieubai.table.economy import MAX_STAKE
from chieubai.table.state import TableSettings

TURN_SECONDS_RANGE: Final = (10, 120)


def make_settings(
    game_name: str,
    *,
    seats: int | None,
    stake: int,
    preset: str,
    rules: Mapping[str, object],
    private: bool,
    turn_seconds: int,
) -> TableSettings:
    try:
        game = find_game(game_name)
        seats = game.max_players if seats is None else seats
        game.check_players(seats)
        check_number("the stake", stake, 1, MAX_STAKE)
        check_number("the turn time in seconds", turn_seconds, *TURN_SECONDS_RANGE)
        chosen = msgspec.structs.asdict(game.read_preset(preset, rules, stake))
    except SetupError as error:
        raise RefusedError("bad_settings", str(error)) from None
    standard = msgspec.structs.asdict(game.read_rules({}, stake))
    changed = {key: value for key, value in chosen.items() if value != standard[key]}
    return TableSettings(game.name, seats, stake, changed, private, turn_seconds)
