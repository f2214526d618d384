"""What the room needs to know of saved house rules."""

from chieubai.api.feature import Feature
from chieubai.features.rule_sets import queries, routes
from chieubai.store.schema import rule_sets

FEATURE = Feature(
    routes=routes,
    exports={"rule_sets": queries.sets_of},
    erases=[rule_sets.c.player],
    keeps_guests=[rule_sets.c.player],
)
