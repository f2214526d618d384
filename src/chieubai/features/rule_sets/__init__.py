"""House rules that a player has saved under a name."""
