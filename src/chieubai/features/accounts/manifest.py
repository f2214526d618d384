"""What the room needs to know of accounts."""

from chieubai.api.feature import Feature
from chieubai.api.topics import TopicKind
from chieubai.features.accounts import queries, routes
from chieubai.features.accounts.invitations import made_by
from chieubai.store.players import read_me
from chieubai.store.schema import invitations, seats, sessions

FEATURE = Feature(
    routes=routes,
    exports={"player": read_me, "bots": queries.bots_of, "invitations": made_by},
    topics=[TopicKind("me"), TopicKind("me/invitation")],
    erases=[sessions.c.player, invitations.c.maker],
    keeps_guests=[seats.c.player],
)
