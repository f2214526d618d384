"""What the room needs to know of accounts."""

from chieubai.api.feature import Feature
from chieubai.api.routing import routes_in
from chieubai.features.accounts import queries, routes, service
from chieubai.store.schema import invitations, seats, sessions

FEATURE = Feature(
    routes=routes_in(routes),
    exports={"player": service.read_me, "bots": queries.bots_of},
    erases=[sessions.c.player, invitations.c.maker],
    keeps_guests=[seats.c.player],
)
