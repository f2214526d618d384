"""The parts that a game builds its bots from: compiled code, networks and their training."""
