"""What every game is built on, and all that the rest of the program knows of a game."""
