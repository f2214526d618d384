"""Looks into a room's database, as an auditor would."""

import sqlite3
from contextlib import closing

import psycopg


class Books:
    """For a class whose `data` is the data folder, and whose `postgres_url` is None for SQLite."""

    postgres_url = None

    def query(self, sql, *parameters):
        if self.postgres_url:
            connection, sql = psycopg.connect(self.postgres_url), sql.replace("?", "%s")
        else:
            connection = sqlite3.connect(self.data / "chieubai.sqlite3")
        with closing(connection):
            cursor = connection.execute(sql, parameters)
            rows = cursor.fetchall() if cursor.description else []
            connection.commit()
            return rows

    def set_wallet(self, player, chips):
        """Give or take chips through the ledger, as if the player had won or lost them."""
        ((change,),) = self.query("SELECT ? - chips FROM players WHERE id = ?", chips, player)
        self.query(
            "INSERT INTO ledger (at, reason, account, player, chips) "
            "VALUES (0, 'top_up', 'wallet', ?, ?), (0, 'top_up', 'grants', NULL, ?)",
            *(player, change, -change),
        )
        self.query("UPDATE players SET chips = ? WHERE id = ?", chips, player)

    def check_books(self):
        """The ledger sums to zero and agrees with every balance, and no game is paid twice."""
        assert self.query("SELECT coalesce(sum(chips), 0) FROM ledger") == [(0,)]
        wallets = "SELECT player, sum(chips) FROM ledger WHERE account = 'wallet' GROUP BY 1"
        assert dict(self.query(wallets)) == dict(self.query("SELECT id, chips FROM players"))
        posted = self.query(
            "SELECT player, table_id, sum(chips) FROM ledger WHERE account = 'seat' "
            "GROUP BY 1, 2 HAVING sum(chips) != 0"
        )
        held = self.query("SELECT player, table_id, chips FROM seats WHERE chips != 0")
        assert sorted(posted) == sorted(held)
        assert not self.query(
            "SELECT game_id FROM ledger WHERE reason = 'game' AND account = 'seat' "
            "GROUP BY game_id, player HAVING count(*) > 1"
        )
