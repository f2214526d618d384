"""What the room needs to know of events."""

from chieubai.api.feature import Feature
from chieubai.api.topics import TopicKind
from chieubai.features.events import access, attending, audit, departures, lists, routes, scoring
from chieubai.features.events.scheduler import Scheduler
from chieubai.store.schema import entries, events

FEATURE = Feature(
    routes=routes,
    topics=[TopicKind("event/[0-9A-Z]+", access.load_visible), TopicKind("me/events")],
    start=lambda context: Scheduler(context.database, context.node).start(),
    tasks=[
        lambda context: Scheduler(context.database, context.node).run(),
        attending.keep_noting_looks,
    ],
    on_games=scoring.add_event_games,
    audits=[audit.check_events],
    exports={"events": lists.export_events},
    forget=departures.leave_for_good,
    keeps_guests=[entries.c.player, events.c.organiser, events.c.deputy],
)
