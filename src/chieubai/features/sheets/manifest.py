"""What the room needs to know of score sheets."""

from chieubai.api.feature import Feature
from chieubai.features.sheets import queries, routes
from chieubai.store.schema import sheet_keepers

FEATURE = Feature(
    routes=routes,
    paged_exports={"sheets": queries.export_sheets},
    erases=[sheet_keepers.c.player],
    keeps_guests=[sheet_keepers.c.player],
)
