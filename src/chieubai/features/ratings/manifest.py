"""What the room needs to know of profiles and ratings."""

from chieubai.api.feature import Feature
from chieubai.features.ratings import queries, routes, updating
from chieubai.store.schema import pairings, ratings, results

FEATURE = Feature(
    routes=routes,
    on_games=updating.add_results,
    exports={"profile": queries.own_profile, "opponents": queries.opponents_of},
    erases=[results.c.player, ratings.c.player, pairings.c.player],
)
