"""What the room needs to know of score sheets."""

from chieubai.api.feature import Feature
from chieubai.api.topics import TopicKind
from chieubai.features.sheets import queries, routes
from chieubai.store.schema import sheet_keepers

FEATURE = Feature(
    routes=routes,
    topics=[TopicKind("sheet/[0-9A-Za-z]+")],
    paged_exports={"sheets": queries.export_sheets},
    erases=[sheet_keepers.c.player],
    keeps_guests=[sheet_keepers.c.player],
)
