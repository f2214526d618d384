"""What the room needs to know of the lobby."""

from chieubai.api.feature import Feature
from chieubai.features.lobby import routes

FEATURE = Feature(routes=routes)
