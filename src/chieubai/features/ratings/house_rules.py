"""How much a game counts towards ratings under its house rules."""

from functools import lru_cache
from typing import Final

from msgspec.inspect import IntType, StructType, type_info

from chieubai.games import find_game
from chieubai.records.record import Record

_LEAST_WORTH: Final = 0.1
"""Stacks bound the amounts, however high a rule is set."""


def worth_of(record: Record) -> float:
    """1, or a fifth if some amount is set five times as high as in any preset.

    Scaling the game's weight, and not its result, keeps the rating in true stakes.
    """
    return _worth(record.game, record.stake, tuple(record.rules.items()))


@lru_cache(maxsize=256)
def _worth(game: str, stake: int, rules: tuple[tuple[str, object], ...]) -> float:
    kind = find_game(game)
    chosen, standard = kind.read_rules(dict(rules), stake), kind.read_rules({}, stake)
    presets = [kind.read_preset(name, {}, stake) for name in kind.presets(stake)]
    described = type_info(kind.rules_type)
    assert isinstance(described, StructType)
    worth = 1.0
    for field in described.fields:
        # A rule that is normally off gives no size to compare with.
        if isinstance(field.type, IntType) and getattr(standard, field.name):
            usual = max(getattr(preset, field.name) for preset in presets)
            worth = min(worth, usual / max(usual, getattr(chosen, field.name)))
    return max(worth, _LEAST_WORTH)
