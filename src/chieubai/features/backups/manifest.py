"""What the room needs to know of backups."""

from chieubai.api.feature import Feature
from chieubai.features.backups import routes

FEATURE = Feature(routes=routes)
