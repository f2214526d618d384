"""Clubs on a real server."""

import time

from chieubai.features.clubs import queries, standings


async def found_club(owner, *members, **settings):
    """Returns the club's path."""
    made = await owner.call("POST", "api/clubs", {"name": "Hội nhà ngoại", **settings})
    path = f"api/clubs/{made['id']}"
    invitation = await invitation_to(path, owner)
    for member in members:
        await member.call("POST", "api/club-invitations/accept", invitation)
    return path


async def invitation_to(path, member):
    return {"token": (await member.call("GET", path))["invitation"]}


def id_in(path):
    return path.rpartition("/")[2]


def add_members(server, club, count):
    """Straight into the database, as a crowd would be slow to join. They have no chips."""
    rows = ", ".join(f"('Khách {number}', 0, 0, 'active')" for number in range(count))
    server.query(f"INSERT INTO players (name, chips, created_at, standing) VALUES {rows}")
    crowd = "FROM players WHERE created_at = 0"
    server.query(
        "INSERT INTO ledger (at, reason, account, player, chips) "
        f"SELECT 0, 'top_up', 'wallet', id, 0 {crowd}"
    )
    server.query(
        "INSERT INTO members (club, player, is_owner, joined_at) "
        f"SELECT ?, id, false, (SELECT max(created_at) FROM players) {crowd}",
        club,
    )


def set_clock(unix_time):
    """For a server's `prepare`. The clock runs on from there."""
    real = time.time
    offset = unix_time - real()
    time.time = lambda: real() + offset


def shorten_lists():
    """For a server's `prepare`."""
    queries.MAX_LISTED_TABLES = standings.MAX_EVENTS = standings.MAX_MONTHS = 1
