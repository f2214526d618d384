"""A real server with a quicker pace and, if asked, known cards."""

import os
import sqlite3
import sys

from sqlalchemy import event
from sqlalchemy.pool import Pool

from chieubai.config import Config, Rates, TunnelWaits
from chieubai.server.logs import set_up_logs
from chieubai.server.run import run
from chieubai.table.environment import Pace
from tests.support.decks import StackedDeck, cheat, deal_stacked_decks_as_they_lie

QUICK = {
    "dealing": 0.0,
    "before_first_game": 600.0,
    "once_gathered": 600.0,
    "between_games": 600.0,
    "absent_move": 0.02,
    "bot_move": (0.01, 0.02),
    "bot_answer": 0.0,
    "storage_retry": 0.05,
}
"""Bots move at once, and a game starts only when everybody is ready."""

QUICK_WAITS = TunnelWaits(between_checks=0.1, between_steps=0.1, for_its_name=0.1)

UNLIMITED = dict.fromkeys(Rates.__struct_fields__, 10**6)


def hide_numba():
    """For `prepare`: importing it fails from now on."""
    sys.modules["numba"] = None


def never_wait_for_the_disk():
    """A killed process loses nothing that it has written, and no test crashes the computer."""

    @event.listens_for(Pool, "checkout")
    def stop_syncing(connection, record, _proxy):
        if isinstance(connection, sqlite3.Connection) and not record.info.get("is_unsynced"):
            connection.execute("PRAGMA synchronous = OFF")
            record.info["is_unsynced"] = True


def serve(data, port, log, ready, *, seed=None, deals=(), pace=None, rates=None, **options):
    """`deals` are the first games' hands; `pace` and `rates` change fields of those structs.

    `cheat` is "swap", "ignore" or "drop", and `prepare` is called before the server starts.
    Other options are fields of `Config`.
    """
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), sys.stderr.fileno())
    set_up_logs()
    never_wait_for_the_disk()
    deal_stacked_decks_as_they_lie()
    if how := options.pop("cheat", None):
        cheat(how)
    options.pop("prepare", lambda: None)()
    # No test may start a real one.
    options.setdefault("cloudflared", data / "no cloudflared")
    options.setdefault("tailscale", data / "no tailscale")
    options.setdefault("tunnel_waits", QUICK_WAITS)
    options.setdefault("upkeep_seconds", 86_400)
    options.setdefault("compiles_ahead", False)
    config = Config(
        data=data,
        port=port,
        pace=Pace(**{**QUICK, **(pace or {})}),
        rates=Rates(**{**UNLIMITED, **(rates or {})}),
        rng=StackedDeck(seed, deals),
        **options,
    )
    run(config, lambda started: ready.send(started.port), lambda *_: None)
