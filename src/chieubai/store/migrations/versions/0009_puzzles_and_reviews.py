"""Each player's tries at puzzles, and the stored reviews of their games."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "puzzle_tries",
        sa.Column("player", _ID, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("is_solved", sa.Boolean(), nullable=False),
        sa.Column("tried_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"]),
        sa.PrimaryKeyConstraint("player", "game", "puzzle"),
    )
    op.create_table(
        "reviews",
        sa.Column("player", _ID, nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("stakes_lost", sa.Double(), nullable=True),
        sa.Column("mistakes", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"]),
        sa.PrimaryKeyConstraint("player", "game_id"),
    )
