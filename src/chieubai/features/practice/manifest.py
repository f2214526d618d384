"""What the room needs to know of practice."""

from chieubai.api.feature import Feature
from chieubai.api.topics import TopicKind
from chieubai.features.practice import audit, background, compiling, routes
from chieubai.features.practice.challenges import attempts_of
from chieubai.features.practice.puzzle_tries import tries_of
from chieubai.features.practice.stored_reviews import reviews_of
from chieubai.games import GAMES
from chieubai.store.schema import attempts, puzzle_tries, reviews

FEATURE = Feature(
    routes=routes,
    tasks=[
        background.keep_noting_looks,
        background.review_for_those_looking,
        compiling.compile_at_first_visit,
    ],
    topics=[TopicKind(f"(daily|me/reviews)/({'|'.join(GAMES)})")],
    on_response=compiling.note_visit,
    audits=[audit.check_challenges, audit.check_reviews],
    exports={"challenges": attempts_of, "puzzles": tries_of, "reviews": reviews_of},
    erases=[attempts.c.player, puzzle_tries.c.player, reviews.c.player],
    keeps_guests=[attempts.c.player, puzzle_tries.c.player],
)
