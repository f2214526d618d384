"""Players' avatars, and a key that keeps out usernames which look like one that is taken."""

import sqlalchemy as sa
from alembic import op

from chieubai.text import comparable

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", sa.Column("avatar", sa.Text(), nullable=True))
    op.add_column("players", sa.Column("username_look", sa.Text(), nullable=True))
    connection = op.get_bind()
    # Of look-alikes that exist, the oldest gets the key. All go on signing in by `username_key`.
    accounts = sa.text("SELECT id, username FROM players WHERE username IS NOT NULL ORDER BY id")
    oldest: dict[str, int] = {}
    for player, username in connection.execute(accounts).all():
        oldest.setdefault(comparable(username), player)
    if oldest:
        connection.execute(
            sa.text("UPDATE players SET username_look = :look WHERE id = :id"),
            [{"look": look, "id": player} for look, player in oldest.items()],
        )
    op.create_index("ix_players_username_look", "players", ["username_look"], unique=True)
