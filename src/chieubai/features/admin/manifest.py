"""What the room needs to know of the owner's page, and of its own upkeep."""

from chieubai.api.feature import Feature
from chieubai.api.topics import TopicKind
from chieubai.features.admin import queries, routes, upkeep
from chieubai.store.schema import reports

FEATURE = Feature(
    routes=routes,
    tasks=[upkeep.follow_settings, upkeep.announce_own_state, upkeep.keep_up],
    exports={"reports": queries.reports_by},
    topics=[TopicKind("admin", queries.check_role, seconds=2.0)],
    forget=queries.forget_reports,
    keeps_guests=[reports.c.author],
)
