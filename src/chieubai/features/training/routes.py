"""The routes of practice and reviews."""

from msgspec import Struct

from chieubai.api.call import Call
from chieubai.api.routing import Route
from chieubai.bots.coaching import Note
from chieubai.features.history.queries import load_game
from chieubai.features.training.practice import Practice, practise
from chieubai.features.training.review import review
from chieubai.records.steps import Step


class PracticeSteps(Struct, frozen=True):
    steps: list[Step]


class Review(Struct, frozen=True):
    """No notes means that no decision was clearly worse than the coach's."""

    notes: list[Note]


@Route("POST /api/practice", "anyone", "Play known cards for no chips")
async def post_practice(call: Call, body: Practice) -> PracticeSteps:
    return PracticeSteps(await call.compute(lambda: practise(body)))


@Route(
    "GET /api/games/{id:[0-9A-Z]+}/review",
    "player",
    "The coach's review of your game",
    checks_who=False,
)
async def get_review(call: Call, id: str) -> Review:
    """A visitor is refused like anybody else who was not in the game."""
    person, game = await call.find_person(), await call.context.read(load_game, id)
    return Review(await review(call.context, game, game.seat_of(person)))
