"""A table's state and what changes it. There is no I/O here, and the clock is passed in."""
