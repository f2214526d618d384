"""Finds a game's coach, and has it review a player's decisions."""

from collections.abc import Sequence
from pkgutil import resolve_name
from random import Random
from typing import Final

from msgspec import Struct

from chieubai.bot_kit.availability import can_compile
from chieubai.contract.coaching import SMALLEST_LOSS, Coach, Reason
from chieubai.contract.game import View
from chieubai.contract.moves import Move
from chieubai.games import GAMES

MAX_NOTES: Final = 3
MAX_REVIEWED: Final = 40


class Note(Struct, frozen=True):
    """A costly decision. It was made on the view of replay step `step`.

    `stakes_lost` is an average over the cards that the player could not see, give or take
    `margin`, unless it `is_certain`. `reason` tells the better move from the played one.
    """

    better: Move
    stakes_lost: float
    margin: float
    step: int
    played: Move
    reason: Reason | None = None
    is_certain: bool = False


def make_coach(game_name: str) -> Coach:
    path = GAMES[game_name].coach
    assert path, f"{game_name} has no coach"
    coach: Coach = resolve_name(path)()
    return coach


def games_without_reviews() -> tuple[str, ...]:
    """Return the games whose reviews would take far too long on this computer."""
    compiled = tuple(name for name, each in GAMES.items() if each.compiles_reviews)
    return () if can_compile() else compiled


def review(coach: Coach, view: View, played: Move, rng: Random) -> Note | None:
    """Return a note if the move was clearly a mistake. The caller fills in its step."""
    found = coach.judge(view, played, rng)
    if found and (found.is_certain or found.stakes_lost > max(found.margin, SMALLEST_LOSS)):
        lost, margin = max(round(found.stakes_lost, 1), 0.1), round(found.margin, 1)
        return Note(found.better, lost, margin, 0, played, found.reason, found.is_certain)
    return None


def notes_to_show(notes: Sequence[Note]) -> list[Note]:
    """Pick each certain loss and the costliest few, and keep their order."""
    costliest = sorted(notes, key=lambda note: -note.stakes_lost)[:MAX_NOTES]
    return [note for note in notes if note in costliest or note.is_certain]
