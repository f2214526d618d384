"""What the room needs to know of clubs."""

from chieubai.api.feature import Feature
from chieubai.api.topics import TopicKind
from chieubai.features.clubs import audit, membership, results, routes
from chieubai.store.members import check_member
from chieubai.store.schema import club_results, members

FEATURE = Feature(
    routes=routes,
    topics=[TopicKind("club/[0-9A-Z]+", check_member)],
    on_games=results.add_club_games,
    audits=[audit.check_clubs],
    exports={"clubs": membership.clubs_of, "club_results": results.results_of},
    erases=[club_results.c.player],
    forget=membership.leave_all,
    keeps_guests=[members.c.player],
)
