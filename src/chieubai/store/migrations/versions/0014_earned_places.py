"""What an event's places and a club's standings rest on, rematches, and players in two events."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_UNFINISHED = "SELECT id FROM events WHERE state IN ('open', 'running')"


def upgrade() -> None:
    op.add_column("events", sa.Column("retry_at", sa.Double(), nullable=True))
    op.add_column("events", sa.Column("rematch", sa.Text(), nullable=True))
    op.add_column(
        "event_seats", sa.Column("missed", sa.Integer(), nullable=False, server_default="0")
    )

    op.add_column("entries", sa.Column("mark", sa.Text(), nullable=True))
    op.execute("UPDATE entries SET mark = status WHERE status != 'playing' AND place IS NOT NULL")
    op.add_column(
        "entries", sa.Column("is_out", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.execute(
        f"UPDATE entries SET is_out = true WHERE event IN ({_UNFINISHED}) AND ("
        "player IN (SELECT id FROM players WHERE standing != 'active') OR EXISTS ("
        "SELECT 1 FROM events JOIN clubs ON clubs.id = events.club WHERE events.id = entries.event "
        "AND entries.player NOT IN (SELECT player FROM members WHERE members.club = clubs.id)))"
    )
    op.execute(
        "UPDATE events SET has_news = true, version = version + 1 "
        "WHERE state = 'running' AND id IN (SELECT event FROM entries WHERE is_out)"
    )

    op.add_column("games", sa.Column("club_month", sa.Text(), nullable=True))
    op.execute("UPDATE games SET club_month = '' WHERE club IS NOT NULL")
    for name in ("old_games", "old_wins", "old_net"):
        op.add_column(
            "club_results", sa.Column(name, sa.BigInteger(), nullable=False, server_default="0")
        )
    op.execute("UPDATE club_results SET old_games = games, old_wins = wins, old_net = net")
