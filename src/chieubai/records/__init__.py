"""Game records: reading, writing and replaying them, for any game."""
