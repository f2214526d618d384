"""Which node runs which table, and how a socket reaches a table on another node."""
