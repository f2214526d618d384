"""What the room needs to know of backups."""

from chieubai.api.feature import Feature
from chieubai.api.routing import routes_in
from chieubai.features.backups import routes

FEATURE = Feature(routes=routes_in(routes))
