"""Start-up and looking back in a room with a million stored games, beside one with a thousand.

Run `python bench/history.py [--games N]`. The full size needs 3 GB in the temporary folder.
"""

import argparse
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from urllib.request import Request, urlopen

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.load import SEATS, Server
from chieubai.features.ratings.rebuilding import bring_up_to_date
from chieubai.games import GAMES
from chieubai.records.fairness import Deck, PlayerSeed, SealedDeck
from chieubai.records.record import Record
from chieubai.store.database import SQLITE_FILE, Database
from chieubai.store.games import Shuffle
from chieubai.table.state import to_text

SMALL_ROOM, GAMES_FOR_EACH_PLAYER, REAL_GAMES, REPEATS = 1000, 50, 7, 9

# Player 1 is in every tenth game. The books balance, so the room passes `chieubai audit`.
FILL = """
CREATE TEMP VIEW numbers AS
  WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT {games}) SELECT n FROM up;
CREATE TEMP VIEW line_ups AS
  SELECT n, printf('%016d', n) AS id, n % {real} AS real,
    iif(n % 10, 2 + 4 * n % {others}, 1) AS p0, 2 + (4 * n + 1) % {others} AS p1,
    2 + (4 * n + 2) % {others} AS p2, 2 + (4 * n + 3) % {others} AS p3 FROM numbers;
CREATE TEMP VIEW dealt AS
  SELECT n, id, net, has_won,
    CASE seat WHEN 0 THEN p0 WHEN 1 THEN p1 WHEN 2 THEN p2 ELSE p3 END AS player
  FROM line_ups CROSS JOIN real_seats USING (real);
CREATE TEMP VIEW entries(reason, account, sign) AS VALUES
  ('top_up', 'grants', -1), ('top_up', 'wallet', 1),
  ('buy_in', 'wallet', -1), ('buy_in', 'seat', 1);

DROP INDEX ledger_by_player;
INSERT INTO players (name, chips, created_at, standing)
  SELECT 'Player ' || n, 0, 0, 'active' FROM numbers LIMIT {others};
INSERT INTO ledger (at, reason, account, player, table_id, chips)
  SELECT 0, reason, account, iif(account = 'grants', NULL, id),
    iif(reason = 'buy_in', 'BENCH', NULL), sign * {bankroll} FROM players CROSS JOIN entries;
INSERT INTO games (id, table_id, game, ended_at, players, record, shuffle, winner, is_rated)
  SELECT id, 'BENCH', 'samloc', n, printf('{line_up}', p0, p1, p2, p3), record, shuffle, winner, 1
  FROM line_ups CROSS JOIN real_games USING (real);
INSERT INTO ledger (at, reason, account, player, table_id, game_id, chips)
  SELECT n, 'game', 'seat', player, 'BENCH', id, net FROM dealt;
INSERT INTO results (player, game, games, wins, net, rated_games)
  SELECT player, 'samloc', count(*), sum(has_won), sum(net), count(*) FROM dealt GROUP BY player;
INSERT INTO ratings SELECT player, game, games, 1, 0, 1, 0, 0, 999 + player % 997 FROM results;
INSERT INTO pairings SELECT player || ' samloc ' || other, player, game, other, 1, 0, 0
  FROM (SELECT player, game, 2 + (player + n) % {others} AS other
    FROM results CROSS JOIN (SELECT n FROM numbers LIMIT 3));
UPDATE players SET username = 'player' || id;
INSERT INTO ledger (at, reason, account, player, table_id, chips)
  SELECT {games}, 'cash_out', account, player, 'BENCH', -sign * ({bankroll} + net)
  FROM results CROSS JOIN entries WHERE reason = 'buy_in';
UPDATE players SET chips = chips + {bankroll} + net FROM results WHERE player = id;
"""


def play_a_game(rng: Random) -> tuple[Record, Shuffle, int | None, tuple[int, ...]]:
    kind = GAMES["samloc"].game
    seeds = tuple(PlayerSeed(seat, rng.randbytes(16).hex()) for seat in range(SEATS))
    deck = Deck.shuffled(kind.deck, rng)
    cards = list(SealedDeck(deck).deal(seeds, SEATS * kind.hand_size)[1])
    hands = [" ".join(hand) for hand in kind.cut_into_hands(cards, SEATS)]
    setup = Record(game=kind.name, stake=1, hands=hands)
    game = setup.start()
    while game.result is None:
        seat = game.to_act[0]
        game.apply(seat, rng.choice([m for m in game.legal_moves(seat) if m.verb != "declare"]))
    return setup.with_moves(game.moves), Shuffle(deck, seeds), game.result.winner, game.result.net


def fill(data: Path, games: int) -> None:
    with closing(sqlite3.connect(data / SQLITE_FILE, isolation_level=None)) as db:
        db.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;"
            "CREATE TEMP TABLE real_games (real INTEGER PRIMARY KEY, record, shuffle, winner);"
            "CREATE TEMP TABLE real_seats (real INTEGER, seat, net, has_won, UNIQUE (real, seat));"
        )
        for real in range(REAL_GAMES):
            record, shuffle, winner, nets = play_a_game(Random(real))
            row = (real, to_text(record), to_text(shuffle), winner)
            db.execute("INSERT INTO real_games VALUES (?, ?, ?, ?)", row)
            seats = [(real, seat, net, seat == winner) for seat, net in enumerate(nets)]
            db.executemany("INSERT INTO real_seats VALUES (?, ?, ?, ?)", seats)
        (index,) = db.execute("SELECT sql FROM sqlite_master WHERE name = 'ledger_by_player'")
        seat = '{"position":N,"name":"","player":%d,"bot":null,"is_program":false}'
        sizes = {"games": games, "others": games // GAMES_FOR_EACH_PLAYER - 1, "real": REAL_GAMES}
        line_up = f"[{','.join(seat.replace('N', str(n)) for n in range(SEATS))}]"
        db.executescript(FILL.format(line_up=line_up, bankroll=10**8, **sizes) + index[0])
        db.execute("PRAGMA journal_mode = WAL")


def build_room(data: Path, games: int) -> str:
    """Returns player 1's cookie."""
    server = Server(data)
    try:
        as_json = {"Content-Type": "application/json"}
        with urlopen(Request(f"{server.url}api/guests", b'{"name": "An"}', as_json)) as reply:
            cookie = reply.headers["Set-Cookie"].partition(";")[0]
    finally:
        server.kill()
    fill(data, games)
    return cookie


def time_pages(url: str, cookie: str, games: int) -> dict[str, float]:
    def get(path: str) -> tuple[float, dict]:
        started = perf_counter()
        with urlopen(Request(f"{url}api/{path}", headers={"Cookie": cookie})) as reply:
            body = reply.read()
        return (perf_counter() - started) * 1000, json.loads(body)

    middle = get("me/games")[1]["games"][0]["cursor"] // 2
    cursor = middle

    def turn_the_page() -> float:
        nonlocal cursor
        milliseconds, page = get(f"me/statement?before={cursor}")
        cursor = page["lines"][-1]["cursor"] if page["has_more"] else page["lines"][0]["cursor"]
        return milliseconds

    # Each try asks for another page or game, so that none is answered from memory.
    paths = {
        "history, first page": lambda _: "me/games",
        "history, halfway back": lambda n: f"me/games?before={middle + 41 * n}",
        "statement, first page": lambda _: "me/statement",
        "statement, jump halfway": lambda n: f"me/statement?before={middle + 41 * n}",
        "profile": lambda _: "players/1",
        "replay": lambda n: f"games/{games // 2 // REAL_GAMES * REAL_GAMES + n:016}",
        "leaderboard": lambda _: "leaderboards/samloc",
    }
    times = {name: median(get(path(n))[0] for n in range(REPEATS)) for name, path in paths.items()}
    return {**times, "statement, next page": median(turn_the_page() for _ in range(REPEATS))}


def measure(games: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        print(f"Building a room of {games:,} games…", file=sys.stderr)
        cookie = build_room(Path(folder), games)
        started = perf_counter()
        server = Server(Path(folder))
        try:
            start_up = (perf_counter() - started) * 1000
            return {"start-up": start_up, **time_pages(server.url, cookie, games)}
        finally:
            server.kill()


def time_rating_again(games: int) -> float:
    """The seconds that the first start after an upgrade spends on ratings."""
    with tempfile.TemporaryDirectory() as folder:
        build_room(Path(folder), games)
        with closing(Database(Path(folder, SQLITE_FILE))) as database:
            database.write_now(
                lambda db: db.exec_driver_sql("DELETE FROM room WHERE key = 'ratings'")
            )
            started = perf_counter()
            bring_up_to_date(database)
            return perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--rate-again", action="store_true", help="time only the ratings' upgrade")
    options = parser.parse_args()
    games = options.games
    if games < SMALL_ROOM:
        parser.error(f"--games must be at least {SMALL_ROOM}")
    if options.rate_again:
        print(f"{games:,} games are rated again in {time_rating_again(games):.1f} s")
        return
    large, small = measure(games), measure(SMALL_ROOM)
    print(f"{'milliseconds, by games':24} {SMALL_ROOM:9,} {games:10,}  ratio")
    for name, base in small.items():
        print(f"{name:24} {base:9.1f} {large[name]:10.1f} {large[name] / base:6.1f}")


if __name__ == "__main__":
    main()
