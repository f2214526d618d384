"""What the room needs to know of the lobby."""

from chieubai.api.feature import Feature
from chieubai.api.topics import TopicKind
from chieubai.features.clubs.tables import check_may_watch
from chieubai.features.lobby import routes

FEATURE = Feature(
    routes=routes,
    topics=[TopicKind("room"), TopicKind("lobby"), TopicKind("table/[0-9A-Z]+", check_may_watch)],
)
