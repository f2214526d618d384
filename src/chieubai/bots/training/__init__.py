"""Trains the experts. `make train` runs it."""
