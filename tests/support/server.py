"""Starts, kills and restarts a server process."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.books import Books

ROOT = Path(__file__).parents[2]


class Server(Books):
    """`options` are those of `tests.support.serve`: seed, pace, rates, deals, database, …"""

    def __init__(self, folder, **options):
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.options = options
        self.postgres_url = options.get("database")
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

    def admin(self, *arguments):
        """Run `chieubai admin`, and return the finished process."""
        command = [sys.executable, "-m", "chieubai", "admin", *map(str, arguments)]
        environment = {**os.environ, "CHIEUBAI_DATA": str(self.data), "COLUMNS": "200"}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    def kill(self):
        """kill -9"""
        self.process.kill()
        self.process.wait()
