"""Ratings in stakes. The server fills the new tables from the stored games when it starts."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    player_id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.drop_index("results_by_rating", table_name="results")
    for column in ("mu", "sigma", "rating"):
        op.drop_column("results", column)
    op.create_table(
        "ratings",
        sa.Column("player", player_id, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("games", sa.BigInteger(), nullable=False),
        sa.Column("weight", sa.Double(), nullable=False),
        sa.Column("total", sa.Double(), nullable=False),
        sa.Column("top_weight", sa.Double(), nullable=False),
        sa.Column("top_total", sa.Double(), nullable=False),
        sa.Column("squares", sa.Double(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"]),
        sa.PrimaryKeyConstraint("player", "game"),
    )
    op.create_index("ratings_in_order", "ratings", ["game", "rating"], unique=False)
    op.create_table(
        "pairings",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("player", player_id, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("opponent", player_id, nullable=False),
        sa.Column("games", sa.Double(), nullable=False),
        sa.Column("margin", sa.Double(), nullable=False),
        sa.Column("opponent_strength", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("pairings_by_player", "pairings", ["player", "game", "opponent"], unique=False)
