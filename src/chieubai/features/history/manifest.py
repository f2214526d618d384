"""What the room needs to know of past games and statements."""

from chieubai.api.feature import Feature
from chieubai.features.history import queries, routes

FEATURE = Feature(
    routes=routes,
    paged_exports={"statement": queries.export_statement, "games": queries.export_games},
)
