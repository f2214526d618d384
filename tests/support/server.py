"""Starts, kills and restarts a server process."""

import multiprocessing
import os
from pathlib import Path

from tests.support.books import Books
from tests.support.operator import command
from tests.support.serve import serve

ROOT = Path(__file__).parents[2]

# Each server is forked from a process that is already warm, which saves a second a test.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.support.preloading"])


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
        options = {**self.options, **options}
        if client := os.environ.get("CHIEUBAI_TEST_CLIENT"):
            options["client"] = Path(client)
        answer, ready = FORKS.Pipe(duplex=False)
        arguments = (self.data, self.port, self.log, ready)
        self.process = FORKS.Process(target=serve, args=arguments, kwargs=options, daemon=True)
        with answer:
            with ready:
                self.process.start()
            try:
                self.port = answer.recv()
            except EOFError:
                raise AssertionError(self.log.read_text()) from None
        self.url = f"http://127.0.0.1:{self.port}/"
        self.options = {k: v for k, v in self.options.items() if k not in ("deals", "seed")}

    def admin(self, *arguments):
        """Run `chieubai admin` against this server."""
        return command("admin", *arguments, CHIEUBAI_DATA=str(self.data), COLUMNS="200")

    def kill(self):
        """kill -9"""
        self.process.kill()
        self.process.join()

    def signal(self, number):
        os.kill(self.process.pid, number)
