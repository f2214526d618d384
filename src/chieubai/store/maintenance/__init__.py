"""The operator's work on a whole database: audit, backup and transfer."""
