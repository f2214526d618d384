"""What the room needs to know of the owner's page, and of its own upkeep."""

from chieubai.api.feature import Feature
from chieubai.features.admin import queries, routes, upkeep
from chieubai.store.schema import reports

FEATURE = Feature(
    routes=routes,
    tasks=[upkeep.follow_settings, upkeep.keep_up],
    exports={"reports": queries.reports_by},
    forget=queries.forget_reports,
    keeps_guests=[reports.c.author],
)
