"""Owners and moderators, their log, one-time links, and when each player was last seen."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("players", sa.Column("role", sa.Text(), nullable=True))
    op.create_index("ix_players_role", "players", ["role"])
    # Visits were not noted until now, so nobody counts as gone for long.
    for table in ("players", "sessions"):
        op.add_column(table, sa.Column("seen_at", sa.BigInteger(), nullable=True))
        op.execute(f"UPDATE {table} SET seen_at = {int(time.time())}")
    op.add_column("invitations", sa.Column("token", sa.Text(), nullable=True))
    op.create_table(
        "one_time_codes",
        sa.Column("code_hash", sa.Text(), nullable=False),
        sa.Column("player", _ID, nullable=True),
        sa.Column("issuer", _ID, nullable=True),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("code_hash"),
    )
    op.create_index("ix_one_time_codes_player", "one_time_codes", ["player"])
    op.create_table(
        "admin_log",
        sa.Column("id", _ID, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("actor", _ID, nullable=True),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("player", _ID, nullable=True),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.Column("request_key", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("request_key"),
    )
