"""Starts, kills and restarts a server process."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]


class Server:
    """`options` are those of `tests.support.serve`: seed, pace, rates, deals."""

    def __init__(self, folder, **options):
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.options = options
        self.port = 0
        self.start()

    def start(self, **options):
        """Start again on the same port and data. Stacked deals and the seed are not repeated."""
        flags = ["--data", str(self.data), "--port", str(self.port)]
        for name, value in {**self.options, **options}.items():
            flags += [f"--{name}", json.dumps(value)]
        if client := os.environ.get("CHIEUBAI_TEST_CLIENT"):
            flags += ["--client", client]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "tests.support.serve", *flags],
                cwd=ROOT,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        with self.process.stdout as output:
            self.url = output.readline().strip()
        assert self.url, self.log.read_text()
        self.port = urlsplit(self.url).port
        self.options = {k: v for k, v in self.options.items() if k not in ("deals", "seed")}

    def kill(self):
        """kill -9"""
        self.process.kill()
        self.process.wait()

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.data / "chieubai.sqlite3")) as database, database:
            return database.execute(sql, parameters).fetchall()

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
        """The ledger sums to zero and agrees with every balance."""
        assert self.query("SELECT coalesce(sum(chips), 0) FROM ledger") == [(0,)]
        wallets = "SELECT player, sum(chips) FROM ledger WHERE account = 'wallet' GROUP BY 1"
        assert dict(self.query(wallets)) == dict(self.query("SELECT id, chips FROM players"))
        posted = self.query(
            "SELECT player, table_id, sum(chips) FROM ledger WHERE account = 'seat' "
            "GROUP BY 1, 2 HAVING sum(chips) != 0"
        )
        held = self.query("SELECT player, table_id, chips FROM seats WHERE chips != 0")
        assert sorted(posted) == sorted(held)
