"""Somebody's own bot at a table of a running room: what `chieubai bot` does."""
