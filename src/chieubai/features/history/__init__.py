"""Looking back: games, replays, the statement of chips and the export."""
