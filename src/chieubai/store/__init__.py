"""Players, the ledger and the tables, in a database."""
