"""Real PostgreSQL and Redis servers, on free loopback ports."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import closing
from functools import cached_property
from pathlib import Path

import psycopg
import pytest

from chieubai.store.database import Database


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def find_program(name, package):
    """Skips the test where the program is missing, except in CI, where nothing is skipped."""
    folders = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]), "/usr/sbin"]
    if found := shutil.which(name, path=os.pathsep.join([*folders, os.environ["PATH"]])):
        return found
    reason = f"{name} is not installed; get it with `apt-get install {package}` or Homebrew"
    raise (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class Service:
    user = None
    stop_signal = signal.SIGKILL

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.command, user=self.user, cwd="/", **quiet)
        for _ in range(600):
            if self.answers():
                return
            assert self.process.poll() is None, f"{self.command[0]} did not start"
            time.sleep(0.05)
        raise TimeoutError(self.command[0])

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def crash(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()


class Redis(Service):
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        program = find_program("redis-server", "redis-server")
        self.command = [program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.start()


class Postgres(Service):
    # An immediate shutdown: no checkpoint, so the next start recovers as after a crash.
    stop_signal = signal.SIGQUIT

    def __init__(self):
        initdb = Path(find_program("initdb", "postgresql"))
        self.user = "nobody" if os.geteuid() == 0 else None
        self.folder, self.port = tempfile.mkdtemp(prefix="chieubai-postgres-"), free_port()
        if self.user:
            shutil.chown(self.folder, self.user)
        subprocess.run(
            [initdb, "-D", self.folder, "-U", "cards", "-A", "trust", "-E", "UTF8", "--no-sync"],
            env={"LC_ALL": "C"},
            user=self.user,
            cwd="/",
            check=True,
            capture_output=True,
        )
        self.command = [initdb.with_name("postgres"), "-D", self.folder, "-p", str(self.port)]
        # No test crashes the computer, or runs for long enough to need a vacuum.
        self.command += ["-h", "127.0.0.1", "-k", "", "--fsync=off", "--autovacuum=off"]
        self._numbers = itertools.count()
        self.start()

    def url(self, name):
        return f"postgresql://cards@127.0.0.1:{self.port}/{name}"

    def answers(self):
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self, template="template1"):
        name = f"room{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def new_room(self):
        """A new database with the room's schema, which is quicker to copy than to migrate."""
        return self.new_database(self._migrated)

    @cached_property
    def _migrated(self):
        with closing(Database(url := self.new_database())) as database:
            database.upgrade()
        return url.rpartition("/")[2]

    def remove(self):
        self.crash()
        shutil.rmtree(self.folder)


class PgBouncer(Service):
    """In transaction mode, handing its sessions round."""

    def __init__(self, postgres):
        program = find_program("pgbouncer", "pgbouncer")
        self.user, self.port = postgres.user, free_port()
        self.settings = Path(postgres.folder, f"pgbouncer-{self.port}.ini")
        self.settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=cards\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
            "default_pool_size = 2\nserver_round_robin = 1\n"
        )
        self.command = [program, self.settings]
        self.start()
